"""ID3 decision trees, under the names of Machine Learning in Action, chapter 3.

dataSet   a list of rows. A row holds its feature values and, last, its class.
          In the formulas it is D, |D| is its size, and D_v are its rows that have the value v.
labels    the names of the features (not the classes).
tree      a bare class, which is a leaf, or {feature: {value: tree}}.

No function changes its arguments. To grow trees in your own program, copy from here to the
end of createTree. To take a single function, see "Paste with" in its docstring.
"""

import io
import os
import pickle
from collections import Counter
from collections.abc import Callable, Collection
from math import log2
from typing import Any, Optional


def createDataSet() -> tuple[list, list]:
    """The book's five animals and their two features. The class says whether it is a fish.

    Paste with: nothing.

    >>> dataSet, labels = createDataSet()
    >>> dataSet[0], labels
    ([1, 1, 'yes'], ['no surfacing', 'flippers'])
    """
    dataSet = [[1, 1, "yes"], [1, 1, "yes"], [1, 0, "no"], [0, 1, "no"], [0, 1, "no"]]
    return dataSet, ["no surfacing", "flippers"]


def checkDataSet(dataSet: list, labels: Optional[list] = None) -> None:
    """Refuse rows that would quietly give a wrong tree; with `labels`, names and values too.

    This is no part of ID3: skip it on a first reading.

    Paste with: the imports.
    """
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
    for label, count in Counter(labels).items():
        if count > 1:
            raise ValueError(f"the label {label!r} is repeated")
    for value in set().union(*dataSet):  # each different value, once
        if value is None or value != value:  # only NaN differs from itself
            raise ValueError("None and NaN cannot be values: write '?' for a missing one")


# 1. How mixed are the classes?


def entropy(counts: Collection[float]) -> float:
    """Ent = -sum of p * log2(p) = sum of p * log2(1/p), where p is a count's share of the total.

    Paste with: the imports.

    >>> entropy([5, 5]), entropy([10])
    (1.0, 0.0)
    """
    total = sum(counts)
    bits = 0.0
    for count in counts:
        if count > 0:
            bits += count / total * log2(total / count)
    return bits


def calcShannonEnt(dataSet: list) -> float:
    """Ent(D) = -sum of p * log2(p) over the classes: the entropy of the last column, in bits.

    Paste with: the imports, entropy, checkDataSet.

    >>> round(calcShannonEnt([["yes"], ["yes"], ["no"], ["no"], ["no"]]), 3)
    0.971
    """
    checkDataSet(dataSet)
    return entropy(Counter([row[-1] for row in dataSet]).values())


# 2. Which feature unmixes them best?


def splitDataSet(dataSet: list, axis: int, value: object) -> list:
    """D_v: new rows, those that have `value` in column `axis`, without that column.

    Paste with: nothing.

    >>> splitDataSet([[1, 1, "yes"], [1, 0, "no"], [0, 1, "no"]], 0, 1)
    [[1, 'yes'], [0, 'no']]
    """
    if dataSet and not 0 <= axis < len(dataSet[0]) - 1:
        raise ValueError(f"axis {axis} is not the index of a feature")
    return [[*row[:axis], *row[axis + 1 :]] for row in dataSet if row[axis] == value]


def countTable(dataSet: list, axis: int) -> dict:
    """The table that you would draw by hand for column `axis`: {value: {class: count}}.

    Paste with: nothing.

    >>> countTable([[1, "yes"], [1, "yes"], [1, "no"], [0, "no"]], 0)
    {1: {'yes': 2, 'no': 1}, 0: {'no': 1}}
    """
    table: dict = {}
    for row in dataSet:
        value, kind = row[axis], row[-1]  # kind is the class: Python reserves the word "class"
        if value not in table:
            table[value] = {}
        counts = table[value]
        counts[kind] = counts.get(kind, 0) + 1
    return table


