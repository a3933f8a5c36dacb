// Logs what a program does to its memory, and between which of its lines. The app adds
// the calls, and reads the log: see wasm/internal/programs/watch/cpptrace.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

namespace {

// Each entry is words. The first has its kind in the lowest three bits, and a number above them.
enum Kind : uint32_t {
  Step,       // site; frame
  Bytes,      // length; address, the bytes
  Pattern,    // length; address, the eight bytes that repeat
  Allocated,  // length; address
  Destroyed,  // 0; address
};

// How a site is reached, in its lowest two bits.
enum Arrival : uint32_t { AtLine, AtLoop, AfterCall };

constexpr uint32_t capacity = 16 << 20, most_steps = 1'000'000;

uint32_t entries[capacity], used, steps;
uint32_t last_frame, last_line;
bool loop_counts;  // no line has just begun, which the top of its loop would repeat

// Stores that adjoin are logged as one.
uint32_t pending_from, pending_to;
// The library's frames below this are gone by the next step.
uint32_t stack_floor;
bool ended;

uint32_t* add(Kind kind, uint32_t number, uint32_t address, uint32_t more_words) {
  if (used + 2 + more_words > capacity) {
    ended = true;
    host_stop("cut", "", 0);
  }
  uint32_t* entry = entries + used;
  entry[0] = number << 3 | kind, entry[1] = address;
  used += 2 + more_words;
  return entry + 2;
}

void flush() {
  const uint32_t length = pending_to - pending_from, from = pending_from;
  const char* bytes = reinterpret_cast<const char*>(from);
  pending_from = pending_to = 0;
  if (length > 32 && memcmp(bytes, bytes + 8, length - 8) == 0) {
    memcpy(add(Pattern, length, from, 2), bytes, 8);
  } else if (length > 0) {
    memcpy(add(Bytes, length, from, (length + 3) / 4), bytes, length);
  }
}

void* allocated(void* start, size_t length) {
  if (!ended) add(Allocated, length, reinterpret_cast<uint32_t>(start), 0);
  return start;
}

}  // namespace

// These are called after the store.
EXPORTED("recordStore") void record_store(uint32_t address, uint32_t length) {
  if (ended) return;
  if (address < pending_from || address > pending_to) {
    flush();
    pending_from = pending_to = address;
  }
  if (address + length > pending_to) pending_to = address + length;
}

EXPORTED("recordLibraryStore") void record_library_store(uint32_t address, uint32_t length) {
  if (address >= stack_floor) record_store(address, length);
}

EXPORTED("recordStackPointer") void record_stack_pointer(uint32_t pointer) { stack_floor = pointer; }

EXPORTED("recordDestructor") void record_destructor(uint32_t object) {
  if (ended) return;
  flush();
  add(Destroyed, 0, object, 0);
}

EXPORTED("recordStep") void record_step(uint32_t site, uint32_t line, uint32_t frame) {
  const bool same_line = frame == last_frame && line == last_line;
  const Arrival arrival = static_cast<Arrival>(site & 3);
  if (ended || (arrival == AfterCall && frame == last_frame)) return;
  if (arrival == AtLoop && same_line && !loop_counts) {
    loop_counts = true;
    return;
  }
  loop_counts = arrival == AtLoop, last_frame = frame, last_line = line;
  flush();
  if (steps++ == most_steps) host_stop("cut", "", 0);
  add(Step, site >> 2, frame, 0);
}

// The program's global variables are about to be destroyed.
EXPORTED("recordEnd") void record_end() {
  if (used + 2 + (pending_to - pending_from + 3) / 4 <= capacity) flush();
  ended = true;
}

// The host calls these two when the run is over, however it ended.
EXPORTED("logLength") uint32_t log_length() {
  record_end();
  return used * sizeof *entries;
}

EXPORTED("logStart") const void* log_start() { return entries; }

extern "C" {

void* __real_malloc(size_t length);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* old, size_t length);

void* __wrap_malloc(size_t length) { return allocated(__real_malloc(length), length); }
void* __wrap_calloc(size_t count, size_t size) { return allocated(__real_calloc(count, size), count * size); }
void* __wrap_realloc(void* old, size_t length) { return allocated(__real_realloc(old, length), length); }

}
