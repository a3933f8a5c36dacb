#include "strict.h"

#include <set>

int main() {
  std::set<std::pair<int, int>> board;
  expect("[");
  for (;;) {
    expect("[");
    int x = number(1, 300, ',');
    expect(" ");
    int y = number(1, 300, ']');
    require(board.insert({x, y}).second, "a square is repeated");
    int next = getchar();
    if (next == ']') break;
    require(next == ',', "a comma is missing");
    expect(" ");
  }
  expect("\n");
  require(board.size() <= 1600, "too many squares");
  return end();
}
