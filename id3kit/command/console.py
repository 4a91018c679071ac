"""Printing that copes with whatever the terminal or the pipe turns out to be."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from id3kit.words import showValue

PLAIN_LINES = str.maketrans({"├": "|", "│": "|", "└": "`", "─": "-", "→": "->"})


class Paragraph(NamedTuple):
    """What a step has to say: a paragraph, and notes for standard error."""

    text: str
    notes: Sequence[str] = ()


def prepareStreams() -> None:
    """Escape what a stream cannot show, and drop what is written to a closed one."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def tell(line: str) -> None:
    """One line on standard error."""
    print(showValue(line.replace("\t", " ")), file=sys.stderr)


def canShow(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def lineArt(text: str) -> str:
    """A printed tree, with ASCII for its lines where the console lacks them."""
    return text if canShow("├│└─→") else text.translate(PLAIN_LINES)


def show(text: str) -> None:
    """A file or a pipe gets UTF-8 where its code page would lose letters."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty() and not canShow(text):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        print(text, flush=True)
    except OSError:  # or else Python tries again on its way out, with a traceback
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def printAll(preface: list[Paragraph], results: list[Paragraph], alone: bool) -> None:
    """Where the result is to stand alone, the preface goes to standard error with the notes."""
    for paragraph in preface if alone else []:
        for line in paragraph.text.split("\n"):
            tell(line)
    for note in dict.fromkeys(note for each in preface + results for note in each.notes):
        tell(f"note: {note}")
    show("\n\n".join(each.text for each in (results if alone else preface + results)))


@contextmanager
def progress(text: str) -> Iterator[None]:
    """On a terminal, a line that stands while the work is done."""
    terminal = sys.stderr.isatty()
    print(f"{text}\r" * terminal, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(f"{' ' * len(text)}\r" * terminal, end="", file=sys.stderr, flush=True)
