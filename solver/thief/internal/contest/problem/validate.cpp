#include "strict.h"

#include <algorithm>
#include <vector>

int main() {
  int rows = number(3, 1000, ' '), cols = number(3, 1000, '\n');
  int row = number(1, rows - 2, ' '), col = number(1, cols - 2, '\n'), at = row * cols + col;
  std::vector<int> wall(rows * cols), exits;
  for (int i = 0; i < rows * cols; i++) {
    int r = i / cols, c = i % cols;
    wall[i] = number(0, 1, c == cols - 1 ? '\n' : ' ');
    if (!wall[i] && (r == 0 || c == 0 || r == rows - 1 || c == cols - 1)) exits.push_back(i);
  }
  require(!wall[at], "the thief is on a wall");
  require(1 <= exits.size() && exits.size() <= 30, "there must be 1 to 30 exits");
  for (int a : exits)
    for (int b : exits) require(abs(a / cols - b / cols) + abs(a % cols - b % cols) != 1, "exits are adjacent");
  while (!exits.empty()) {
    std::vector<int> steps(rows * cols, -1), queue{at};
    steps[at] = 0;
    for (size_t i = 0; i < queue.size(); i++) {
      int from = queue[i], c = from % cols;
      for (int to : {from - cols, from + cols, c > 0 ? from - 1 : -1, c < cols - 1 ? from + 1 : -1})
        if (to >= 0 && to < rows * cols && !wall[to] && steps[to] < 0) steps[to] = steps[from] + 1, queue.push_back(to);
    }
    std::sort(exits.begin(), exits.end(), [&](int a, int b) { return steps[a] < steps[b]; });
    require(steps[exits[0]] >= 0, "an exit is out of reach");
    require(exits.size() == 1 || steps[exits[0]] < steps[exits[1]], "two exits tie");
    at = exits[0];
    exits.erase(exits.begin());
  }
  return end();
}
