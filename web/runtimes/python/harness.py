"""Runs main.py as a judge's Python would. The snapshot holds this module, already imported."""

import ast
import atexit
import contextlib
import functools
import gc
import importlib
import importlib.util
import io
import linecache
import os
import pathlib
import sys
import threading
import traceback
import types
from collections.abc import Iterator
from typing import NoReturn

import harness_recorder

SOURCE = "main.py"
AS_SAVED = "as-saved"
# A program that comes with a file of this name is to be watched.
WATCHED = "watched"

# Importing these takes seconds in a browser, so the snapshot has them ready.
COMMON_MODULES = (
    "array bisect collections copy dataclasses decimal enum fractions functools heapq itertools "
    "json math operator queue random re statistics string time typing"
).split()

program: types.CodeType
plain_cache: object
is_recording = False


class NoThreads(BaseException):
    """The app knows this name as a limit of the browser's."""


def set_up() -> None:
    """Runs once, before the snapshot is taken."""
    for name in COMMON_MODULES:
        importlib.import_module(name)
    sys.dont_write_bytecode = True
    load_plain_cache()
    allow_one_thread()
    allow_stack_limits()
    # Formatting a traceback imports several more modules.
    try:
        raise NameError("name", name="name")
    except NameError:
        traceback.format_exc()
    gc.collect()
    gc.freeze()


def load_plain_cache() -> None:
    """functools has its cache in Python too, for when its part in C cannot be imported."""
    global plain_cache
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    plain, in_c = importlib.util.module_from_spec(spec), sys.modules["_functools"]
    sys.modules["_functools"] = types.ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    plain_cache = vars(plain)["_lru_cache_wrapper"]


def allow_one_thread() -> None:
    """Contest programs start a thread only to get a larger stack, so a plain call will do."""
    started: list[threading.Thread] = []

    def start(thread: threading.Thread) -> None:
        if started:
            raise NoThreads
        started.append(thread)
        with contextlib.suppress(SystemExit):
            thread.run()

    setattr(threading.Thread, "start", start)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)


def allow_stack_limits() -> None:
    """The other way to ask for a larger stack, which needs a module that is not here."""
    resource = types.ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda which: (-1, -1),
        setrlimit=lambda which, limits: None,
    )
    sys.modules["resource"] = resource


def open_streams() -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def imported_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def read_source() -> str:
    """The editor's text is already decoded. A file as it was saved is decoded as Python would."""
    if not os.path.exists(AS_SAVED):
        return pathlib.Path(SOURCE).read_text(encoding="utf-8")
    saved = pathlib.Path(AS_SAVED).read_bytes()
    try:
        return importlib.util.decode_source(saved)
    except UnicodeDecodeError as error:
        line = saved.count(b"\n", 0, error.start) + 1
        problem = f"byte {saved[error.start]:#x} is not {error.encoding}; save the file as UTF-8, or name its encoding in a coding line"
        raise SyntaxError(problem, (SOURCE, line, None, None)) from None


def prepare(_args: list[str], _env: list[str]) -> None:
    """Compiles the program and imports what it needs, once for all its runs."""
    global program
    open_streams()
    try:
        source = read_source()
        program = compile(source, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(error, limit=0)
        leave(1)
    if os.path.exists(WATCHED):
        program = compile(harness_recorder.rewrite(ast.parse(source)), SOURCE, "exec", dont_inherit=True)
    # Tracebacks quote the source, whose file the runs do not have.
    linecache.cache[SOURCE] = (len(source), None, source.splitlines(keepends=True), SOURCE)
    for name in imported_names(ast.parse(source)):
        # A module that is missing will be reported from the line that imports it.
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def find_own_modules() -> None:
    """The program's own modules come before the library's, even those that are imported already."""
    # importlib.invalidate_caches would import dozens of modules in every run.
    sys.path_importer_cache.pop(os.getcwd(), None)
    for name in os.listdir():
        if name.endswith(".py"):
            sys.modules.pop(name.removesuffix(".py"), None)


def run(args: list[str], env: list[str]) -> NoReturn:
    global is_recording
    open_streams()
    find_own_modules()
    settings = dict(setting.split("=") for setting in env)
    if "WINDOW" in settings:
        is_recording = True
        harness_recorder.begin(settings["WINDOW"], lambda: leave(0))
    if "PLAIN_CACHES" in settings:
        vars(functools).update(_lru_cache_wrapper=plain_cache)
    main = types.ModuleType("__main__")
    main.__file__ = SOURCE
    sys.modules["__main__"], sys.argv = main, [SOURCE, *args]
    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as request:
        status = status_of(request)
    except BaseException as error:
        print_traceback(error)
        status = 1
    atexit._run_exitfuncs()
    leave(status)


def status_of(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return request.code or 0
    print(request.code, file=sys.__stderr__)
    return 1


def print_traceback(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        os.write(2, b"MemoryError\n")  # there may be no room for more
        os._exit(1)
    report = traceback.TracebackException.from_exception(error, limit=-1000)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(__file__.removesuffix(".py"))]
    report.print(file=sys.__stderr__)


def leave(status: int) -> NoReturn:
    """Flushes the files that the program has left open, as Python does on its way out."""
    if is_recording:
        harness_recorder.finish()
    files = [sys.stdout, *(thing for thing in gc.get_objects() if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom))]
    for file in files:
        with contextlib.suppress(Exception):
            file.flush()
    os._exit(status)
