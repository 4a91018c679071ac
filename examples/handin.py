"""A whole hand-in: read, grow, prune, score and draw. Zhou's figure 4.7, from his table 4.2."""

import csv
from math import isfinite

# Pasted below grow.py and prune.py, delete the next two lines.
from id3kit.grow import MISSING, Row, Tree, accuracy, buildTree, chooseID3, printTree
from id3kit.prune import postPrune


def read(
    filename: str,
    labels: list[str],
    target: str,
    numeric: list[str],
    delimiter: str = ",",
    names: list[str] | None = None,
    skip: int = 0,
    encoding: str = "utf-8-sig",  # or "gbk", for a file from Chinese Windows
) -> list[Row]:
    """The columns `labels`, in that order, and then the class, `target`. Nothing is guessed.

    The columns in `numeric` become numbers, and the others stay text. An empty cell is missing.
    The first line, after `skip` lines, names the columns. `names` is only for a file that has no
    such header: it names every column, and the first line is then a row.
    """
    if target in labels:
        raise ValueError(f"{target} is the class: leave it out of labels")
    with open(filename, encoding=encoding) as file:
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True)
        lines = [[cell.strip() for cell in line] for line in reader][skip:]
    lines = [line for line in lines if any(line)]
    if names is None:
        names = lines.pop(0) if lines else []
    for name in [*labels, target, *numeric]:
        if names.count(name) != 1:
            raise ValueError(f"{filename} needs one column {name}, but is read as {names}")
    for line in lines:
        if any("\n" in cell for cell in line):
            raise ValueError(f"{filename}: a quote is left open in {line}")
        if len(line) < len(names) or any(line[len(names) :]):
            raise ValueError(f"{filename}: {line} does not match {names}")
        if line[: len(names)] == names:
            raise ValueError(f"{filename}: {line} is a header among the rows")
        if line[names.index(target)] in ("", MISSING) and target not in numeric:
            raise ValueError(f"{filename}: {line} has no class in {target}: delete that row")
    columns = []
    for name in [*labels, target]:
        cells = [line[names.index(name)] or MISSING for line in lines]
        columns.append(asNumbers(name, cells) if name in numeric else asText(name, cells))
    return [list(row) for row in zip(*columns)]


def isNumber(cell: str) -> bool:
    """Whether a cell is a number such as 7, -0.5 or 1e-3. 'nan' and 'inf' are not."""
    try:
        return isfinite(float(cell))
    except ValueError:
        return False


def asNumbers(name: str, cells: list[str]) -> list:
    """A column of measurements."""
    for cell in cells:
        if cell != MISSING and not isNumber(cell):
            raise ValueError(f"{name} is in numeric, but holds {cell!r}: write it like 0.5, or '?'")
    return [MISSING if cell == MISSING else float(cell) for cell in cells]


def asText(name: str, cells: list[str]) -> list[str]:
    """A column of categories. Measurements would get a branch, or a class, for each number."""
    numbers = [float(cell) for cell in cells if isNumber(cell)]
    mostlyNumbers = len(numbers) > (len(cells) - cells.count(MISSING)) / 2
    if mostlyNumbers and not all(number.is_integer() for number in numbers):
        raise ValueError(f"{name} holds fractions: put it in numeric (for a class, see regress.py)")
    return cells


def dotLabel(text: object) -> str:
    """Text for Graphviz, which would take a backslash, a quote or & for a command."""
    escaped = str(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return f'label="{escaped}"'


def dotLines(tree: Tree, node: str = "n") -> list[str]:
    """The tree for Graphviz, to stand between 'digraph {' and '}'."""
    if not isinstance(tree, dict):
        return [f"{node} [{dotLabel(tree)}]"]
    [(question, branches)] = tree.items()
    text = " ".join(map(str, question)) if isinstance(question, tuple) else question
    lines = [f"{node} [{dotLabel(text)}, shape=box]"]
    for place, (answer, subtree) in enumerate(branches.items()):
        if answer is not None:
            lines.append(f"{node} -> {node}_{place} [{dotLabel(answer)}]")
            lines += dotLines(subtree, f"{node}_{place}")
    return lines


if __name__ == "__main__":
    labels = ["脐部", "色泽", "根蒂", "敲声", "纹理", "触感"]  # a tie goes to the first, as in Zhou
    training = read("examples/watermelon2-train.txt", labels, "好瓜", [], "\t")
    validation = read("examples/watermelon2-valid.txt", labels, "好瓜", [], "\t")
    tree = buildTree(training, labels, chooseID3)  # or chooseC45, or chooseCART
    pruned = postPrune(tree, validation, labels)  # or prePrune
    printTree(pruned)
    for when, grown in [("before", tree), ("after", pruned)]:
        share = accuracy(grown, validation, labels)
        print(f"{when} pruning: {round(share * len(validation))}/{len(validation)} ({share:.1%})")
    font = '[fontname="Microsoft YaHei"]'  # or on Windows, Chinese comes out as boxes
    print("digraph {", f"node {font}", f"edge {font}", *dotLines(pruned), "}", sep="\n")
