"""What a program calls once harness_rewrite has been over it."""

import ast
import builtins
import io
import sys
import types
from collections.abc import Callable
from typing import Any, NoReturn

import harness_log as log
from harness_containers import CONTAINERS, DICTIONARIES, Collection, Dictionary, Part, Sequence, Set, Window, parts
from harness_rewrite import PREFIX, Rewriter

# Each turn of a loop or call is a step or more, of which the app keeps a million.
MOST_TURNS = 500_000
MOST_WORDS = 6_000_000
MOST_WRAPS = 2000


class Variable:
    def __init__(self, name: str, function: int, is_popped: bool) -> None:
        self.name, self.function, self.is_popped = name, function, is_popped
        self.setting = log.track(name, function, log.PLAIN) << 8 | log.SET
        self.part: Part | None = None

    def hold(self, thing: Any) -> None:
        self.let_go()
        kind, make = self.kind_of(thing)
        track = log.track(self.name, self.function, kind)
        log.add(log.CLEAR, track, ())
        self.part = make(thing, track)
        self.part.read()
        holders.append(self)

    def let_go(self) -> None:
        """The variable keeps its last values."""
        if self.part:
            self.part.release(erase=False)
            self.part = None
            holders.remove(self)

    def kind_of(self, thing: Any) -> tuple[int, Callable[[Any, int], Part]]:
        if type(thing) is set:
            return log.COLLECTION, Set
        if type(thing) in DICTIONARIES:
            return log.DICTIONARY, Dictionary
        if not isinstance(thing, list):
            return (log.COLLECTION, Collection) if hasattr(thing, "popleft") else (log.ARRAY, Sequence)
        if self.is_popped or is_list_of_cells(thing):
            return log.COLLECTION, Collection
        return log.ARRAY, Sequence


def is_list_of_cells(thing: list[Any]) -> bool:
    """A list that starts with one [r, c] is no table, unless that may be a row. Nor is one of unlike pairs."""
    if len(thing) == 1 and type(thing[0]) is list:
        return len(thing[0]) == 2 < Window.columns and all(type(number) is int for number in thing[0])
    return bool(thing) and type(thing[0]) is tuple and 2 <= len(thing[0]) <= 4 and (len(thing) == 1 or thing[0] is not thing[1])


rewriter: Rewriter
variables: list[Variable] = []
holders: list[Variable] = []  # those that have a container
append = log.words.append
turns = wraps = 0
on_full: Callable[[], NoReturn]


def turn(number: int, kind: int = log.TURN) -> None:
    global turns
    turns += 1
    if turns > MOST_TURNS or len(log.words) > MOST_WORDS:
        on_full()
    append(number << 8 | kind)


def enter(number: int, function: int) -> None:
    turn(number, log.ENTER)
    append(function)


def leave() -> None:
    settle(None)
    append(log.LEAVE)


def bind(slot: int, thing: Any) -> Any:
    variable = variables[slot]
    if type(thing) is int and -log.LARGEST < thing < log.LARGEST:
        append(variable.setting)
        append(thing)
    elif type(thing) not in CONTAINERS:
        bind_plain(variable, thing)
    elif variable.part and variable.part.thing is thing:
        refresh(thing)
    elif any(part.key for part in parts.get(id(thing), ())):
        variable.let_go()  # a row is shown in its table
    else:
        variable.hold(thing)
    return thing


def bind_plain(variable: Variable, thing: Any) -> None:
    """A pair is shown by its members, which may make a cursor."""
    if type(thing) is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int:
        for i in (0, 1):
            log.add(log.SET, log.track(f"{variable.name}[{i}]", variable.function, log.PLAIN), (), log.value(thing[i]))
    else:
        log.words.extend((variable.setting, log.value(thing)))


def receive(slot: int, thing: object) -> None:
    """A container that is passed in is shown under the caller's name for it."""
    if type(thing) not in CONTAINERS or id(thing) not in parts:
        bind(slot, thing)


def became_collection(part: Part) -> bool:
    """Only its first element tells what a list is for. If that is a cell, this makes it a collection."""
    if part.length > 0 or part.key or type(part) is not Sequence or type(part.thing) is not list or not is_list_of_cells(part.thing):
        return False
    next(variable for variable in holders if variable.part is part).hold(part.thing)
    return True


