// Throwing and catching, which the C++ library here was built without. It follows the
// Itanium ABI as LLVM adapts it to WebAssembly, and is linked only if a program catches.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <new>
#include <stdexcept>
#include <typeinfo>

#include "host.h"

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:\n");

namespace {

// A std::type_info as libc++abi extends it.
struct CatchableType {
  virtual ~CatchableType();
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool catches(const CatchableType* thrown, void*& object) const;
};

// This lies just before the object that is thrown.
struct alignas(16) Exception {
  const CatchableType* type;
  void* (*destroy)(void*);
  void* asCaught;  // the object as the type that its handler names
  Exception* outer;
  int handlers;
  bool rethrown;

  void* object() { return this + 1; }
  static Exception* of(void* object) { return static_cast<Exception*>(object) - 1; }
};

Exception* innermost;  // of those being handled

// Reads the table of a function's handlers, whose numbers are in LEB128.
struct Table {
  const uint8_t* at;

  uintptr_t number() {
    uintptr_t value = 0;
    for (int shift = 0;; shift += 7) {
      value |= uintptr_t(*at & 0x7f) << shift;
      if (!(*at++ & 0x80)) return value;
    }
  }

  intptr_t signedNumber() {
    const uint8_t* start = at;
    const uintptr_t value = number();
    const int bits = 7 * (at - start);
    return at[-1] & 0x40 && bits < 32 ? value | ~uintptr_t{0} << bits : value;
  }
};

// Returns the number of the first handler of a landing pad that takes the exception, or 0.
intptr_t choose_handler(Exception* exception, Table table, uintptr_t pad) {
  constexpr uint8_t omitted = 0xff;
  table.at++;
  if (*table.at++ == omitted) return 0;
  const uintptr_t toTypes = table.number();
  const uint8_t* typesEnd = table.at++ + toTypes;
  const uintptr_t toActions = table.number();
  const uint8_t* actions = table.at + toActions;
  for (uintptr_t i = 0; i < 2 * pad + 1; i++) table.number();
  const uintptr_t first = table.number();
  if (first == 0) return 0;
  for (const uint8_t* action = actions + first - 1;;) {
    table.at = action;
    if (const intptr_t handler = table.signedNumber(); handler > 0) {
      const CatchableType* type;
      memcpy(&type, typesEnd - handler * sizeof type, sizeof type);
      exception->asCaught = exception->object();
      if (!type || type->catches(exception->type, exception->asCaught)) return handler;
    }
    action = table.at;
    const intptr_t toNext = table.signedNumber();
    if (toNext == 0) return 0;
    action += toNext;
  }
}

}  // namespace

extern "C" {

// Each landing pad fills in the first two, and then reads the third.
thread_local struct {
  uintptr_t pad;
  const uint8_t* table;
  intptr_t handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(Exception* exception) {
  __wasm_lpad_context.handler = choose_handler(exception, {__wasm_lpad_context.table}, __wasm_lpad_context.pad);
  return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept { return static_cast<Exception*>(calloc(1, sizeof(Exception) + size))->object(); }

void __cxa_free_exception(void* object) noexcept { free(Exception::of(object)); }

void __cxa_throw(void* object, void* type, void* (*destroy)(void*)) {
  Exception* exception = Exception::of(object);
  *exception = {static_cast<CatchableType*>(type), destroy, object};
  host_note_throw(static_cast<std::type_info*>(type)->name());
  __builtin_wasm_throw(0, exception);
}

void* __cxa_get_exception_ptr(void* thrown) noexcept { return static_cast<Exception*>(thrown)->asCaught; }

void* __cxa_begin_catch(void* thrown) noexcept {
  Exception* exception = static_cast<Exception*>(thrown);
  if (exception->handlers++ == 0) exception->outer = innermost;
  exception->rethrown = false;
  innermost = exception;
  return exception->asCaught;
}

void __cxa_end_catch() {
  Exception* exception = innermost;
  if (--exception->handlers > 0) return;
  innermost = exception->outer;
  if (exception->rethrown) return;
  if (exception->destroy) exception->destroy(exception->object());
  free(exception);
}

void __cxa_rethrow() {
  if (!innermost) abort();
  innermost->rethrown = true;
  __builtin_wasm_throw(0, innermost);
}

}

// The library's compiled part calls std::__libcpp_verbose_abort where it would have thrown,
// with a text that starts with the exception's name. This takes that function's place.
[[noreturn]] void throw_for_library(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void throw_for_library(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const auto names = [&](const char* name) { return strncmp(format, name, strlen(name)) == 0; };
  if (names("invalid_argument ")) throw std::invalid_argument(va_arg(arguments, const char*));
  if (names("out_of_range ")) throw std::out_of_range(va_arg(arguments, const char*));
  if (names("length_error ")) throw std::length_error(va_arg(arguments, const char*));
  if (names("bad_alloc ")) throw std::bad_alloc();
  vfprintf(stderr, format, arguments);
  abort();
}
