#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, cols, thiefRow, thiefCol;
    scanf("%d %d %d %d", &rows, &cols, &thiefRow, &thiefCol);
    vector<vector<int>> wall(rows, vector<int>(cols));
    for (auto& row : wall)
        for (int& cell : row) scanf("%d", &cell);

    // Your turn: list the exits in the order the thief takes them.
    vector<pair<int, int>> exits;

    printf("%d\n", (int)exits.size());
    for (auto [row, col] : exits) printf("%d %d\n", row, col);
}
