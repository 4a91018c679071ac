"""Notes on a table that could be read, but perhaps not as its author meant."""

from __future__ import annotations

from id3kit.grow import MISSING
from id3kit.read.cells import allNumbers, fold
from id3kit.read.grid import Grid, guessHeader, isClearHeader
from id3kit.words import listing


def headerDoubts(grid: Grid) -> list[str]:
    rows = [grid.header, *grid.rows[:999]] if grid.header else grid.rows
    if guessHeader(rows)[1] <= 0:
        line, kind = (grid.headerLine, "header") if grid.header else (grid.lines[0], "row")
        doubt = f"cannot tell if this is a header; read as a {kind} (see --header, --no-header)"
        return [f"{grid.filename}, line {line}: {doubt}"]
    if grid.header and isClearHeader(grid.rows):
        doubt = "this looks like a second header; read as a row (keep only one header line)"
        return [f"{grid.filename}, line {grid.lines[0]}: {doubt}"]
    return []


def columnDoubts(known: dict, rowCount: int, numeric: list, rowNumbers: list, first: str) -> list:
    notes = []
    *labels, target = known
    if rowCount > 5 and len(known[target]) in (1, rowCount):
        notes.append(f"all rows agree in {target}, or all differ: is it the class? See --target")
    for name in labels:
        values = list(known[name])
        if len(values) < max(rowCount, 3) or name in rowNumbers:
            continue
        if name not in numeric:
            fix = f"--ignore {name}" + (" or --numeric" if allNumbers(values) else "")
            notes.append(f"{name} differs in every row, so it cannot predict: see {fix}")
        elif name == first and MISSING not in values and values == sorted(map(round, values)):
            notes.append(f"{name} rises in every row: if it numbers the rows, add --ignore {name}")
    for name in [name for name in known if name not in numeric]:
        spelling: dict = {}
        alike = [
            f'"{a}" and "{b}"' for b in known[name] if (a := spelling.setdefault(fold(b), b)) != b
        ]
        if alike:
            notes.append(f"{name} has both {listing(alike, most=5)}: they are kept apart")
    return notes
