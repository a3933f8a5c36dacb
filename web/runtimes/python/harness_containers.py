"""Keeps the log in step with a watched program's lists, dictionaries and collections."""

from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from itertools import compress, count, islice
from operator import is_not
from typing import Any

import harness_log as log
from harness_log import Key

# Only these very types, since a subclass might run the program's own code when it is read.
SEQUENCES = frozenset((list, bytearray, array))
DICTIONARIES = frozenset((dict, defaultdict, Counter, OrderedDict))
COLLECTIONS = frozenset((set, deque))
CONTAINERS = SEQUENCES | DICTIONARIES | COLLECTIONS

MOST_INDEXES = 3


class Window:
    """How much of an array is recorded, as recording.Window has it."""

    side = flat = layers = columns = 0

    @classmethod
    def length(cls, outer: tuple[int, ...], innermost: bool) -> int:
        if not outer and innermost:
            return cls.flat
        if len(outer) == 2 and min(outer) > cls.layers:
            return cls.layers
        return max(cls.side, cls.layers)


class Part:
    """A container in one place of one variable. A row that is in several places has a part for each."""

    def __init__(self, thing: Any, track: int, key: Key = (), outer: tuple[int, ...] = ()) -> None:
        self.thing, self.track, self.key, self.outer = thing, track, key, outer
        self.length = -1  # of the thing, when it was last read
        self.inner: dict[object, Part] = {}
        parts.setdefault(id(thing), []).append(self)

    def read(self) -> None:
        """Logs whatever has changed since the last time."""
        raise NotImplementedError

    def stored(self, _index: Any) -> None:
        self.read()

    def resized(self) -> None:
        self.read()

    def called(self, method: str, _args: tuple[object, ...]) -> None:
        """Follows a method's call. The commonest are spared reading all."""
        if method == "setdefault":
            self.resized()
        else:
            self.read()

    def logged_keys(self) -> list[Key]:
        return []

    def release(self, erase: bool) -> None:
        parts[id(self.thing)].remove(self)
        if not parts[id(self.thing)]:
            del parts[id(self.thing)]
        for part in self.inner.values():
            part.release(erase)
        for key in self.logged_keys() if erase else ():
            log.add(log.SET, self.track, key, log.ABSENT)

    def put(self, index: object, key: Key, thing: Any) -> None:
        if index in self.inner:
            self.inner.pop(index).release(erase=True)
        if type(thing) is not int and len(key) < MOST_INDEXES and (kind := inner_kind(thing, key)):
            self.inner[index] = part = kind(thing, self.track, key, (*self.outer, self.length))
            part.read()
        elif len(key) <= MOST_INDEXES:
            log.add(log.SET, self.track, key, log.value(thing))


# Each container's parts, by its id. A part keeps its container alive, and so its id taken.
parts: dict[int, list[Part]] = {}


def inner_kind(thing: Any, key: Key) -> type[Part] | None:
    kind = type(thing)
    if kind in SEQUENCES or kind is str and len(key) == 1 and len(thing) > 1 or kind is tuple and len(thing) > 4:
        return Sequence
    return Dictionary if kind in DICTIONARIES else None


class Sequence(Part):
    seen: list[object] = []

    def read(self) -> None:
        thing, old = self.thing, self.seen
        self.length = len(thing)
        innermost = not thing or inner_kind(thing[0], (*self.key, 0)) is None
        self.seen = new = list(thing[: Window.length(self.outer, innermost)])
        for i in (*compress(count(), map(is_not, old, new)), *range(len(old), len(new))):
            self.put(i, (*self.key, i), new[i])
        for i in range(len(new), len(old)):
            self.put(i, (*self.key, i), ...)

    def stored(self, index: Any) -> None:
        if type(index) is not int or len(self.thing) != self.length:
            self.read()
        elif (i := index % self.length) < len(self.seen):
            self.seen[i] = self.thing[i]
            self.put(i, (*self.key, i), self.seen[i])

    def logged_keys(self) -> list[Key]:
        return [(*self.key, i) for i in range(len(self.seen)) if i not in self.inner]


class Dictionary(Part):
    def __init__(self, thing: Any, track: int, key: Key = (), outer: tuple[int, ...] = ()) -> None:
        super().__init__(thing, track, key, outer)
        self.seen: dict[object, object] = {}

    def read(self) -> None:
        thing = self.thing
        self.length = len(thing)
        for index in [index for index in self.seen if index not in thing]:
            self.note(index, ...)
            del self.seen[index]
        for index, value in thing.items():
            if self.seen.get(index, ...) is not value:
                self.note(index, value)

    def stored(self, index: Any) -> None:
        self.resized()
        self.note(index, self.thing[index])

    def resized(self) -> None:
        """Spares reading it all, since new keys come last."""
        self.length = len(self.thing)
        for index, value in islice(reversed(self.thing.items()), max(self.length - len(self.seen), 0)):
            self.note(index, value)
        if len(self.seen) != self.length:
            self.read()

    def note(self, index: object, value: object) -> None:
        self.seen[index] = value
        if key := log.key_of(index):
            self.put(index, self.key + key, value)

    def logged_keys(self) -> list[Key]:
        keys = [self.key + log.key_of(index) for index in self.seen if index not in self.inner]
        return [key for key in keys if len(self.key) < len(key) <= MOST_INDEXES]


class Collection(Part):
    """A queue, a stack or a heap."""

    seen: list[object] = []

    def read(self) -> None:
        old, self.length = self.seen, len(self.thing)
        self.seen = new = list(islice(self.thing, Window.flat))
        shorter = min(len(old), len(new))
        if not any(map(is_not, old, new)):
            gone, come = old[shorter:], new[shorter:]
        elif not any(map(is_not, reversed(old), reversed(new))):
            gone, come = old[: len(old) - shorter], new[: len(new) - shorter]
        else:
            # A heap moves few of its members, and those that it only moves cancel out.
            moved = list(compress(count(), map(is_not, old, new)))
            gone, come = [old[i] for i in moved] + old[shorter:], [new[i] for i in moved] + new[shorter:]
        self.count(come, 1)
        self.count(gone, -1)

    def called(self, method: str, args: tuple[object, ...]) -> None:
        grown = len(self.thing) - len(self.seen)
        if method == "append" and grown == 1:
            self.seen.append(args[0])
            self.count(args, 1)
        elif method in ("pop", "popleft") and grown == -1 and not args:
            self.count((self.seen.pop(-1 if method == "pop" else 0),), -1)
        else:
            self.read()
        self.length = len(self.thing)

    def count(self, members: Any, change: int) -> None:
        for member in members:
            if key := log.key_of(member):
                log.add(log.COUNT, self.track, key, change)


class Set(Collection):
    def __init__(self, thing: Any, track: int) -> None:
        super().__init__(thing, track)
        self.members: set[object] = set()

    def read(self) -> None:
        self.length = len(self.thing)
        come, gone = self.thing - self.members, self.members - self.thing
        self.members ^= come | gone
        self.count(come, 1)
        self.count(gone, -1)

    def called(self, method: str, args: tuple[object, ...]) -> None:
        if method != "add" or len(self.thing) > self.length + 1:
            self.read()
        elif len(self.thing) > self.length:
            self.length += 1
            self.members.add(args[0])
            self.count(args, 1)
