"""ID3 with thresholds, C4.5 and CART: one recursion, three ways to choose. This file works alone.

dataSet   a list of rows, each with its class last. Text is a category, a number is cut at a
          threshold, and '?' is a missing value. `labels` are the names of the features.
rows      a list of (row, weight). A row weighs 1, until a missing value spreads it over branches.
counts    {class: weight}. A class is called `kind`, since Python reserves the word "class".
table     {answer: counts}: how a question parts the rows, as you would tally it by hand.
question  a feature, with a branch for each value; or (feature, '<=', x) or (feature, '==', x),
          with the branches True and False.
tree      a class, or {question: {answer: tree, ..., None: the node's majority class}}. The
          None branch is for a value that no training row brought to the node.
"""

from decimal import Decimal
from math import inf, log2
from typing import Any, Callable, Collection, Iterable, Iterator, NamedTuple

MISSING = "?"
NOISE = 1e-12  # figures this close are equal, so that rounding settles no tie
DEPTH_LIMIT = 200  # Python's recursion has a limit too, and printing or saving must stay within it


# 1. Counting.


def size(counts: dict) -> float:
    """|D|, the weight of all the classes."""
    return sum(counts.values())


def classCounts(rows: list) -> dict:
    """{class: weight}, in the order that the classes are first seen."""
    counts: dict = {}
    for row, weight in rows:
        counts[row[-1]] = counts.get(row[-1], 0) + weight
    return counts


def valueTable(rows: Iterable, axis: int) -> dict:
    """{value: counts} for the feature in column `axis`."""
    table: dict = {}
    for row, weight in rows:
        counts = table.setdefault(row[axis], {})
        counts[row[-1]] = counts.get(row[-1], 0) + weight
    return table


def addUp(parts: Iterable) -> dict:
    """The counts of several branches together."""
    total: dict = {}
    for counts in parts:
        for kind in counts:
            total[kind] = total.get(kind, 0) + counts[kind]
    return total


def winners(candidates: Iterable, scoreOf: Callable) -> list:
    """The candidate with the highest score, followed by any that tie with it."""
    scored = [(scoreOf(candidate), candidate) for candidate in candidates]
    highest = max([score for score, _ in scored], default=0)
    least = highest - NOISE * max(1, abs(highest))  # rounding errors grow with the score
    return [candidate for score, candidate in scored if score >= least]


# 2. How good is a question?


def entropy(weights: Collection) -> float:
    """Ent(D) = -sum of p * log2(p), where p is a class's share. Each class has one weight.

    >>> entropy([5, 5]), entropy([10])
    (1.0, 0.0)
    """
    total, bits = sum(weights), 0.0
    for weight in weights:
        if weight > 0:
            share = weight / total
            bits -= share * log2(share)
    return bits


def gini(weights: Collection) -> float:
    """Gini(D) = 1 - sum of p * p: the chance that two rows, drawn at random, differ in class.

    >>> gini([5, 5]), gini([10])
    (0.5, 0.0)
    """
    total = sum(weights)
    return 1 - sum([(weight / total) * (weight / total) for weight in weights])


def remainder(table: dict, impurity: Callable) -> float:
    """Sum of |D_v|/|D| * impurity(D_v): the conditional entropy, or with gini the Gini index.

    >>> remainder({"a": {"yes": 1, "no": 1}, "b": {"no": 2}}, entropy)
    0.5
    """
    total = weighted = 0.0
    for counts in table.values():
        weight = sum(counts.values())
        total += weight
        if len(counts) > 1:  # a branch with one class has no impurity
            weighted += weight * impurity(counts.values())
    return weighted / total


def gain(table: dict, absent: float, impurity: Callable) -> float:
    """Gain = rho * (impurity - remainder). Rho is 1, unless rows are `absent` for lack of a value.

    >>> gain({"a": {"yes": 2}, "b": {"no": 2}}, 1, entropy)  # 4 of 5 rows have the value
    0.8
    """
    known = addUp(table.values())
    rho = size(known) / (size(known) + absent)
    return rho * (impurity(known.values()) - remainder(table, impurity))


class Split(NamedTuple):
    """A question that a node could ask."""

    question: Any
    table: dict
    gain: float
    absent: float  # the weight of the rows that lack the value, and so are not in the table


def intrinsicValue(split: Split) -> float:
    """IV, or split information: the entropy of the branch sizes. Absent rows count as a branch."""
    sizes = [size(counts) for counts in split.table.values()]
    return entropy(sizes + [split.absent])


def gainRatio(split: Split) -> float:
    """Gain ratio = gain / IV, which holds back a question with many small branches.

    >>> gainRatio(Split("f", {"a": {"y": 1}, "b": {"y": 1}, "c": {"n": 1}, "d": {"n": 1}}, 1, 0))
    0.5
    """
    return split.gain / intrinsicValue(split)


# 3. What can one feature ask?


