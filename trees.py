"""ID3 decision trees, under the names of Machine Learning in Action, chapter 3.

In the formulas D is the dataSet, |D| is its size, and D_v are its rows that have the value v.
`labels` are the names of the features, not the classes.

No function changes its arguments. This file works when copied alone. To take less, copy the
imports, one function, and whatever the "Paste with" line of its docstring names.
"""

import io
import os
import pickle
from math import inf, log2
from typing import Any

type Row = list[Any]  # the value of each feature and, last, the class
type DataSet = list[Row]
type Tree = Any  # a bare class, which is a leaf, or {feature: {value: tree}}


def createDataSet() -> tuple[DataSet, list[str]]:
    """The book's five animals and their two features. The class says whether it is a fish.

    >>> dataSet, labels = createDataSet()
    >>> dataSet[0], labels
    ([1, 1, 'yes'], ['no surfacing', 'flippers'])
    """
    dataSet: DataSet = [[1, 1, "yes"], [1, 1, "yes"], [1, 0, "no"], [0, 1, "no"], [0, 1, "no"]]
    labels = ["no surfacing", "flippers"]
    return dataSet, labels


# 1. How mixed are the classes?


def calcShannonEnt(dataSet: DataSet) -> float:
    """Ent(D) = -sum of p * log2(p), where p is a class's share of the rows: entropy, in bits.

    >>> calcShannonEnt([["yes"], ["yes"], ["no"], ["no"], ["no"]])
    0.9709505944546686
    """
    if hasattr(dataSet, "columns"):  # a loop over a DataFrame would give its names, not its rows
        raise ValueError("dataSet must be a list of rows: pass frame.values.tolist()")
    classCounts: dict[Any, int] = {}
    for row in dataSet:
        kind = row[-1]  # its class: Python reserves the word "class"
        classCounts[kind] = classCounts.get(kind, 0) + 1
    shannonEnt = 0.0
    for count in classCounts.values():
        prob = count / len(dataSet)
        shannonEnt -= prob * log2(prob)
    return shannonEnt


# 2. Which feature unmixes them best?


def splitDataSet(dataSet: DataSet, axis: int, value: Any) -> DataSet:
    """D_v: new rows, those that have `value` in column `axis`, without that column.

    >>> splitDataSet([[1, 1, "yes"], [1, 0, "no"], [0, 1, "no"]], 0, 1)
    [[1, 'yes'], [0, 'no']]
    """
    if len(dataSet) > 0 and not 0 <= axis < len(dataSet[0]) - 1:
        raise ValueError(f"axis {axis} is not the index of a feature")
    subset = []
    for row in dataSet:
        if row[axis] == value:
            reducedRow = list(row)  # a copy, so that the caller's row stays whole
            del reducedRow[axis]
            subset.append(reducedRow)
    return subset


def groupByValue(dataSet: DataSet, axis: int) -> dict[Any, DataSet]:
    """{v: the rows that have v in column `axis`}, for all the values in one pass.

    >>> groupByValue([[1, "yes"], [0, "no"], [1, "no"]], 0)
    {1: [[1, 'yes'], [1, 'no']], 0: [[0, 'no']]}
    """
    groups: dict[Any, DataSet] = {}
    for row in dataSet:
        value = row[axis]
        if value in groups:
            groups[value].append(row)
        else:
            groups[value] = [row]
    return groups


def calcConditionalEnt(dataSet: DataSet, axis: int) -> float:
    """Ent(D | a) = sum of |D_v|/|D| * Ent(D_v): the entropy that remains once a is known.

    Paste with: calcShannonEnt, groupByValue.

    >>> calcConditionalEnt([[1, "yes"], [1, "no"], [0, "no"], [0, "no"]], 0)
    0.5
    """
    if not 0 <= axis < len(dataSet[0]) - 1:
        raise ValueError(f"axis {axis} is not the index of a feature")
    newEntropy = 0.0
    for subset in groupByValue(dataSet, axis).values():
        prob = len(subset) / len(dataSet)
        newEntropy += prob * calcShannonEnt(subset)
    return newEntropy


def calcInfoGain(dataSet: DataSet, axis: int) -> float:
    """Gain(D, a) = Ent(D) - Ent(D | a), for looking at one feature.

    The next function does this subtraction itself, so as to work out Ent(D) only once.

    Paste with: calcShannonEnt, groupByValue, calcConditionalEnt.

    >>> round(calcInfoGain([[1, "yes"], [1, "no"], [0, "no"], [0, "no"]], 0), 3)
    0.311
    """
    return calcShannonEnt(dataSet) - calcConditionalEnt(dataSet, axis)


