"""Tells a user's own code from the project's and from its libraries, to point at their line."""

import site
import sysconfig
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import FrameType

_PACKAGES = ("numeric", "verify")


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in _PACKAGES


@cache
def is_users(file: str) -> bool:
    root = Path(__file__).parent.parent.parent
    libraries = sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()
    installed = map(Path, libraries)
    others = {each.resolve() for each in (*installed, *(root / name for name in _PACKAGES))}
    return Path(file).is_file() and others.isdisjoint(Path(file).resolve().parents)


def users_line(frames: Iterable[tuple[FrameType, int]]) -> str:
    """The first of `frames` that is a user's, as ``file, line 3``. There may be none."""
    places = ((frame.f_code.co_filename, line) for frame, line in frames)
    return next((f"{file}, line {line}" for file, line in places if is_users(file)), "")


def raised_at(error: BaseException) -> str:
    """The last line of a user's that ran before `error`, if any did."""
    return users_line(reversed(list(traceback.walk_tb(error.__traceback__))))
