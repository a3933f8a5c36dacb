// What sandbox/wasi.js lends to a program.
#pragma once

#define FROM_HOST(name) extern "C" __attribute__((import_module("gridwalk"), import_name(name)))
#define EXPORTED(name) extern "C" __attribute__((export_name(name)))

// The reasons are those of Ending.stop in sandbox/protocol.d.ts.
FROM_HOST("stop") [[noreturn]] void host_stop(const char* reason, const char* detail, int line);
FROM_HOST("noteThrow") void host_note_throw(const char* type);
FROM_HOST("callOnNewStack") void host_call_on_new_stack(int function);

// Where a check of Clang's has failed.
struct Place {
  const char* file;
  unsigned line, column;

  int lineInMain() const { return __builtin_strcmp(file, "main.cpp") == 0 ? line : 0; }
};
