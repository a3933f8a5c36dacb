#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    // Each cell is '.', '/', '\' or 'X'.
    vector<string> front(rows), back(rows);
    for (string& row : front) cin >> row;
    for (string& row : back) cin >> row;

    // Your turn: find the fewest threads that make every stitch.
    int threads = 0;

    cout << threads << "\n";
}