def twoWayTable(chosen: dict, counts: dict) -> dict:
    """The chosen part of the counts answers True, and the rest False."""
    rest = {}
    for kind, weight in counts.items():
        remaining = weight - chosen.get(kind, 0)
        if remaining > NOISE * weight:  # fractions leave a rounding error in place of 0
            rest[kind] = remaining
    return {True: chosen, False: rest}


def cutsOf(table: dict, counts: dict) -> Iterator:
    """For each two neighbouring values, give that pair and the table of a cut between them."""
    values = sorted(table)
    below: dict = {}
    for low, high in zip(values, values[1:]):
        below = addUp([below, table[low]])
        yield (low, high), twoWayTable(below, counts)


def midpoint(low: Any, high: Any) -> float:
    """The threshold between two values as one would write it: 0.2045, not 0.20450000000000002."""
    middle = float((Decimal(str(low)) + Decimal(str(high))) / 2)
    return middle if low <= middle < high else low  # two floats may have none between them


def purest(candidates: Iterable, impurity: Callable) -> list:
    """Of (name, table) pairs, those whose table leaves the least impurity."""
    return winners(candidates, lambda candidate: -remainder(candidate[1], impurity))


def findSplits(rows: list, labels: list, impurity: Callable, binary: bool = False) -> list:
    """Each feature's best question, judged on the rows that have a value for it."""
    splits = []
    for axis, feature in enumerate(labels):
        table = valueTable(rows, axis)
        absent = size(table.pop(MISSING, {}))
        if len(table) < 2:  # one value splits nothing
            continue
        question, counts = feature, addUp(table.values())
        if not any(isinstance(value, (str, bool)) for value in table):  # numbers: the best cut
            (low, high), table = purest(cutsOf(table, counts), impurity)[0]  # the first of a tie
            question = (feature, "<=", midpoint(low, high))
        elif binary:  # the best value against the rest
            candidates = [(value, twoWayTable(table[value], counts)) for value in table]
            value, table = purest(candidates, impurity)[0]
            question = (feature, "==", value)
        splits.append(Split(question, table, gain(table, absent, impurity), absent))
    return splits


# 4. Which question is best? Each gives a list: several if they tie, or none if there is none.


def highestGain(splits: Iterable) -> list:
    """The rule of ID3 and of CART."""
    return winners(splits, lambda split: split.gain)


def averageGain(splits: list) -> float:
    """The mean gain of the questions at a node."""
    return sum(split.gain for split in splits) / len(splits) if splits else 0


def contenders(splits: list, least: float) -> list:
    """The questions that gain at least so much."""
    return [split for split in splits if split.gain >= least - NOISE]


def highestGainRatio(splits: list) -> list:
    """C4.5's rule. Only questions with at least the average gain compete: a tiny IV flatters."""
    return winners(contenders(splits, averageGain(splits)), gainRatio)


def chooseID3(rows: list, labels: list) -> list:
    """A branch for each value, by information gain."""
    return highestGain(findSplits(rows, labels, entropy))


def chooseC45(rows: list, labels: list) -> list:
    """The same questions, by gain ratio."""
    return highestGainRatio(findSplits(rows, labels, entropy))


def chooseCART(rows: list, labels: list) -> list:
    """Two-way questions, by the lowest Gini index, which is the highest gain in Gini."""
    return highestGain(findSplits(rows, labels, gini, binary=True))


# 5. Split on it, and do the same again in each branch.


def featureOf(question: Any) -> Any:
    """'density', for 'density' and for ('density', '<=', 0.38)."""
    return question[0] if isinstance(question, tuple) else question


def answerTo(question: Any, value: Any) -> Any:
    """The branch that a value takes, or '?'."""
    if not isinstance(question, tuple) or value == MISSING:
        return value
    _, test, operand = question
    return value <= operand if test == "<=" else value == operand


def splitRows(rows: list, labels: list, question: Any, sizes: dict) -> dict:
    """{answer: rows}. A row with no branch joins them all, by their `sizes`: {answer: weight}.

    >>> splitRows([(["a", "yes"], 1), (["?", "no"], 1)], ["f"], "f", {"a": 1, "b": 3})["a"]
    [(['a', 'yes'], 1), (['?', 'no'], 0.25)]
    """
    axis, total = labels.index(featureOf(question)), size(sizes)
    groups: dict = {answer: [] for answer in sizes}
    for row, weight in rows:
        answer = answerTo(question, row[axis])
        if answer in groups:
            groups[answer].append((row, weight))
        else:
            for branch in groups:
                groups[branch].append((row, weight * (sizes[branch] / total)))
    return groups


