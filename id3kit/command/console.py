"""Printing that copes with whatever the terminal or the pipe turns out to be."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from id3kit.words import showValue

PLAIN_LINES = str.maketrans({"├": "|", "│": "|", "└": "`", "─": "-", "→": "->"})


def escapeWhatCannotBeShown() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def tell(line: str) -> None:
    """One line on standard error."""
    print(showValue(line.replace("\t", " ")), file=sys.stderr)


def lineArt(text: str) -> str:
    """A printed tree, with ASCII for its lines where the console lacks them."""
    lacking = b"?" in "├│└─→".encode(sys.stdout.encoding or "utf-8", "replace")
    return text.translate(PLAIN_LINES) if lacking else text


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError:  # or else Python tries again on its way out, with a traceback
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


@contextmanager
def progress(text: str) -> Iterator[None]:
    """On a terminal, a line that stands while the work is done."""
    terminal = sys.stderr.isatty()
    print(f"{text}\r" * terminal, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(f"{' ' * len(text)}\r" * terminal, end="", file=sys.stderr, flush=True)