def remainder(table: dict, impurity: Callable) -> float:
    """The impurity that remains after a split: sum of |D_v|/|D| * impurity(D_v).

    `table` is a countTable. With `entropy` as the impurity, this is the conditional entropy.

    Paste with: the imports. The example uses entropy.

    >>> remainder({1: {"yes": 1, "no": 1}, 0: {"no": 2}}, entropy)
    0.5
    """
    total = weighted = 0.0
    for counts in table.values():
        size = sum(counts.values())
        total += size
        if len(counts) > 1:  # a branch with one class has no impurity
            weighted += size * impurity(counts.values())
    return weighted / total


def winners(scores: dict) -> list:
    """The keys with the highest score, in order. Rounding noise must not settle a tie.

    Paste with: nothing.

    >>> winners({"a": 0.3, "b": 0.1 + 0.2, "c": 0.2})
    ['a', 'b']
    """
    best = max(scores.values())
    noise = 1e-12 * max(1, abs(best))
    return [key for key, score in scores.items() if score >= best - noise]


def chooseBestFeatureToSplit(dataSet: list) -> int:
    """The index of the feature with the highest Gain(D, a) = Ent(D) - sum |D_v|/|D| * Ent(D_v).

    A tie goes to the leftmost column. The result is -1 if no column tells any two rows apart.

    Paste with: the imports, entropy, calcShannonEnt, countTable, remainder, winners,
    checkDataSet.

    >>> chooseBestFeatureToSplit([["a", "p", "yes"], ["a", "q", "no"], ["b", "p", "yes"]])
    1
    """
    baseEntropy = calcShannonEnt(dataSet)
    gains = {}
    for axis in range(len(dataSet[0]) - 1):
        table = countTable(dataSet, axis)
        if len(table) > 1:  # a column with one value would split nothing
            gains[axis] = baseEntropy - remainder(table, entropy)
    return winners(gains)[0] if gains else -1


# 3. Split on that feature, and do the same again in each branch.


def majorityCnt(classList: list) -> object:
    """The class c with the highest count(c). A tie goes to the class seen first.

    Paste with: nothing.

    >>> majorityCnt(["yes", "no", "no"])
    'no'
    """
    if len(classList) == 0:
        raise ValueError("there are no rows to vote")
    votes: dict = {}
    for vote in classList:
        votes[vote] = votes.get(vote, 0) + 1
    return max(votes, key=lambda vote: votes[vote])


def createTree(
    dataSet: list, labels: list, fallback: bool = False, choose: Any = None, depth: int = 0
) -> Any:
    """ID3: tree(D) = {best feature: {v: tree(D_v) for each of its values v}}, or else a leaf.

    `labels` are the feature names. With fallback=True each node gets one more branch, None,
    that holds its majority class, for the values that no row brought there.

    Plain ID3 leaves out `choose` and `depth`. C4.5 and CART (id3kit/grow.py) pass a `choose`
    function that picks the column in its place, and may add a column, such as "x <= 3?", to pick.

    Paste with: the imports, entropy, calcShannonEnt, splitDataSet, countTable, remainder,
    winners, chooseBestFeatureToSplit, majorityCnt, checkDataSet. That is all of the above.

    >>> createTree([[1, 1, "yes"], [1, 0, "no"], [0, 1, "no"]], ["no surfacing", "flippers"])
    {'no surfacing': {1: {'flippers': {1: 'yes', 0: 'no'}}, 0: 'no'}}
    """
    if depth == 0:
        checkDataSet(dataSet, labels)
    classList = [row[-1] for row in dataSet]
    if len(set(classList)) == 1:  # all the rows agree
        return classList[0]
    if choose is None:
        bestFeat, majority = chooseBestFeatureToSplit(dataSet), majorityCnt(classList)
    else:  # not ID3
        bestFeat, majority, dataSet, labels = choose(dataSet, labels, depth)
    if bestFeat == -1:  # nothing is left to ask
        return majority
    rowsByValue: dict = {}  # grouped first, so that each split below reads only its own rows
    for row in dataSet:
        rowsByValue.setdefault(row[bestFeat], []).append(row)
    subLabels = [*labels[:bestFeat], *labels[bestFeat + 1 :]]
    branches = {}
    for value, rows in rowsByValue.items():
        subset = splitDataSet(rows, bestFeat, value)
        branches[value] = createTree(subset, subLabels, fallback, choose, depth + 1)
    if fallback:
        branches[None] = majority
    return {labels[bestFeat]: branches}