def growNode(rows: list, labels: list, choose: Callable, maxDepth: float, depth: int = 0) -> Any:
    """tree(D) = {best question: {answer: tree(its rows), ..., None: majority}}, or else a leaf."""
    counts = classCounts(rows)
    majority = winners(counts, counts.get)[0]
    if len(counts) == 1 or depth >= maxDepth or size(counts) < 1 - NOISE:
        return majority  # one class, or deep enough, or less than one row's weight
    best = choose(rows, labels)
    if not best:  # no feature tells these rows apart
        return majority
    if depth == DEPTH_LIMIT:
        raise ValueError(f"the tree passes the limit of {depth} levels: set maxDepth")
    split = best[0]  # a tie goes to the leftmost column
    sizes = {answer: size(part) for answer, part in split.table.items()}
    branches = {}
    for answer, group in splitRows(rows, labels, split.question, sizes).items():
        branches[answer] = growNode(group, labels, choose, maxDepth, depth + 1)
    return {split.question: {**branches, None: majority}}


def withWeights(dataSet: list, weights: Any = None) -> list:
    """Each row beside its weight. The lightest is made to weigh 1, as growNode stops below that."""
    if weights is None:
        return [(row, 1) for row in dataSet]
    total = sum(weights)
    if len(weights) != len(dataSet) or min(weights) < 0 or not 0 < total < inf:
        raise ValueError("each row needs a weight of 0 or more, and not all can be 0")
    rows = [(row, weight) for row, weight in zip(dataSet, weights) if weight / total > NOISE]
    lightest = min(weight for _, weight in rows)
    return [(row, weight / lightest) for row, weight in rows]


def buildTree(
    dataSet: list, labels: list, choose: Callable, maxDepth: float = inf, weights: Any = None
) -> Any:
    """The unpruned tree, by chooseID3, chooseC45, chooseCART or a rule of your own."""
    checkRows(dataSet, labels)
    for label, column in zip(labels, zip(*dataSet)):
        if len({isinstance(value, str) for value in column if value != MISSING}) > 1:
            raise ValueError(f"{label} holds both text and numbers: write '?' for a missing value")
    return growNode(withWeights(dataSet, weights), list(labels), choose, maxDepth)


# 6. Use the tree.


def classify(tree: Any, labels: list, row: list) -> Any:
    """The class of one row. A value with no branch, '?' too, gets its node's majority."""
    if not isinstance(tree, dict):
        return tree
    [(question, branches)] = tree.items()  # a node has exactly one key
    feature = featureOf(question)
    value = row[labels.index(feature)]
    if len(row) < len(labels) or value is None or value != value:  # only NaN differs from itself
        raise ValueError(f"{row} lacks a value, or holds None or NaN: write '?' for a missing one")
    answer = answerTo(question, value)
    if answer not in branches and None not in branches:  # a tree as the books print it
        cause = f"no branch for {feature} = {value!r}, only for {list(branches)}"
        raise ValueError(f"{cause}; createTree with fallback=True would guess")
    return classify(branches[answer if answer in branches else None], labels, row)


def accuracy(tree: Any, dataSet: list, labels: list) -> float:
    """The share of the rows that the tree gets right."""
    checkRows(dataSet, labels)
    return sum(classify(tree, labels, row) == row[-1] for row in dataSet) / len(dataSet)


def printTree(tree: Any, indent: str = "") -> None:
    """One line for each branch and each leaf."""
    if not isinstance(tree, dict):
        print(f"{indent}-> {tree}")
        return
    [(question, branches)] = tree.items()
    text = " ".join(map(str, question)) if isinstance(question, tuple) else question
    for answer, subtree in branches.items():
        if answer is not None:
            print(f"{indent}{text}: {answer}")
            printTree(subtree, indent + "    ")


def checkRows(dataSet: list, labels: Any = None) -> None:
    """Refuse rows that would quietly give a wrong tree. It can go, with the lines that call it."""
    if hasattr(dataSet, "shape"):  # a DataFrame or an array
        advice = "frame.astype(object).fillna('?').values.tolist(), or array.tolist()"
        raise ValueError(f"dataSet must be a list of rows: pass {advice}")
    if len(dataSet) == 0:
        raise ValueError("the data set has no rows")
    width = len(dataSet[0])
    for number, row in enumerate(dataSet, 1):
        if len(row) != width:
            raise ValueError(f"unequal lengths: row {number} has {len(row)} cells, not {width}")
    if labels is None:
        return
    if len(labels) != width - 1:
        raise ValueError(f"{len(labels)} labels for {width - 1} features (the class has no label)")
    if len(set(labels)) < len(labels):
        raise ValueError(f"the label {max(labels, key=list(labels).count)!r} is repeated")
    if any(value is None or value != value for value in set().union(*dataSet)):
        raise ValueError("None and NaN cannot be values: write '?' for a missing one")
    names = [(axis, label) for axis, label in enumerate(labels) if dataSet[0][axis] == label]
    recur = any(row[axis] == label for axis, label in names for row in dataSet[1:])
    if len(names) > len(labels) / 2 and len(dataSet) > 1 and not recur:
        raise ValueError("the first row is a header, which repeats labels: pass dataSet[1:]")
