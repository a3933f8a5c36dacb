"""Runs one program again and again, each time in a fork of this interpreter.

The program never runs in this process, so every fork starts from the same state. A fork
confines itself as package confine would, before it runs anything of the program's.

Each line on REQUESTS asks for a run, and holds its arguments in hex. REPLIES gets a line
with the fork's process ID, and then one with its wait status, CPU seconds and peak KiB.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import ctypes
import gc
import os
import resource
import struct
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES, RULESET = 3, 4, 5

# From the headers of Linux.
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 22, 36, 38
SIGKILL, SECCOMP_MODE_FILTER, LANDLOCK_RESTRICT_SELF, CAPABILITY_VERSION = 9, 2, 446, 0x20080522

# These take longer to import than most runs do, and importing them changes nothing else.
WORTH_IMPORTING = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools", "heapq",
    "itertools", "json", "math", "operator", "pathlib", "queue", "random", "re", "string", "threading", "typing",
}  # fmt: skip

program, folder, stdin, stdout, stderr, *recipe = sys.argv[1:]
libc = ctypes.CDLL(None)
prctl, capset, syscall, c_exit = libc.prctl, libc.capset, libc.syscall, libc.exit
prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4


def load() -> CodeType:
    with open(program, "rb") as file:
        code = compile(file.read(), program, "exec", dont_inherit=True)
    for name in WORTH_IMPORTING.intersection(code.co_names):
        __import__(name)
    own_modules = {name.partition(".")[0] for name in os.listdir(os.path.dirname(program))}
    if own_modules.intersection(sys.modules):
        sys.exit("a file of the program would hide a module that is loaded here")
    return code


class Confinement:
    """Does in the server what forks inherit, since each page that a fork writes to is copied."""

    def __init__(self, max_file_size: str, max_open_files: str, seccomp_filter: str, own_id: str) -> None:
        limits = {resource.RLIMIT_FSIZE: int(max_file_size), resource.RLIMIT_NOFILE: int(max_open_files), resource.RLIMIT_CORE: 0}
        for kind, most in limits.items():
            resource.setrlimit(kind, (most, most))
        if capset(struct.pack("Ii", CAPABILITY_VERSION, 0), bytes(24)) or prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0):
            raise OSError("the server could not give up its privileges")
        self.instructions, self.own_id = bytes.fromhex(seccomp_filter), bytes.fromhex(own_id)
        self.held = ctypes.create_string_buffer(self.instructions)
        self.header = ctypes.create_string_buffer(struct.pack("HP", len(self.instructions) // 8, ctypes.addressof(self.held)))

    def enter(self) -> None:
        self.held.raw = self.instructions.replace(self.own_id, struct.pack("I", os.getpid()))
        if (
            prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
            or syscall(LANDLOCK_RESTRICT_SELF, RULESET, 0)
            or prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(self.header), 0, 0)
        ):
            raise OSError("the fork could not be confined")


def become_the_program(arguments: list[str]) -> None:
    os.setpgid(0, 0)
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
    os.write(REPLIES, b"%d\n" % os.getpid())
    for stream, (path, mode) in enumerate([(stdin, os.O_RDONLY), (stdout, os.O_WRONLY), (stderr, os.O_WRONLY)]):
        os.dup2(os.open(path, mode), stream)
    os.chdir(folder)
    if confinement:
        confinement.enter()
    os.closerange(REQUESTS, RULESET + 4)
    sys.argv, sys.path[0] = [program, *arguments], os.path.dirname(program)


def serve() -> None:
    """Returns only in a fork."""
    # A collection in a fork would otherwise copy every page.
    gc.freeze()
    os.write(REPLIES, b"ready\n")
    for request in open(REQUESTS, "rb", closefd=False):
        fork = os.fork()
        if fork == 0:
            become_the_program([os.fsdecode(bytes.fromhex(word)) for word in request.decode().split(",")[:-1]])
            return
        _, status, used = os.wait4(fork, 0)
        os.write(REPLIES, b"%d %f %d\n" % (status, used.ru_utime + used.ru_stime, used.ru_maxrss))
    sys.exit()


def end_soon() -> None:
    """Skips the interpreter's clean-up, which costs a fork more than most runs do, unless the program could tell."""
    streams = sys.stdout, sys.stderr
    if _thread._count() or atexit._ncallbacks() != exit_functions or streams != (sys.__stdout__, sys.__stderr__):
        return
    # What the server has made is frozen, so these are the program's: open files, suspended generators and the like.
    if any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError):
        return
    c_exit(0)


loaded = load()
confinement = Confinement(*recipe) if recipe else None
exit_functions = atexit._ncallbacks()
serve()
# Nothing here may hold on to the module, or Python would take it apart otherwise at the end.
sys.modules["__main__"] = ModuleType("__main__")
vars(sys.modules["__main__"]).update(__file__=program, __builtins__=builtins)
exec(loaded, vars(sys.modules["__main__"]))
end_soon()
