"""What the test files share."""

import ast
import io
import os
import random
import re
import subprocess
import sys
from collections import namedtuple
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

import id3

ROOT = Path(__file__).resolve().parents[2]
WATERMELON, LENSES = ROOT / "watermelon.txt", ROOT / "lenses.txt"
Result = namedtuple("Result", "status out err")


def cases(arguments, byName):
    """parametrize, with a name for each case."""
    return pytest.mark.parametrize(arguments, byName.values(), ids=list(byName))


def example(name):
    return ROOT / "examples" / f"{name}.txt"


def rows(text):
    """'a y; b n' is two rows."""
    return [row.split() for row in text.split(";")]


def write(folder, text, name="table.txt"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def typed(folder, text, name="table.txt"):
    """A file in which ' / ' ends a line."""
    return write(folder, text.replace(" / ", "\n") + "\n", name)


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = id3.main([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def output(*arguments):
    result = run(*arguments)
    assert result.status == 0, result.err
    return result.out


def paragraph(start, *arguments):
    [found] = [text for text in output(*arguments).split("\n\n") if text.startswith(start)]
    return found.splitlines()


def treeOf(*arguments):
    return ast.literal_eval(output(*arguments, "--format", "dict"))


def summaryOf(*arguments):
    return output(*arguments).splitlines()[0]


def notesOf(*arguments):
    """The notes, without the folders of the files that they name."""
    status, _, err = run(*arguments)
    assert status == 0, err
    lines = [line.removeprefix("note: ") for line in err.splitlines() if line.startswith("note: ")]
    return [re.sub(r"^[^,]*[/\\](?=[\w.-]+[,:])", "", line) for line in lines]


def refusal(*arguments):
    """The one line with which the command fails."""
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (1, "", 1), (out, err)
    return err


def python(*arguments, cwd=ROOT, **environment):
    """The output of a fresh interpreter that sees no installed package."""
    environment = {**os.environ, "PYTHONPATH": "", **environment}
    command = [sys.executable, "-S", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def randomTable(seed, numbers=False, holes=False):
    """A small table, full of ties. With `numbers`, every other column is a measurement."""
    rng = random.Random(seed)
    labels = [f"f{index}" for index in range(rng.randint(1, 4))]

    def cell(index):
        if holes and rng.random() < 0.15:
            return "?"
        return rng.randrange(6) + 0.5 if numbers and index % 2 == 0 else rng.choice("abc")

    classes = "xyz"[: rng.randint(2, 3)]
    count = rng.randint(4, 24)
    return [[*map(cell, range(len(labels))), rng.choice(classes)] for _ in range(count)], labels
