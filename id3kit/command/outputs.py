"""The files that --draw and --save write."""

import os
from argparse import Namespace

from id3kit.read.saved import loadTree
from id3kit.show.picture import rendererFor
from trees import replaceFile


def checkOutputs(options: Namespace) -> None:
    """Before any work is done: each output has a place to go, and is no other file of the run."""
    inputs = [options.TABLE, options.load, options.validate, options.predict, options.test]
    taken = [path for path in inputs if path]
    if options.draw:
        checkPlace(options.draw, taken)
        rendererFor(options.draw)
        taken.append(options.draw)
    if options.save:
        checkPlace(options.save, taken)
        if os.path.exists(options.save) and os.path.getsize(options.save):
            checkIsSavedTree(options.save)


def checkPlace(path: str, taken: list[str]) -> None:
    folder = os.path.dirname(path) or "."
    if not os.path.isdir(folder):
        raise ValueError(f"cannot write {path}: the folder does not exist; create it first")
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError(f"cannot write {path}: it is a folder or a device; name a file")
    if readOnly(path) or (os.name != "nt" and readOnly(folder)):  # Windows ignores that mark
        raise ValueError(f"cannot write {path}: it or its folder is read-only; name another")
    if any(sameFile(path, other) for other in taken):
        raise ValueError(f"will not overwrite {path}, which this run uses: pick another name")


def checkIsSavedTree(path: str) -> None:
    try:
        loadTree(path)
    except ValueError:
        raise ValueError(f"will not overwrite {path}, which is no saved tree") from None


def readOnly(path: str) -> bool:
    """By its permissions too, which the system would let an administrator pass."""
    return os.path.exists(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222)


def sameFile(path: str, other: str) -> bool:
    if os.path.exists(path) and os.path.exists(other):
        return os.path.samefile(path, other)
    return os.path.realpath(path) == os.path.realpath(other)


def write(filename: str, data: bytes) -> None:
    """An error names this file, whichever step of writing it failed."""
    try:
        replaceFile(filename, data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, filename) from error
