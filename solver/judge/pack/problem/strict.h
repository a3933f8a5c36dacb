// What input validators share. They exit with 42 for a legal input, and 43 for any other.
#include <cstdio>
#include <cstdlib>

inline void require(bool holds, const char *otherwise) {
  if (holds) return;
  fprintf(stderr, "%s\n", otherwise);
  exit(43);
}

inline void expect(const char *text) {
  for (; *text; text++) require(getchar() == *text, "unexpected character");
}

// Reads a number with no sign or leading zero, and the character after it.
inline int number(int low, int high, char after) {
  int value = 0, digits = 0, c;
  for (; (c = getchar()) >= '0' && c <= '9'; digits++) {
    require(digits == 0 || value > 0, "leading zero");
    value = value * 10 + c - '0';
    require(value <= high, "number too large");
  }
  require(digits > 0 && value >= low, "number missing or too small");
  require(c == after, "unexpected character after a number");
  return value;
}

inline int end() {
  require(getchar() == EOF, "text after the input");
  return 42;
}
