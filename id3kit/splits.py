"""The questions that a node could ask, each with its gain, on the formulas of trees.py.

Rows here carry a weight just before their class: 1, or a fraction after --missing spread.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from id3kit.read.cells import MISSING
from trees import answer, entropy, remainder, winners


class Split(NamedTuple):
    axis: int
    question: Any  # a feature, or (feature, '<=' or '==', value)
    table: dict  # {answer: {class: weight}}
    before: float  # the impurity of the rows in that table
    after: float  # the weighted impurity of its branches
    absent: float  # the weight left out of the table, for lack of a value
    gain: float
    tiedCuts: list  # (low, high) around each higher threshold that gains as much


def gini(counts: Collection[float]) -> float:
    """Gini = 1 - sum of p²: the chance that two rows, drawn at random, differ in class."""
    total = sum(counts)
    same = 0.0
    for count in counts:
        same += (count / total) ** 2
    return 1 - same


def splitInformation(split: Split) -> float:
    """The entropy of the branch sizes. As in C4.5, rows that lack the value count as a branch."""
    return entropy([*(sum(counts.values()) for counts in split.table.values()), split.absent])


def gainRatio(split: Split) -> float:
    information = splitInformation(split)
    return split.gain / information if information else 0.0


def featureOf(question: Any) -> Any:
    return question[0] if isinstance(question, tuple) else question


def withWeights(dataSet: list) -> list:
    return [[*row[:-1], 1, row[-1]] for row in dataSet]


def classWeights(rows: list) -> dict:
    counts: dict = {}
    for row in rows:
        counts[row[-1]] = counts.get(row[-1], 0) + row[-2]
    return counts


def weightTable(rows: list, axis: int) -> dict:
    """trees.countTable, where a row counts for its weight."""
    table: dict = {}
    for row in rows:
        value, kind = row[axis], row[-1]
        if value not in table:
            table[value] = {kind: row[-2]}
        else:
            counts = table[value]
            counts[kind] = counts.get(kind, 0) + row[-2]
    return table


def addUp(parts: Iterable[dict]) -> dict:
    total: dict = {}
    for counts in parts:
        for kind, count in counts.items():
            total[kind] = total.get(kind, 0) + count
    return total


def subtract(total: dict, part: dict) -> dict:
    rest = {}
    for kind, count in total.items():
        left = count - part.get(kind, 0)
        if left > count * 1e-9:  # fractional weights leave dust where there should be nothing
            rest[kind] = left
    return rest


def midpoint(low: float, high: float) -> float:
    """Halfway as one writes it (0.2045, not 0.20450000000000002), and always below `high`."""
    middle = float((Decimal(str(low)) + Decimal(str(high))) / 2)
    return middle if low <= middle < high else low


def bestCuts(table: dict, total: dict, blanks: dict, impurity: Callable) -> list:
    """The best places to cut a numeric column, lowest first, as (value below, value above)."""
    values = sorted(table)
    ladder = [table[value] for value in values]
    scores: dict = {}
    below: dict = {}
    for step, (counts, nextCounts) in enumerate(zip(ladder, ladder[1:])):
        for kind, count in counts.items():
            below[kind] = below.get(kind, 0) + count
        # Entropy and Gini are strictly concave, so no best cut lies inside a run of one class.
        insideRun = len(counts) == 1 and counts.keys() == nextCounts.keys()
        if insideRun and scores and impurity in (entropy, gini):
            continue
        sides = {True: below, False: subtract(total, below), **blanks}
        scores[step] = -remainder(sides, impurity)
    if not scores:  # with one value there is still a question, which parts it from the missing ones
        return [(values[0], values[0])]
    return [(values[step], values[step + 1]) for step in winners(scores)]


def twoWayQuestions(
    label: Any, table: dict, counts: dict, numeric: bool, impurity: Callable
) -> Iterator[tuple]:
    """(question, its table, tied cuts): the best threshold, or each value against the rest."""
    blanks = {MISSING: table.pop(MISSING)} if MISSING in table else {}
    total = subtract(counts, blanks.get(MISSING, {}))

    def sides(yes: dict) -> dict:
        no = subtract(total, yes)
        return {True: yes, False: no, **blanks} if no else {True: yes, **blanks}

    if numeric:
        (low, high), *tied = bestCuts(table, total, blanks, impurity)
        below = addUp(part for value, part in table.items() if value <= low)
        yield (label, "<=", midpoint(low, high)), sides(below), tied
    else:
        for value in list(table)[: 1 if len(table) == 2 else None]:  # two values, one question
            yield (label, "==", value), sides(table[value]), []


def findSplits(rows: list, labels: list, growing: Any) -> list[Split]:
    """Every question that the algorithm weighs at this node, from the leftmost column on."""
    nodeCounts, impurity = classWeights(rows), growing.impurity
    weight = sum(nodeCounts.values())
    splits = []
    for axis, label in enumerate(labels):
        table, counts, absent = weightTable(rows, axis), nodeCounts, 0
        if growing.missing == "spread" and MISSING in table:
            absent = sum(table.pop(MISSING).values())
            counts = addUp(table.values())
        if len(table) < 2:
            continue
        questions: Iterable[tuple] = [(label, table, [])]
        if label in growing.numeric or growing.algorithm == "cart":
            questions = twoWayQuestions(label, table, counts, label in growing.numeric, impurity)
        before = impurity(counts.values())
        for question, sides, tied in questions:
            after = remainder(sides, impurity)
            gain = (1 - absent / weight) * (before - after)
            splits.append(Split(axis, question, sides, before, after, absent, gain, tied))
    return splits


def partition(rows: list, axis: int, question: Any, spread: bool = False) -> dict:
    """{answer: rows}. With `spread`, a row that lacks the value joins every branch in part."""
    answers = [answer(question, row[axis]) for row in rows]
    order = dict.fromkeys(answers)
    sides = (True, False, MISSING) if isinstance(question, tuple) else order
    groups: dict = {side: [] for side in sides if side in order}
    shares: dict = {}
    if spread and MISSING in groups and len(groups) > 1:
        del groups[MISSING]
        sizes = addUp({side: row[-2]} for side, row in zip(answers, rows) if side in groups)
        total = sum(sizes.values())
        shares = {side: size / total for side, size in sizes.items()}
    for side, row in zip(answers, rows):
        if side in groups:
            groups[side].append(row)
        else:
            for other, share in shares.items():
                groups[other].append([*row[:-2], row[-2] * share, row[-1]])
    return groups
