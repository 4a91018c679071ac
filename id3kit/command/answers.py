"""The way that a row takes through a tree, and where the tree had to guess."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from id3kit.grow import MISSING, answerTo, featureOf
from id3kit.prune import majorityOf
from id3kit.read.table import Table
from id3kit.show.layout import conditionText
from id3kit.words import listing, plural, showNumber, showValue
from trees import classify

MAJORITY, THE_REST = "the node's majority", 'the branch for "the rest"'


def steps(tree: Any, labels: list, row: list, known: dict) -> Iterator[tuple[dict, Any, str]]:
    """(node, value, guess) at each question. The guess is MAJORITY, THE_REST or ''."""
    while isinstance(tree, dict):
        [(question, branches)] = tree.items()
        feature = featureOf(question)
        value = row[labels.index(feature)]
        side = answerTo(question, value)
        unseen = side is False and question[1:2] == ("==",) and value not in known[feature]
        yield tree, value, MAJORITY if side not in branches else THE_REST if unseen else ""
        tree = branches.get(side)


def guessNotes(tree: Any, table: Table, cases: dict[str, list]) -> list[str]:
    """A note for each feature and kind of guess. `cases` has the rows by where they came from."""
    guesses: dict = {}
    for place, row in cases.items():
        for node, value, guess in steps(tree, table.labels, row, table.known):
            if guess:
                feature = featureOf(next(iter(node)))
                if guess == MAJORITY and majorityOf(node) is None:
                    cause = guessCause(table, feature, value)
                    raise ValueError(f"{place}: {cause}; save the tree with fallback=True")
                key = feature, guess, value in table.known[feature], value == MISSING
                guesses.setdefault(key, {}).setdefault(place, value)
    notes = []
    for (feature, guess, *_), places in guesses.items():
        place, value = next(iter(places.items()))
        more = f"; {plural(len(places) - 1, 'more row')} like it" if len(places) > 1 else ""
        notes.append(f"{place}: {guessCause(table, feature, value)}, so it took {guess}{more}")
    return notes


def guessCause(table: Table, feature: str, value: Any) -> str:
    if value == MISSING:
        return f"{feature} is missing, and the node has no branch for that"
    if feature in table.numeric or value in table.known[feature]:
        shown = showNumber(value) if feature in table.numeric else value
        return f"no training row with {feature} = {shown} reached that node"
    source = "was never seen in training" if table.dataSet else "is not named in the saved tree"
    return f"{feature} = {value} {source} (known values: {listing(table.known[feature])})"


def formatPath(tree: Any, table: Table, row: list) -> str:
    """The conditions that the row met and, alone on the last line, its class."""
    lines = ["The path of this case, and its class:"]
    for node, value, guess in steps(tree, table.labels, row, table.known):
        [question] = node
        condition = conditionText(question, answerTo(question, value), table.known)
        if guess == THE_REST:
            condition = conditionText(featureOf(question), value, table.known)
        lines.append(
            f"  {condition}  (no branch of its own: {guess})" if guess else f"  {condition}"
        )
    return "\n".join([*lines, showValue(classify(tree, table.labels, row))])
