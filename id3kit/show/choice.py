"""The end of a node's working: why its question won, and how a tie could go the other way."""

from collections.abc import Iterator

from id3kit import grow
from id3kit.grow import Split, featureOf
from id3kit.learn.learners import bestSplits
from id3kit.learn.shape import Known
from id3kit.learn.splits import allowedSplits
from id3kit.learn.weka import IN_WORDS, Rules, contest
from id3kit.show.candidates import Sheet, cutsAt, impurityName, tallyAt
from id3kit.show.layout import Box, conditionText
from id3kit.words import asOption, decimals, listing, showNumber, showValue


def choiceLines(box: Box, splits: list[Split], ties: list[list], sheet: Sheet) -> list[str]:
    """`ties` has the bestSplits of each question from the root down to this box."""
    labels, settings, known, _, _ = sheet
    best = ties[-1][0]
    names = [nameOf(split, known) for split in ties[-1]]
    lines = []
    reason = f"the highest gain, {decimals(best.gain)}"
    if settings.algorithm == "c45":
        rules = settings.rules
        average, allowed = contest(splits, rules)
        bar = decimals(average) + (f", less {rules.margin}" if rules.margin else "")
        if aside := [split.question for split in splits if split.question in rules.manyValued]:
            bar += f" (not counting {listing(aside)})"
        allowedNames = listing(featureOf(split.question) for split in allowed)
        lines = [f"  At least the average gain, {bar}: {allowedNames}."]
        reason = f"the highest gain ratio of those, {decimals(grow.gainRatio(best))}"
    elif settings.algorithm == "cart":
        weighted = decimals(grow.remainder(best.table, settings.impurity))
        reason += f" (weighted {impurityName(settings)} {weighted})"
    lines.append(f"  Ask {names[0]}: {reason}.")
    feature = featureOf(best.question)
    if feature in settings.numeric and (cuts := tiedCuts(box, feature, sheet)):
        lines.append(f"  A tie with the cut at {listing(cuts)}: the lowest threshold wins.")
    axes = [[labels.index(featureOf(split.question)) for split in tied] for tied in ties]
    if len(names) > 1:
        rule = ", and in it the value seen first" if axes[-1][1] == axes[-1][0] else ""
        lines.append(f"  A tie between {listing(names)}: the leftmost column wins{rule}.")
    rivals = list(dict.fromkeys(axes[-1]))[1:6]
    return lines + [otherSideLine(rival, axes, labels) for rival in rivals]


def nameOf(split: Split, known: Known) -> str:
    twoWay = isinstance(split.question, tuple)
    return conditionText(split.question, True, known) if twoWay else showValue(split.question)


def wekaLines(splits: list[Split], sheet: Sheet) -> Iterator[str]:
    """A line for each of J48's rules without which this node would do something else."""
    labels, settings, known, _, rows = sheet
    asked = [nameOf(split, known) for split in bestSplits(splits, settings)[:1]]
    for field, off in Rules()._asdict().items():
        without = settings._replace(rules=settings.rules._replace(**{field: off}))
        others = splits if field != "sideShare" else allowedSplits(rows, labels, without, True)
        other = [nameOf(split, known) for split in bestSplits(others, without)[:1]]
        if other != asked:
            instead = f"ask {other[0]}" if other else "be a leaf"
            yield f"  J48's rule decided: {IN_WORDS[field]}. Without it, the node would {instead}."


def tiedCuts(box: Box, feature: str, sheet: Sheet) -> list[str]:
    """The higher thresholds that gain as much as the one that was asked."""
    cuts = cutsAt(tallyAt(box, feature, sheet), sheet.settings)
    tied = grow.purest(cuts, sheet.settings.impurity)
    return [showNumber(grow.midpoint(low, high)) for (low, high), _ in tied[1:]]


def otherSideLine(rival: int, ties: list[list[int]], labels: list[str]) -> str:
    """The order of features that gives the last tie to `rival` and leaves those above alone."""
    front = {rival}  # the rival, and each feature that must stay ahead of one in here
    for tied in sorted(ties[:-1], reverse=True):
        if not front.isdisjoint(tied):
            front.add(tied[0])
    start = f"    For {showValue(labels[rival])} instead"
    if not front.isdisjoint(set(ties[-1]) - {rival}):
        return f"{start}, a tie higher up must change first: no order changes only this one."
    order = sorted(range(len(labels)), key=lambda axis: axis not in front)
    return f"{start}: --features {asOption(labels[axis] for axis in order)}"
