// Linked into every program.
#include <stdint.h>
#include <stdlib.h>

#include "host.h"

static void out_of_bounds(const char* message, int line) {
  static const bool overlooked = getenv("OVERLOOK_BOUNDS");
  if (!overlooked) host_stop("bounds", message, line);
}

extern "C" {

void* __real_sbrk(intptr_t bytes);

// A write through a null pointer goes unnoticed here, so malloc must never return one.
void* __wrap_sbrk(intptr_t bytes) {
  void* start = __real_sbrk(bytes);
  if (start == reinterpret_cast<void*>(-1)) host_stop("memory", "", 0);
  return start;
}

void __gridwalk_check_failed(const char* message) noexcept { out_of_bounds(message, 0); }

void __ubsan_handle_out_of_bounds(const Place* place, uintptr_t) { out_of_bounds("", place->lineInMain()); }

// As on a judge, system("pause") finds no such command.
__attribute__((weak)) int system(const char*) { return 127; }

}

// The app adds the calls of this, to a program whose recursion needs them.
EXPORTED("callOnNewStack") void __gridwalk_call_on_new_stack(int function) { host_call_on_new_stack(function); }