def chooseBestFeatureToSplit(dataSet: DataSet) -> int:
    """The index of the feature with the highest information gain, Ent(D) - Ent(D | a).

    A tie goes to the leftmost column. The result is -1 if no column tells any two rows apart.

    Paste with: calcShannonEnt, groupByValue, calcConditionalEnt.

    >>> chooseBestFeatureToSplit([["a", "p", "yes"], ["a", "q", "no"], ["b", "p", "yes"]])
    1
    """
    baseEntropy = calcShannonEnt(dataSet)
    bestInfoGain = -inf  # not the book's 0: a feature with no gain may open the way for another
    bestFeature = -1
    for axis in range(len(dataSet[0]) - 1):
        infoGain = baseEntropy - calcConditionalEnt(dataSet, axis)
        if infoGain > bestInfoGain + 1e-12:  # better by more than rounding noise
            uniqueVals = {row[axis] for row in dataSet}
            if len(uniqueVals) > 1:  # a column with one value would split nothing
                bestInfoGain = infoGain
                bestFeature = axis
    return bestFeature


# 3. Split on that feature, and do the same again in each branch.


def majorityCnt(classList: list[Any]) -> Any:
    """The class with the most votes. A tie goes to the class seen first.

    >>> majorityCnt(["yes", "no", "no"])
    'no'
    """
    if len(classList) == 0:
        raise ValueError("there are no rows to vote")
    classCounts: dict[Any, int] = {}
    for vote in classList:
        classCounts[vote] = classCounts.get(vote, 0) + 1
    return max(classCounts, key=lambda vote: classCounts[vote])


def createTree(
    dataSet: DataSet, labels: list[str], fallback: bool = False, *, check: bool = True
) -> Tree:
    """ID3: tree(D) = {best feature: {v: tree(D_v) for each of its values v}}, or else a leaf.

    `labels` are the feature names. Every value is a category, a number too: for thresholds,
    see buildTree in id3kit/grow.py. With fallback=True each node gets one more branch, None,
    that holds its majority class, for the values that no row brought there.

    Paste with: calcShannonEnt, splitDataSet, groupByValue, calcConditionalEnt,
    chooseBestFeatureToSplit, majorityCnt, checkDataSet.

    >>> createTree([[1, 1, "yes"], [1, 0, "no"], [0, 1, "no"]], ["no surfacing", "flippers"])
    {'no surfacing': {1: {'flippers': {1: 'yes', 0: 'no'}}, 0: 'no'}}
    """
    if check:  # only the whole table needs it, not its subsets
        checkDataSet(dataSet, labels)
    classList = [row[-1] for row in dataSet]
    if classList.count(classList[0]) == len(classList):  # all the rows agree
        return classList[0]
    bestFeat = chooseBestFeatureToSplit(dataSet)
    if bestFeat == -1:  # nothing is left to ask
        return majorityCnt(classList)
    subLabels = list(labels)  # a copy: the book deletes from the caller's list
    bestFeatLabel = subLabels.pop(bestFeat)
    branches = {}
    for value, rows in groupByValue(dataSet, bestFeat).items():
        subset = splitDataSet(rows, bestFeat, value)
        branches[value] = createTree(subset, subLabels, fallback, check=False)
    if fallback:
        branches[None] = majorityCnt(classList)
    return {bestFeatLabel: branches}


# 4. Use the tree.