def refresh(thing: object) -> None:
    for part in [*parts.get(id(thing), ())]:
        if not became_collection(part):
            part.read()


def settle(result: Any = None) -> Any:
    """Finds what a call has added or taken under another name, as after push = queue.append."""
    for variable in holders:
        part = variable.part
        if part and len(part.thing) != part.length:
            if not became_collection(part):
                part.resized()
            return settle(result)
    return result


def change(method: Any, /, *args: Any, **options: Any) -> Any:
    result = method(*args, **options)
    if type(method) is types.BuiltinMethodType:
        for part in [*parts.get(id(method.__self__), ())]:
            if not became_collection(part):
                part.called(method.__name__, args)
    return result


def apply(function: Any, /, *args: Any, **options: Any) -> Any:
    result = function(*args, **options)
    refresh(args[0])
    return result


class Cells:
    """Carries out a chain of subscripts, which it gets as a table and its indexes."""

    def __init__(self, notes_wraps: bool) -> None:
        self.notes_wraps = notes_wraps

    def __getitem__(self, chain: tuple[Any, ...]) -> Any:
        thing = chain[0]
        try:
            for index in chain[1:]:
                if type(index) is int and index < 0 and self.notes_wraps:
                    note_wrap(chain)
                thing = thing[index]
        except IndexError:
            note_outside(chain)
            raise
        return thing

    def __setitem__(self, chain: tuple[Any, ...], value: object) -> None:
        thing, last = chain[0], chain[-1]
        try:
            for index in chain[1:-1]:
                thing = thing[index]
            thing[last] = value
        except IndexError:
            note_outside(chain)
            raise
        for index in chain[1:]:
            if type(index) is int and index < 0 and self.notes_wraps:
                note_wrap(chain)
        for part in [*parts.get(id(thing), ())]:
            part.stored(last)

    def __delitem__(self, chain: tuple[Any, ...]) -> None:
        thing = self[chain[:-1]]
        del thing[chain[-1]]
        refresh(thing)


def place_of(chain: tuple[Any, ...]) -> tuple[Part, log.Key] | None:
    """Returns the array that a chain of subscripts leads into, and its whole key there."""
    for part in parts.get(id(chain[0]), ()):
        key = part.key + chain[1:]
        if isinstance(part, Sequence) and len(key) <= 3 and all(type(index) is int and abs(index) < 1 << 30 for index in key):
            return part, key
    return None


def note_outside(chain: tuple[Any, ...]) -> None:
    if place := place_of(chain):
        log.add(log.OUTSIDE, place[0].track, place[1])


def note_wrap(chain: tuple[Any, ...]) -> None:
    global wraps
    if wraps == MOST_WRAPS or not (place := place_of(chain)):
        return
    (part, key), thing, taken = place, chain[0], []
    for index in chain[1:]:
        if type(thing) not in (list, str, tuple, bytearray) or not -len(thing) <= index < len(thing):
            return
        taken.append(index % len(thing))
        thing = thing[index]
    wraps += 1
    log.add(log.WRAPPED, part.track, key, *part.key, *taken)


class CountedOutput(io.TextIOWrapper):
    def write(self, text: str, /) -> int:
        written = super().write(text)
        append(len(text.encode()) << 8 | log.PRINTED)
        return written


def rewrite(tree: ast.Module) -> ast.Module:
    global rewriter
    rewriter = Rewriter(tree)
    variables.extend(Variable(name, function, name in rewriter.popped) for name, function in rewriter.slots)
    for helper in (append, turn, enter, leave, bind, receive, settle, change, apply):
        setattr(builtins, PREFIX + helper.__name__, helper)
    setattr(builtins, PREFIX + "cells", Cells(notes_wraps=True))
    setattr(builtins, PREFIX + "ends", Cells(notes_wraps=False))
    return ast.fix_missing_locations(tree)


def begin(window: str, stop: Callable[[], NoReturn]) -> None:
    """Takes the window's numbers, and what to do when the log is full."""
    global on_full
    Window.side, Window.flat, Window.layers, Window.columns = map(int, window.split())
    on_full = stop
    sys.stdout = CountedOutput(open(1, "wb", closefd=False), encoding="utf-8")


def finish() -> None:
    settle(None)
    log.save(rewriter.functions, rewriter.lines, is_cut=turns > MOST_TURNS or len(log.words) > MOST_WORDS)
