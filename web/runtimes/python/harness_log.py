"""The log of a watched run. The app reads it in wasm/internal/programs/watch/pytrace."""

import json
from array import array

PATH = "/tmp/log"

# An entry is words. The first has its kind in the lowest four bits, the length of its key
# in the next four, and a number above them.
LINE = 0  # line
TURN = 1  # line, of a loop
ENTER = 2  # line; function
LEAVE = 3
SET = 4  # track; key, value
COUNT = 5  # track; key, how many more of that member
CLEAR = 6  # track
WRAPPED = 7  # track; key, key that Python takes for it
OUTSIDE = 8  # track; key
PRINTED = 9  # bytes

# The kinds of variables.
PLAIN, ARRAY, DICTIONARY, COLLECTION = range(4)

ABSENT = -(1 << 63)
LARGEST = 1 << 62
LONGEST_TEXT = 40

Key = tuple[int, ...]

words = array("q")
tracks: dict[tuple[str, int, int], int] = {}  # by name, function and kind
texts: dict[str, int] = {}


def track(name: str, function: int, kind: int) -> int:
    return tracks.setdefault((name, function, kind), len(tracks))


def add(kind: int, number: int, key: Key, *rest: int) -> None:
    words.extend((number << 8 | len(key) << 4 | kind, *key, *rest))


def text(spelling: str) -> int:
    return texts.setdefault(spelling, ABSENT + 1 + len(texts))


def value(thing: object) -> int:
    """Returns what stands for a value. It never runs the program's own code, as repr might."""
    if type(thing) is int:
        if -LARGEST <= thing <= LARGEST:
            return thing
        return text(str(thing) if thing.bit_length() < 1000 else "inf" if thing > 0 else "-inf")
    if type(thing) is bool or thing is None:
        return text(str(thing))
    if type(thing) is float:
        return text(f"{thing:.6g}")
    if type(thing) is str:
        return text(thing if len(thing) == 1 else repr(thing[:LONGEST_TEXT]))
    if type(thing) is tuple and len(thing) <= 6 and all(type(part) is int and abs(part) < LARGEST for part in thing):
        return text(str(thing))
    return ABSENT


def key_of(thing: object) -> Key:
    """Returns the numbers of a dictionary's key or a collection's member, or none."""
    if type(thing) is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int and abs(thing[0]) + abs(thing[1]) < 1 << 31:
        return thing
    if type(thing) is int:
        return (thing if abs(thing) < 1 << 31 else -1,)
    if type(thing) is complex:
        return (int(thing.real), int(thing.imag)) if abs(thing) < 1 << 31 else ()
    if type(thing) is float:
        return (0,)
    if isinstance(thing, tuple | list):
        return tuple([number for part in thing[:4] if type(part) is not list for number in key_of(part)][:4])
    return ()


def save(functions: list[str], lines: set[int], is_cut: bool) -> None:
    listed = [{"Name": name, "Function": function, "Kind": kind} for name, function, kind in tracks]
    header = {"Functions": functions, "Lines": sorted(lines), "Tracks": listed, "Texts": list(texts), "Cut": is_cut}
    with open(PATH, "wb") as file:
        file.write(json.dumps(header).encode() + b"\n")
        file.write(words)
