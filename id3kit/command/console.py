"""Printing that copes with whatever the terminal or the pipe turns out to be."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import NamedTuple

from id3kit.words import showValue

SECOND = 1.0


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


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError:  # or else Python tries again on its way out, with a traceback
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def printAll(preface: list[Paragraph], results: list[Paragraph], alone: bool) -> None:
    """Where the result is to stand alone, the preface goes to standard error with the notes."""
    for line in "\n".join(each.text for each in preface if alone and each.text).splitlines():
        tell(line)
    for note in dict.fromkeys(note for each in preface + results for note in each.notes):
        tell(f"note: {note}")
    show("\n\n".join(each.text for each in (results if alone else preface + results) if each.text))


def memoryIsScarce() -> bool:
    """On Linux a thread reserves 72 MB, which a low `ulimit -v` would take from the table."""
    if sys.platform != "linux":
        return False
    import resource  # Windows has none

    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    return 0 < limit < 10**9


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function to say what is being done. On a terminal, a slow run shows that."""
    if not sys.stderr.isatty() or memoryIsScarce():
        yield lambda step: None
        return
    said = ["starting"]
    done = Event()

    def tick() -> None:
        seconds = 0
        while not done.wait(SECOND):
            seconds += 1
            print(f"{said[-1]} ({seconds} s)".ljust(50), end="\r", file=sys.stderr, flush=True)
        print(f"{'':50}\r" if seconds else "", end="", file=sys.stderr, flush=True)

    ticker = Thread(target=tick)
    ticker.start()
    try:
        yield said.append
    finally:
        done.set()
        ticker.join()
