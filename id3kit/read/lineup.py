"""Which training column each column of a second file stands for: by name, or by position."""

from collections import Counter

from id3kit.grow import MISSING
from id3kit.read.cells import fold, isBlank, isNumber, matchValues
from id3kit.read.grid import Grid
from id3kit.read.schema import Reading, Schema, nameColumns
from id3kit.words import listing, plural


def spellingsOf(schema: Schema) -> dict[str, str]:
    """The training columns by their names, by those in its header, and by look-alikes."""
    names = schema.names
    pairs = [*zip(schema.header, names), *zip(names, names)]
    return {fold(text): name for text, name in pairs if text} | dict(zip(names, names))


def matchColumns(grid: Grid, schema: Schema, reading: Reading, needClass: bool) -> tuple[list, str]:
    """The training column that each column of the file stands for, and the class column."""
    spellings = spellingsOf(schema)
    own, target = nameColumns(grid, reading)
    names = [spellings.get(name) or spellings.get(fold(name), name) for name in own]
    at = own.index(target)
    if not reading.names and not schema.bare:
        if grid.header and grid.header == schema.header:
            names = schema.names
        elif not schema.target and set(schema.labels) <= set(names) - {names[at]}:
            pass  # like=(dataSet, labels), where even x1, x2, ... say more than the order does
        elif not grid.header or (not schema.header and spellings.keys().isdisjoint(grid.header)):
            names = namesByPosition(grid, schema, needClass)
    elif not reading.names and not grid.header:
        raise grid.error("this tree finds its features by name: add a header, or give --names")
    if reading.target is None and schema.target in names:
        return names, schema.target
    if reading.target is None and schema.target and names[at] in schema.names:
        return names, schema.target  # which is absent: no other training column can stand for it
    return names, names[at]


def namesByPosition(grid: Grid, schema: Schema, needClass: bool) -> list[str]:
    """The training file's columns, with or without those set aside, and maybe the class."""
    used = {*schema.labels, schema.target}
    layouts = [schema.names, [name for name in schema.names if name in used]]
    if not needClass:
        layouts += [[name for name in layout if name != schema.target] for layout in layouts]
    width = grid.width()
    columns = [Counter(cells) for cells in zip(*grid.sample())]
    own = [f"x{n}" if f"x{n}" in used else "" for n in range(1, width + 1)]
    if not schema.target and own.count("") == 1 and len(used) == width:
        layouts.append(own)  # like=(dataSet, labels), where x2, x3 show that the class was first

    def misfits(name: str, cells: Counter) -> int:
        known = schema.classes if name == schema.target else schema.values.get(name)
        if known is None:
            wrong = [c for c in cells if name in used and not isNumber(c) and not isBlank(c, True)]
        else:
            values = matchValues(cells, known, lookAlikes=True)
            wrong = [c for c, value in values.items() if value not in known and value != MISSING]
        return sum(cells[cell] for cell in wrong)

    fitting: dict[tuple, int] = {}
    cause = f"cannot match {plural(width, 'column')} to {listing(schema.names)}"
    for layout in layouts:
        if width <= len(layout) <= width + grid.spare:
            wrong = {name: misfits(name, cells) for name, cells in zip(layout, columns)}
            if needClass or wrong.get(schema.target) != len(grid.sample()):
                fitting.setdefault(tuple(layout[:width]), sum(wrong.values()))
            else:
                cause = f"column {layout.index(schema.target) + 1} holds no class of the tree"
    best = [layout for layout, wrong in fitting.items() if wrong == min(fitting.values())]
    if len(best) != 1:
        otherFix = "" if schema.target else ", or pass like=readSchema(the training file)"
        raise grid.error(f"{cause}: add a header that names the columns{otherFix}")
    return list(best[0])
