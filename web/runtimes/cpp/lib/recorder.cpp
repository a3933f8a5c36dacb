// Logs what a program does to its memory, and between which of its lines. The app adds
// the calls, and reads the log: see wasm/internal/programs/watch/cpptrace.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>

#include "host.h"

// The linker puts this where the stack ends.
extern "C" char __global_base;

// The app adds no calls to the functions whose names begin with "gridwalk" or "__wrap_".
namespace gridwalk {
namespace {

// Each entry is words. The first has its kind in the lowest four bits, and a number above them.
enum Kind : uint32_t {
  Step,       // line; frame
  Enter,      // function; frame
  Leave,      // 0; frame
  Bytes,      // length; address, the bytes
  Pattern,    // length; address, the eight bytes that repeat
  Allocated,  // 0; address, length
  Freed,      // 0; address
  Destroyed,  // 0; address
  Located,    // variable; address
  Printed,    // 0; length
};

constexpr uint32_t capacity = 15 << 20, most_steps = 1'000'000;

uint32_t *entries, used, steps;
uint32_t last_line;
bool loop_counts;  // no line has just begun, which the top of its loop would repeat

// Stores that adjoin are logged as one.
uint32_t pending_from, pending_to;
// The library's frames below this are gone by the next step.
uint32_t stack_floor = reinterpret_cast<uint32_t>(&__global_base);
bool ended;

[[noreturn]] void cut() {
  ended = true;
  host_stop("cut", "", 0);
}

// An array of this size would fill the object file.
void make_room() {
  constexpr size_t page = 1 << 16;
  const size_t first = __builtin_wasm_memory_grow(0, capacity * sizeof *entries / page);
  if (first == SIZE_MAX) cut();
  entries = reinterpret_cast<uint32_t*>(first * page);
}

uint32_t* append(Kind kind, uint32_t number, uint32_t address, uint32_t more_words) {
  if (used + 2 + more_words > capacity) cut();
  if (!entries) make_room();
  uint32_t* entry = entries + used;
  entry[0] = number << 4 | kind, entry[1] = address;
  used += 2 + more_words;
  return entry + 2;
}

void flush() {
  const uint32_t length = pending_to - pending_from, from = pending_from;
  const char* bytes = reinterpret_cast<const char*>(from);
  pending_from = pending_to = 0;
  if (length > 32 && __builtin_memcmp(bytes, bytes + 8, length - 8) == 0) {
    __builtin_memcpy(append(Pattern, length, from, 2), bytes, 8);
  } else if (length > 0) {
    __builtin_memcpy(append(Bytes, length, from, (length + 3) / 4), bytes, length);
  }
}

uint32_t* add(Kind kind, uint32_t number, uint32_t address, uint32_t more_words = 0) {
  static uint32_t unused;
  if (ended) return &unused;
  flush();
  return append(kind, number, address, more_words);
}

void count_step() {
  if (!ended && steps++ == most_steps) cut();
}

void* allocated(void* start, size_t length) {
  *add(Allocated, 0, reinterpret_cast<uint32_t>(start), 1) = length;
  return start;
}

// So that output is logged at the line that prints it.
[[gnu::constructor(101)]] void unbuffer() { setvbuf(stdout, nullptr, _IONBF, 0); }

}  // namespace
}  // namespace gridwalk

using namespace gridwalk;

// These are called after the store.
EXPORTED("recordStore") void gridwalk_record_store(uint32_t address, uint32_t length) {
  if (ended) return;
  if (address < pending_from || address > pending_to) {
    flush();
    pending_from = pending_to = address;
  }
  if (address + length > pending_to) pending_to = address + length;
}

EXPORTED("recordLibraryStore") void gridwalk_record_library_store(uint32_t address, uint32_t length) {
  if (address >= stack_floor) gridwalk_record_store(address, length);
}

EXPORTED("recordStackPointer") void gridwalk_record_stack_pointer(uint32_t pointer) { stack_floor = pointer; }

EXPORTED("recordDestructor") void gridwalk_record_destructor(uint32_t object) { add(Destroyed, 0, object); }

EXPORTED("recordPlace") void gridwalk_record_place(uint32_t address, uint32_t variable) { add(Located, variable, address); }

EXPORTED("recordLine") void gridwalk_record_line(uint32_t line, uint32_t frame) {
  if (line == last_line) return;
  last_line = line, loop_counts = false;
  count_step();
  add(Step, line, frame);
}

EXPORTED("recordLoop") void gridwalk_record_loop(uint32_t line, uint32_t frame) {
  if (loop_counts) last_line = 0;
  gridwalk_record_line(line, frame);
  loop_counts = true;
}

EXPORTED("recordEnter") void gridwalk_record_enter(uint32_t function, uint32_t frame) {
  last_line = 0;
  count_step();
  add(Enter, function, frame);
}

EXPORTED("recordLeave") void gridwalk_record_leave(uint32_t frame) {
  last_line = 0;
  add(Leave, 0, frame);
}

// The program's global variables are about to be destroyed.
EXPORTED("recordEnd") void gridwalk_record_end() {
  if (entries && used + 2 + (pending_to - pending_from + 3) / 4 <= capacity) flush();
  ended = true;
}

// The host calls these two when the run is over, however it ended.
EXPORTED("logLength") uint32_t gridwalk_log_length() {
  gridwalk_record_end();
  return used * sizeof *entries;
}

EXPORTED("logStart") const void* gridwalk_log_start() { return entries; }

extern "C" {

void* __real_malloc(size_t length);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* old, size_t length);
void __real_free(void* block);
ssize_t __real_writev(int file, const iovec* pieces, int count);

void* __wrap_malloc(size_t length) { return allocated(__real_malloc(length), length); }
void* __wrap_calloc(size_t count, size_t size) { return allocated(__real_calloc(count, size), count * size); }
void* __wrap_realloc(void* old, size_t length) { return allocated(__real_realloc(old, length), length); }

void __wrap_free(void* block) {
  add(Freed, 0, reinterpret_cast<uint32_t>(block));
  __real_free(block);
}

ssize_t __wrap_writev(int file, const iovec* pieces, int count) {
  const ssize_t written = __real_writev(file, pieces, count);
  if (file != 2 && written > 0) add(Printed, 0, written);
  return written;
}

}
