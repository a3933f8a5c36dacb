"""Ends Python just before the first line of a program that it has accepted.

Only the interpreter can say what it refuses: py_compile reads files more leniently.
"""

from __future__ import annotations

import os
import sys
from types import FrameType


def stop_at_the_program(frame: FrameType, _event: str, _argument: object) -> None:
    if frame.f_globals.get("__name__") == "__main__":
        os._exit(0)


sys.setprofile(stop_at_the_program)
