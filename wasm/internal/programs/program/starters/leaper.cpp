#include <bits/stdc++.h>
using namespace std;

int main() {
    // The squares come as [[1,1],[2,3]].
    vector<pair<int, int>> squares;
    for (int x, y; scanf("%*[^0-9]%d%*[^0-9]%d", &x, &y) == 2;) squares.push_back({x, y});

    // Your turn: find an (m, n)-leaper that can reach every square.
    // Leave 0 0 if there is none.
    int m = 0, n = 0;

    printf("%d %d\n", m, n);
}