# 4. Use the tree.


def answer(question: object, value: object) -> object:
    """The branch that a value takes. In ID3 a question is a feature, and the answer its value.

    C4.5 and CART also ask (feature, '<=', x) or (feature, '==', x). Those have the branches True
    and False, and '?' for a missing value.

    Paste with: nothing.

    >>> answer("texture", "clear"), answer(("density", "<=", 0.38), 0.7)
    ('clear', False)
    """
    if value is None or value != value:  # None or NaN
        raise ValueError("None and NaN cannot be values: write '?' for a missing one")
    if not isinstance(question, tuple) or value == "?":
        return value
    _, test, operand = question
    return value <= operand if test == "<=" else value == operand


def classify(inputTree: Any, featLabels: list, testVec: list) -> Any:
    """The class of one row: from the root, follow the row's own values down to a leaf.

    `featLabels` are the feature names, in the order of the values in `testVec`.

    Paste with: the imports, answer.

    >>> classify({"flippers": {1: "yes", 0: "no"}}, ["no surfacing", "flippers"], [1, 0])
    'no'
    """
    if len(testVec) < len(featLabels):
        raise ValueError(f"the test row is short: {len(testVec)} of {len(featLabels)} values")
    while isinstance(inputTree, dict):
        question = next(iter(inputTree))  # a node's only key; Python 2 wrote keys()[0]
        branches = inputTree[question]
        feature = question[0] if isinstance(question, tuple) else question
        if featLabels.count(feature) != 1:
            raise ValueError(f"the label {feature!r} is missing from featLabels, or repeated")
        value = testVec[featLabels.index(feature)]
        branch = answer(question, value)
        if branch not in branches and None not in branches:
            cause = f"no branch for {feature} = {value!r}, only for {list(branches)}"
            raise ValueError(f"{cause}; fallback=True would guess")
        inputTree = branches[branch if branch in branches else None]  # None: the node's majority
    return inputTree


# 5. Keep the tree.


def storeTree(inputTree: Any, filename: str) -> None:
    """Save a tree with pickle. The old file stays whole until the new one is known to open.

    Paste with: the imports, grabTree.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     storeTree({"flippers": {1: "yes", 0: "no"}}, folder + "/fish.pkl")
    ...     os.listdir(folder)
    ['fish.pkl']
    """
    draft = f"{filename}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            pickle.dump(inputTree, file, protocol=4)
        grabTree(draft)
        os.replace(draft, filename)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def grabTree(filename: str) -> Any:
    """Load a tree that storeTree saved, here or in the book's Python 2. It runs no code.

    Paste with: the imports. The example uses storeTree.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     storeTree({"flippers": {1: "yes", 0: "no"}}, folder + "/fish.pkl")
    ...     grabTree(folder + "/fish.pkl")
    {'flippers': {1: 'yes', 0: 'no'}}
    """

    class DataOnly(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:  # a pickle's only way to run code
            raise pickle.UnpicklingError(f"it names {module}.{name}")

    with open(filename, "rb") as file:
        data = file.read()
    if data.startswith(b"(d"):  # the book saves as text, so Windows changed the line ends
        data = data.replace(b"\r\n", b"\n")
    try:
        return DataOnly(io.BytesIO(data), encoding="utf-8").load()
    except Exception as error:  # damaged bytes can raise nearly anything
        raise ValueError(f"not a pickled tree of builtin values ({error})") from error
