// Stops a program, if it is asked to, where its size_t would hold another value with 64 bits.
// Clang calls these for unsigned types of every width.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

namespace {

struct Type {
  uint16_t kind, info;
  char name[1];

  bool isWiderOnAJudge() const { return info >> 1 == 5 && strstr(name, "long"); }  // 2^5 bits
};

struct Check {
  Place place;
  const Type *type, *other;
};

bool asked() {
  static const bool answer = getenv("STOP_AT_WRAP");
  return answer;
}

// A small negative number wraps round at either width, to the same effect.
void compare(const Check* check, int64_t exact) {
  if (asked() && exact != static_cast<int32_t>(exact) && check->type->isWiderOnAJudge()) host_stop("wrap", "", check->place.lineInMain());
}

}  // namespace

extern "C" {

void __ubsan_handle_add_overflow(const Check* check, int32_t a, int32_t b) { compare(check, int64_t{a} + b); }
void __ubsan_handle_sub_overflow(const Check* check, int32_t a, int32_t b) { compare(check, int64_t{a} - b); }
void __ubsan_handle_mul_overflow(const Check* check, int32_t a, int32_t b) { compare(check, int64_t{a} * b); }
void __ubsan_handle_negate_overflow(const Check*, int32_t) {}
void __ubsan_handle_shift_out_of_bounds(const Check* check, uintptr_t, uintptr_t) { compare(check, INT64_MAX); }

void __ubsan_handle_implicit_conversion(const Check* check, const int64_t* from, uintptr_t) {
  const Check into{check->place, check->other, nullptr};
  if (into.type->isWiderOnAJudge()) compare(&into, *from);
}

}

// The app calls this wherever 32 bits without a sign become 64, since a wrapped size_t then stays wrapped.
EXPORTED("checkWidened") uint64_t __gridwalk_check_widened(uint64_t value, int line) {
  if (value >= 0xffff0000 && asked()) host_stop("wrap", "", line);
  return value;
}