def classify(inputTree: Tree, featLabels: list[str], testVec: Row) -> Any:
    """The class of one row: take the branch for its value, and ask the subtree there.

    `featLabels` are the feature names, in the order of the values in `testVec`. In ID3 a question
    is a feature. id3kit/grow.py also asks (feature, '<=', x) and (feature, '==', x), which have
    the branches True and False, and '?' for a missing value.

    >>> classify({"flippers": {1: "yes", 0: "no"}}, ["no surfacing", "flippers"], [1, 0])
    'no'
    """
    if not isinstance(inputTree, dict):  # a leaf
        return inputTree
    question = next(iter(inputTree))  # a node's only key; Python 2 wrote keys()[0]
    branches = inputTree[question]
    feature = question[0] if isinstance(question, tuple) else question
    featLabels = list(featLabels)
    if featLabels.count(feature) != 1:
        raise ValueError(f"the label {feature!r} is missing from featLabels, or repeated")
    if len(testVec) < len(featLabels) or hasattr(testVec, "keys"):  # a dict or a pandas Series
        raise ValueError("testVec is too short, or not a list: pass [row[f] for f in featLabels]")
    value = testVec[featLabels.index(feature)]
    if value is None or value != value:  # only NaN differs from itself
        raise ValueError("None and NaN cannot be values: write '?' for a missing one")
    known = question[2:] if isinstance(question, tuple) else branches
    if value not in known:  # the number 2 is not the text '2', and would pass for a new value
        others = [other for other in known if other is not None]
        if str(value).removesuffix(".0") in map(str, others):
            raise ValueError(f"{feature} is {value!r}, but the tree has {others}")

    match question:
        case (_, "<=", threshold) if value != "?":
            answer = value <= threshold
        case (_, "==", chosen) if value != "?":
            answer = value == chosen
        case _:  # ID3's case, or a missing value
            answer = value
    if answer in branches:
        return classify(branches[answer], featLabels, testVec)
    if None in branches:  # the node's majority
        return branches[None]
    cause = f"no branch for {feature} = {value!r}, only for {list(branches)}"
    raise ValueError(f"{cause}; fallback=True would guess")


# 5. Keep the tree.


def storeTree(inputTree: Tree, filename: str) -> None:
    """Save a tree with pickle. The old file stays whole until the new one is known to open.

    Paste with: readPickle, replaceFile.
    """
    data = pickle.dumps(inputTree, protocol=4)
    try:
        readPickle(io.BufferedReader(io.BytesIO(data)))  # refuse now what grabTree would later
    except ValueError as error:
        advice = "grow it from plain text and numbers, such as array.tolist() gives"
        raise ValueError(f"cannot save this tree ({error.__cause__}): {advice}") from None
    replaceFile(filename, data)


def grabTree(filename: str) -> Tree:
    """Load a tree that storeTree saved, here or in the book's Python 2. It runs no code.

    Paste with: readPickle. The example uses storeTree.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     storeTree({"flippers": {1: "yes", 0: "no"}}, folder + "/fish.pkl")
    ...     grabTree(folder + "/fish.pkl")
    {'flippers': {1: 'yes', 0: 'no'}}
    """
    with open(filename, "rb") as file:
        return readPickle(file)


# The rest is no part of ID3: it guards against damaged files and bad rows.


def readPickle(file: Any) -> Any:
    """pickle.load, but only for builtin values, since a pickle of anything else can run code."""

    class DataOnly(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            raise pickle.UnpicklingError(f"it names {module}.{name}")

    start = file.peek(2)
    if not start.startswith((b"\x80", b"(d", b"}q", b"S'")):  # text can ask pickle for gigabytes
        raise ValueError("not a pickled tree")
    if start.startswith(b"(d"):  # the book saves as text, so Windows changed the line ends
        file = io.BytesIO(file.read().replace(b"\r\n", b"\n"))
    try:
        return DataOnly(file, encoding="utf-8").load()
    except Exception as error:  # damaged bytes can raise nearly anything
        raise ValueError(f"not a pickled tree of builtin values ({error})") from error


def replaceFile(filename: str, data: bytes) -> None:
    """Write a file whole or not at all, and keep its permissions and any link to it."""
    path = os.path.realpath(filename)
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            if os.path.exists(path):
                os.chmod(draft, os.stat(path).st_mode)
            file.write(data)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def checkDataSet(dataSet: DataSet, labels: list[str] | None = None) -> None:
    """Refuse rows that would quietly give a wrong tree; with `labels`, names and values too."""
    if hasattr(dataSet, "shape"):
        raise ValueError(
            "dataSet must be a list of rows: pass frame.astype(object).fillna('?').values.tolist() "
            "for a DataFrame, or array.tolist() for an array (with dtype=object if it holds text)"
        )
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
    if len(names) > len(labels) / 2 and len(dataSet) > 1:  # the first row repeats most labels
        recur = any(row[axis] == label for row in dataSet[1:] for axis, label in names)
        if not recur:
            raise ValueError("the first row is a header, which repeats labels: pass dataSet[1:]")


if __name__ == "__main__":
    fish, features = createDataSet()
    fishTree = createTree(fish, features)
    print(fishTree)
    print("Is an animal that need not surface, and has flippers, a fish?")
    print(classify(fishTree, features, [1, 1]))
