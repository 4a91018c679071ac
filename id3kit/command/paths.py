"""In words: the way that a row takes through a tree, and where the tree has to guess."""

from collections.abc import Iterable
from typing import Any

from id3kit.grow import MISSING, featureOf, size
from id3kit.learn.answers import EVERY_BRANCH, MAJORITY, Step, steps
from id3kit.learn.shape import Known, holdsMajority
from id3kit.prune import Node
from id3kit.read.cases import Cases
from id3kit.read.schema import Schema
from id3kit.show.layout import conditionText
from id3kit.words import listing, plural, showCounts, showNumber, showWeight

THE_REST = 'the branch for "the rest"'
MOST_LINES = 40  # of a way that forks, which may go through the whole tree


def guessAt(step: Step, known: Known) -> str:
    """The step's own guess; or THE_REST, where CART answers "no" for a value that it never saw."""
    saysNo = step.answer is False and step.question[1:2] == ("==",) and not step.guess
    return THE_REST if saysNo and step.value not in known[step.question[0]] else step.guess


def pathLines(way: list[Step], known: Known) -> list[str]:
    """A line for each branch taken, and one for the training rows wherever the way ends."""
    lines = []
    classes = way[0].node.counts
    for step in way:
        node, forks, question, value, answer, _ = step
        indent = "  " * (forks + 1)
        guess = guessAt(step, known)
        remark = f"  (no branch of its own: {guess})" if guess else ""
        if guess == EVERY_BRANCH:
            part, whole = (showWeight(size(at.counts)) for at in (node.children[answer], node))
            remark = f"  (it is missing, so {part}/{whole} goes this way)"
        elif guess == THE_REST:
            question, answer = featureOf(question), value
        if question is not None:
            lines.append(indent + conditionText(question, answer, known) + remark)
        if node.counts and (question is None or guess == MAJORITY):
            counts = {kind: node.counts[kind] for kind in classes if kind in node.counts}
            lines.append(f"{indent}training rows here: {showCounts(counts)}")
    if len(lines) > MOST_LINES and any(step.forks for step in way):
        return [*lines[:MOST_LINES], f"  and {len(lines) - MOST_LINES} more lines of branches"]
    return lines


def guessNotes(root: Node, schema: Schema, cases: Cases) -> list[str]:
    ways = ((line, steps(root, schema.labels, row)) for line, row in cases.rows.items())
    return notesOnWays(((f"{cases.filename}, line {line}", way) for line, way in ways), schema)


def notesOnWays(ways: Iterable[tuple], schema: Schema) -> list[str]:
    """A note for each cause of guessing, from (a row's place, its steps)."""
    guesses: dict = {}
    for place, way in ways:
        for step in way:
            if guess := guessAt(step, schema.values):
                feature, value = featureOf(step.question), step.value
                if guess == MAJORITY and not holdsMajority(step.node.tree):
                    cause = guessCause(schema, feature, value)
                    raise ValueError(f"{place}: {cause}; save the tree with fallback=True")
                unseen = value != MISSING and value not in schema.values.get(feature, [value])
                key = guess, feature if unseen else value == MISSING
                guesses.setdefault(key, {}).setdefault(place, (feature, value))
    notes = []
    for (guess, _), places in guesses.items():
        place, (feature, value) = next(iter(places.items()))
        more = f"; {plural(len(places) - 1, 'more row')} like it" if len(places) > 1 else ""
        notes.append(f"{place}: {guessCause(schema, feature, value)}, so it took {guess}{more}")
    return notes


def guessCause(schema: Schema, feature: str, value: Any) -> str:
    if value == MISSING:
        return f"{feature} is missing, and the node has no branch for that"
    if feature not in schema.values or value in schema.values[feature]:
        shown = value if feature in schema.values else showNumber(value)
        return f"no training row with {feature} = {shown} reached that node"
    source = "is not named in the saved tree" if schema.bare else "was never seen in training"
    return f"{feature} = {value} {source} (known values: {listing(schema.values[feature])})"
