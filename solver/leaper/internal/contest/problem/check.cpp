// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exits with 42 for right, 43 for wrong.
#include <algorithm>
#include <cctype>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using Pair = std::pair<long long, long long>;

// A dash is a sign, unless it comes straight after a number.
static std::vector<long long> numbers(std::istream &in) {
  std::vector<long long> all;
  int before = ' ', beforeThat = ' ';
  for (int c; (c = in.get()) != EOF; beforeThat = before, before = c) {
    if (!isdigit(c)) continue;
    if (!isdigit(before)) all.push_back(before == '-' && !isdigit(beforeThat) ? -1 : 0);
    if (all.back() >= 0) all.back() = std::min(all.back() * 10 + c - '0', 1LL << 40);
  }
  return all;
}

static bool works(std::set<Pair> left, long long m, long long n) {
  std::vector<Pair> reached{*left.begin()};
  left.erase(left.begin());
  for (size_t i = 0; i < reached.size(); i++)
    for (Pair jump : {Pair{m, n}, {m, -n}, {-m, n}, {-m, -n}, {n, m}, {n, -m}, {-n, m}, {-n, -m}}) {
      Pair to{reached[i].first + jump.first, reached[i].second + jump.second};
      if (left.erase(to)) reached.push_back(to);
    }
  return left.empty();
}

int main(int argc, char **argv) {
  if (argc < 4) return 1;
  std::ifstream input(argv[1]), answer(argv[2]);
  auto squares = numbers(input), known = numbers(answer), given = numbers(std::cin);
  if (squares.size() < 2 || known.size() != 2) return 1;
  std::set<Pair> board;
  for (size_t i = 0; i + 1 < squares.size(); i += 2) board.insert({squares[i], squares[i + 1]});
  const char *mistake = nullptr;
  if (given.size() > 2) {
    mistake = "more than two numbers";
  } else if (given.size() < 2 || given[0] < 0 || given[1] < 0 || given[0] + given[1] == 0) {
    if (known[0] + known[1] > 0) mistake = "no leaper is named, but one works";
  } else if (!works(board, given[0], given[1])) {
    mistake = "this leaper cannot reach every square";
  }
  if (!mistake) return 42;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << mistake << "\n";
  return 43;
}
