// The first square needs a jump, so only its offsets to the others are tried.
#include <cstdio>
#include <cstdlib>
#include <set>
#include <vector>
using Square = std::pair<int, int>;
static std::set<Square> board;

static bool works(int m, int n) {
  std::vector<Square> reached{*board.begin()};
  std::set<Square> seen{reached[0]};
  for (size_t i = 0; i < reached.size(); i++)
    for (int turn = 0; turn < 2; turn++)
      for (int a : {m, -m})
        for (int b : {n, -n}) {
          Square to{reached[i].first + (turn ? b : a), reached[i].second + (turn ? a : b)};
          if (board.count(to) && seen.insert(to).second) reached.push_back(to);
        }
  return reached.size() == board.size();
}

int main() {
  for (int x, y; scanf("%*[^0-9]%d,%d", &x, &y) == 2;) board.insert({x, y});
  Square first = *board.begin();
  for (Square to : board) {
    int m = abs(to.first - first.first), n = abs(to.second - first.second);
    if (to == first) n = 1;  // worth a try, and right for a board of one square
    if (works(m, n)) {
      printf("%d %d\n", m, n);
      return 0;
    }
  }
  puts("0 0");
}
