"""The way that a row takes through a tree, and where the tree has to guess."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from id3kit.grow import MISSING, answerTo, featureOf
from id3kit.read.cases import Cases
from id3kit.read.schema import Schema
from id3kit.shape import holdsMajority
from id3kit.words import listing, plural, showNumber

MAJORITY, THE_REST = "the node's majority", 'the branch for "the rest"'


class Step(NamedTuple):
    tree: dict
    question: Any
    value: Any
    guess: str  # MAJORITY, THE_REST or ''


def steps(tree: Any, labels: list, row: list, known: dict) -> Iterator[Step]:
    while isinstance(tree, dict):
        [(question, branches)] = tree.items()
        feature = featureOf(question)
        value = row[labels.index(feature)]
        side = answerTo(question, value)
        unseen = side is False and question[1:2] == ("==",) and value not in known[feature]
        guess = MAJORITY if side not in branches else THE_REST if unseen else ""
        yield Step(tree, question, value, guess)
        tree = branches.get(side)


def guessNotes(tree: Any, schema: Schema, cases: Cases) -> list[str]:
    """A note for each cause of guessing. Line 0 is the case of --classify."""
    guesses: dict = {}
    for line, row in cases.rows.items():
        for subtree, question, value, guess in steps(tree, schema.labels, row, schema.values):
            if guess:
                feature = featureOf(question)
                place = f"{cases.filename}, line {line}" if line else cases.filename
                if guess == MAJORITY and not holdsMajority(subtree):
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
