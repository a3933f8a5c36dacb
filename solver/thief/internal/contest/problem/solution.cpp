// One breadth-first search for each exit.
#include <algorithm>
#include <cstdio>
#include <vector>
using Cell = std::pair<int, int>;
static int wall[1000][1000];
static int steps[1000][1000];

int main() {
  int rows, cols, row, col;
  if (scanf("%d %d %d %d", &rows, &cols, &row, &col) != 4) return 1;
  std::vector<Cell> exits;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (scanf("%d", &wall[r][c]) != 1) return 1;
      if (!wall[r][c] && (r == 0 || c == 0 || r == rows - 1 || c == cols - 1)) exits.push_back({r, c});
    }
  printf("%d\n", (int)exits.size());
  while (!exits.empty()) {
    for (int r = 0; r < rows; r++) std::fill(steps[r], steps[r] + cols, -1);
    std::vector<Cell> queue{{row, col}};
    steps[row][col] = 0;
    for (size_t i = 0; i < queue.size(); i++) {
      int r = queue[i].first, c = queue[i].second;
      for (Cell to : {Cell{r - 1, c}, Cell{r + 1, c}, Cell{r, c - 1}, Cell{r, c + 1}}) {
        int y = to.first, x = to.second;
        if (y < 0 || x < 0 || y >= rows || x >= cols || wall[y][x] || steps[y][x] != -1) continue;
        steps[y][x] = steps[r][c] + 1;
        queue.push_back(to);
      }
    }
    auto nearest = std::min_element(exits.begin(), exits.end(), [](Cell a, Cell b) {
      return steps[a.first][a.second] < steps[b.first][b.second];
    });
    Cell next = *nearest;
    exits.erase(nearest);
    printf("%d %d\n", next.first, next.second);
    row = next.first, col = next.second;
  }
}
