"""Growing ID3, C4.5 and CART trees, with thresholds, missing values and limits.

It needs trees.py and nothing else. Start at growNode, in part 6, or follow docs/lesson2.md.

rows       a list of (row, weight). A row weighs 1, until a missing value spreads it over branches.
counts     {class: weight}. A class is called `kind`, since Python reserves the word "class".
table      {answer: counts}: how a question parts the rows, as you would tally it by hand.
question   a feature, with a branch for each value; or (feature, '<=', x) or (feature, '==', x),
           with the branches True and False.
ladder     the counts of each value of a numeric feature, from the lowest value up.
cut        a place on a ladder, for a threshold. Cut k has k values below it.
"""

from collections import Counter, defaultdict
from decimal import Decimal
from math import inf, log2
from numbers import Integral, Real
from typing import Any, Callable, Collection, Iterable, Iterator, NamedTuple, Optional

from trees import checkDataSet

MISSING = "?"
NOISE = 1e-12  # figures this close are equal, so that rounding settles no tie
DEPTH_LIMIT = 200  # pickle and the drawing recurse, and must survive whatever is grown


class Options(NamedTuple):
    """The keywords of growTree."""

    algorithm: str = "id3"  # or 'c45' or 'cart'
    impurity: Any = None  # a name in IMPURITIES, or a function; by default the algorithm's own
    numeric: Any = None  # the features to cut at a threshold; by default, see isNumeric
    missing: str = "value"  # '?' is a value like any other; or 'spread' its rows over the branches
    maxDepth: Optional[int] = None  # at most so many questions on a path
    minRows: Optional[float] = None  # split only a node of this weight or more
    minGain: Optional[float] = None  # split only for a gain above this
    minLeaf: Optional[float] = None  # ask only what gives two branches of this weight or more
    thresholdPenalty: bool = False  # a threshold pays for having been picked from many


class Split(NamedTuple):
    """A question that a node could ask."""

    question: Any
    table: dict
    gain: float
    absent: float  # the weight that is left out of the table, for lack of a value


# 1. Impurity: how mixed are the classes?


def entropy(weights: Collection) -> float:
    """Ent = -sum of p * log2(p), where p is a class's share of the weight.

    >>> entropy([5, 5]), entropy([10])
    (1.0, 0.0)
    """
    total = sum(weights)
    bits = 0.0
    for weight in weights:
        if weight > 0:
            share = weight / total
            bits -= share * log2(share)
    return bits


def gini(weights: Collection) -> float:
    """Gini = 1 - sum of p * p: the chance that two rows, drawn at random, differ in class.

    >>> gini([5, 5]), gini([10])
    (0.5, 0.0)
    """
    total = sum(weights)
    same = 0.0
    for weight in weights:
        share = weight / total
        same += share * share
    return 1 - same


def errorRate(weights: Collection) -> float:
    """Error = 1 - the highest p: the share of the rows that a majority vote gets wrong.

    >>> errorRate([3, 1]), errorRate([10])
    (0.25, 0.0)
    """
    return 1 - max(weights) / sum(weights)


IMPURITIES = {"entropy": entropy, "gini": gini, "error": errorRate}
ALGORITHMS = {"id3": entropy, "c45": entropy, "cart": gini}  # each with its own impurity


# 2. Counting.


def withWeights(dataSet: list) -> list:
    """Each row beside its weight, which starts at 1."""
    return [(row, 1) for row in dataSet]


def classWeights(rows: list) -> dict:
    """{class: weight}, with the classes in the order that they are first seen.

    >>> classWeights([(["a", "yes"], 1), (["b", "no"], 1), (["?", "yes"], 0.5)])
    {'yes': 1.5, 'no': 1}
    """
    counts: dict = {}
    for row, weight in rows:
        kind = row[-1]
        counts[kind] = counts.get(kind, 0) + weight
    return counts


def weightTable(values: Iterable, classes: Iterable, weights: Iterable) -> dict:
    """{value: {class: weight}}, from a feature's column, the class column and the rows' weights.

    >>> weightTable(["a", "a", "b"], ["yes", "yes", "no"], [1, 0.5, 1])
    {'a': {'yes': 1.5}, 'b': {'no': 1}}
    """
    table: dict = {}
    for value, kind, weight in zip(values, classes, weights):
        counts = table.get(value)
        if counts is None:
            table[value] = {kind: weight}
        else:
            counts[kind] = counts.get(kind, 0) + weight
    return table


def countTable(dataSet: list, axis: int) -> dict:
    """The same for column `axis` of plain rows, to try by hand.

    >>> countTable([[1, "yes"], [1, "yes"], [1, "no"], [0, "no"]], 0)
    {1: {'yes': 2, 'no': 1}, 0: {'no': 1}}
    """
    if len(dataSet) > 0:
        checkDataSet(dataSet)
    values, classes = [row[axis] for row in dataSet], [row[-1] for row in dataSet]
    return weightTable(values, classes, [1] * len(dataSet))


def addUp(parts: Iterable) -> dict:
    """The counts of several branches together.

    >>> addUp([{"yes": 2, "no": 1}, {"no": 1}])
    {'yes': 2, 'no': 2}
    """
    total: dict = {}
    for counts in parts:
        for kind, weight in counts.items():
            total[kind] = total.get(kind, 0) + weight
    return total


def without(counts: dict, part: dict) -> dict:
    """The counts that are left when a part is taken away.

    >>> without({"yes": 2, "no": 2}, {"yes": 2, "no": 1})
    {'no': 1}
    """
    rest = {}
    for kind, weight in counts.items():
        left = weight - part.get(kind, 0)
        if left > 1e-9 * weight:  # fractions leave a rounding error in place of 0
            rest[kind] = left
    return rest


def exceeds(number: float, other: float) -> bool:
    """number > other, by more than rounding noise.

    >>> exceeds(0.1 + 0.2, 0.3), 0.1 + 0.2 > 0.3
    (False, True)
    """
    return number > other + NOISE


def winners(scores: dict) -> list:
    """The keys with the highest score, in order. The first of them wins the tie.

    >>> winners({"a": 0.3, "b": 0.1 + 0.2, "c": 0.2})
    ['a', 'b']
    """
    best = max(scores.values())
    enough = best - NOISE * max(1, abs(best))
    return [key for key, score in scores.items() if score >= enough]


# 3. How good is a question?


def remainder(table: dict, impurity: Callable) -> float:
    """The impurity that remains after a question: sum of |D_v|/|D| * impurity(D_v).

    With entropy it is the conditional entropy, and with gini the Gini index of the question.

    >>> remainder({1: {"yes": 1, "no": 1}, 0: {"no": 2}}, entropy)
    0.5
    """
    total = weighted = 0.0
    for counts in table.values():
        weights = counts.values()
        size = sum(weights)
        total += size
        if len(counts) > 1:  # a branch with one class has no impurity
            weighted += size * impurity(weights)
    return weighted / total


def splitInformation(split: Split) -> float:
    """The intrinsic value IV = the entropy of the branch sizes. The absent rows are one more."""
    sizes = [sum(counts.values()) for counts in split.table.values()]
    return entropy([*sizes, split.absent])


def gainRatio(split: Split) -> float:
    """Gain ratio = gain / IV, which holds back a question with many small branches.

    >>> gainRatio(Split("f", {"a": {"y": 1}, "b": {"y": 1}, "c": {"n": 1}, "d": {"n": 1}}, 1, 0))
    0.5
    """
    return split.gain / splitInformation(split)


def twoBigBranches(table: dict, minLeaf: float) -> bool:
    """Whether two branches weigh minLeaf or more. Row numbers fail, with one row in each.

    >>> twoBigBranches({"a": {"yes": 5}, "b": {"no": 1}, "c": {"no": 1}}, 2)
    False
    """
    sizes = sorted([sum(counts.values()) for counts in table.values()])
    return not exceeds(minLeaf, sizes[-2])


def cutPenalty(cutCount: int, weight: float) -> float:
    """log2(cuts) / |D|. C4.5 takes it off a gain, since the best of many cuts gains by luck.

    >>> cutPenalty(8, 10)
    0.3
    """
    return log2(cutCount) / weight


# 4. Which questions are there? ID3 and C4.5 ask a feature whole; here are the two-way ones.


def midpoint(low: Any, high: Any) -> float:
    """The threshold between two neighbouring values, as one would write it.

    >>> midpoint(0.198, 0.211), (0.198 + 0.211) / 2
    (0.2045, 0.20450000000000002)
    """
    middle = float((Decimal(str(low)) + Decimal(str(high))) / 2)
    return middle if low <= middle < high else low  # two floats may have none between them


def twoWayTable(chosen: dict, counts: dict, table: dict) -> dict:
    """The `chosen` part of the node's counts answers True, and the rest False.

    If the feature's own table has a '?', that stays a third branch.
    """
    if MISSING not in table:
        return {True: chosen, False: without(counts, chosen)}
    rest = without(counts, addUp([chosen, table[MISSING]]))
    if not rest:  # there is one value, and the question is whether a row has it
        return {True: chosen, MISSING: table[MISSING]}
    return {True: chosen, False: rest, MISSING: table[MISSING]}


def valueQuestions(feature: Any, table: dict, counts: dict) -> dict:
    """CART asks each value against the rest: {question: its table}.

    >>> valueQuestions("f", {"a": {"yes": 2}, "b": {"no": 1}}, {"yes": 2, "no": 1})
    {('f', '==', 'a'): {True: {'yes': 2}, False: {'no': 1}}}
    """
    values = [value for value in table if value != MISSING]
    if len(values) == 2:  # asking for the second would be the same question
        values.pop()
    return {(feature, "==", value): twoWayTable(table[value], counts, table) for value in values}


def ladderOf(table: dict) -> tuple:
    """(a numeric feature's values from the lowest up, their ladder). '?' has no place on it.

    >>> ladderOf({2.5: {"yes": 1}, "?": {"no": 1}, 1.5: {"no": 2}})
    ([1.5, 2.5], [{'no': 2}, {'yes': 1}])
    """
    values = sorted(table.keys() - {MISSING} if MISSING in table else table)
    return values, [table[value] for value in values]


def valuesToReach(minLeaf: float, ladder: list) -> int:
    """How many values, from the start of the ladder, it takes to weigh minLeaf."""
    weight = 0
    for taken, counts in enumerate(ladder, 1):
        weight += sum(counts.values())
        if not exceeds(minLeaf, weight):
            return taken
    return len(ladder) + 1  # more than there are


def allowedCuts(ladder: list, minLeaf: Optional[float]) -> range:
    """The cuts that leave minLeaf on each side.

    >>> allowedCuts([{"no": 1}, {"no": 1}, {"yes": 1}, {"yes": 2}], minLeaf=2)
    range(2, 4)
    """
    if not minLeaf:
        return range(1, len(ladder))
    highest = len(ladder) - valuesToReach(minLeaf, ladder[::-1])
    return range(valuesToReach(minLeaf, ladder), highest + 1)


def skippableCuts(ladder: list, cuts: range, impurity: Callable) -> range:
    """For speed alone: the cuts that cannot be the best if both neighbours are all one class.

    That holds under entropy and Gini, but not for a cut that minLeaf has made the outermost.
    """
    if impurity not in (entropy, gini):
        return range(0)
    allAllowed = len(cuts) == len(ladder) - 1
    return cuts if allAllowed else cuts[1:-1]


def sweepCuts(ladder: list, cuts: range, known: dict, impurity: Callable) -> dict:
    """{cut: -remainder}, negated since `winners` takes the highest. `known` is the ladder's total.

    No row is counted twice: each cut adds one more value to the counts below.

    >>> sweepCuts([{"no": 1}, {"yes": 2}, {"no": 1}], range(1, 2), {"no": 2, "yes": 2}, errorRate)
    {1: -0.25}
    """
    skippable = skippableCuts(ladder, cuts, impurity)
    below = addUp(ladder[: cuts[0] - 1])
    scores = {}
    for cut in cuts:
        lower, upper = ladder[cut - 1], ladder[cut]
        for kind in lower:
            below[kind] = below.get(kind, 0) + lower[kind]
        if len(lower) == len(upper) == 1:
            [onlyClass] = lower
            if onlyClass in upper and cut in skippable:  # inside a run of one class
                continue
        scores[cut] = -remainder({True: below, False: without(known, below)}, impurity)
    return scores or {cuts[0]: 0}  # if it is all one class, no cut leaves any impurity


def thresholdQuestion(feature: Any, table: dict, counts: dict, options: Options) -> tuple:
    """A numeric feature asks for its best cut: ({question: its table}, how many cuts it had)."""
    values, ladder = ladderOf(table)
    if len(values) == 1:  # all that it can tell is whether a row has a value
        return {(feature, "<=", values[0]): twoWayTable(ladder[0], counts, table)}, 1
    cuts = allowedCuts(ladder, options.minLeaf)
    if not cuts:
        return {}, 0
    known = without(counts, table[MISSING]) if MISSING in table else counts
    cut = winners(sweepCuts(ladder, cuts, known, options.impurity))[0] if len(cuts) > 1 else cuts[0]
    question = (feature, "<=", midpoint(values[cut - 1], values[cut]))
    return {question: twoWayTable(addUp(ladder[:cut]), counts, table)}, len(cuts)


def featureSplits(
    feature: Any, table: dict, counts: dict, before: float, options: Options
) -> Iterator:
    """The questions on one feature, each with Gain = known share * (before - remainder).

    `before` is the impurity of the node's counts.
    """
    weight = sum(counts.values())
    absent = cutCount = 0
    if options.missing == "spread" and MISSING in table:
        absent = sum(table[MISSING].values())
        table = {value: table[value] for value in table if value != MISSING}
        if len(table) < 2:
            return
        counts = addUp(table.values())
        before = options.impurity(counts.values())
    if feature in options.numeric:
        questions, cutCount = thresholdQuestion(feature, table, counts, options)
    elif options.algorithm == "cart":
        questions = valueQuestions(feature, table, counts)
    else:
        questions = {feature: table}
    for question, sides in questions.items():
        gain = (1 - absent / weight) * (before - remainder(sides, options.impurity))
        if options.thresholdPenalty and cutCount:
            gain -= cutPenalty(cutCount, weight)
            if not exceeds(gain, 0):
                continue
        if not options.minLeaf or twoBigBranches(sides, options.minLeaf):
            yield Split(question, sides, gain, absent)


def findSplits(rows: list, labels: list, counts: dict, options: Options) -> Iterator:
    """Every question that a node could ask, one at a time, from the leftmost column on."""
    before = options.impurity(counts.values())
    dataSet, weights = zip(*rows)
    *columns, classes = zip(*dataSet)  # zip turns rows into columns
    for feature, column in zip(labels, columns):
        if column.count(column[0]) < len(column):  # a column with one value splits nothing
            table = weightTable(column, classes, weights)
            yield from featureSplits(feature, table, counts, before, options)


# 5. Which question is asked? A tie goes to the first, and None means that there is none.


def highestGain(splits: Iterable, impurity: float) -> Optional[Split]:
    """The choice of ID3 and CART, at a node with that much impurity."""
    best = None
    for split in splits:
        if best is None or exceeds(split.gain, best.gain):
            best = split
        if best.gain >= impurity:  # it leaves no impurity, so the rest need not be worked out
            break
    return best


def averageGain(splits: list) -> float:
    """The mean gain of all the questions at a node."""
    return sum(split.gain for split in splits) / len(splits)


def contenders(splits: list) -> list:
    """Those with at least the average gain. A tiny IV would give a poor question a high ratio."""
    average = averageGain(splits)
    return [split for split in splits if not exceeds(average, split.gain)]


def highestGainRatio(splits: list) -> Optional[Split]:
    """The choice of C4.5."""
    if not splits:
        return None
    splits = contenders(splits)
    ratios = {index: gainRatio(split) for index, split in enumerate(splits)}
    return splits[winners(ratios)[0]]


def chooseSplit(splits: Iterable, counts: dict, options: Options) -> Optional[Split]:
    """The question that the algorithm asks, at a node with these counts."""
    if options.algorithm == "c45":
        return highestGainRatio(list(splits))
    return highestGain(splits, options.impurity(counts.values()))


def tooDeep(depth: int, options: Options) -> bool:
    """Whether the path to a node already has maxDepth questions."""
    return options.maxDepth is not None and depth >= options.maxDepth


def tooLight(counts: dict, options: Options) -> bool:
    """Whether a node weighs less than minRows, or less than one whole row."""
    return exceeds(max(1, options.minRows or 0), sum(counts.values()))


def tooWeak(split: Split, options: Options) -> bool:
    """Whether a question gains no more than minGain."""
    return options.minGain is not None and not exceeds(split.gain, options.minGain)


# 6. Split on it, and do the same again in each branch.


def featureOf(question: Any) -> Any:
    """'density', for 'density' and for ('density', '<=', 0.38)."""
    return question[0] if isinstance(question, tuple) else question


def answerTo(question: Any, value: Any) -> Any:
    """The branch that a value takes.

    >>> answerTo("texture", "clear"), answerTo(("density", "<=", 0.38), 0.7)
    ('clear', False)
    """
    if not isinstance(question, tuple) or value == MISSING:
        return value
    _, test, operand = question
    return value <= operand if test == "<=" else value == operand


def partition(rows: list, axis: int, question: Any) -> dict:
    """{answer: rows}, for a question on column `axis`."""
    groups = defaultdict(list)
    for pair in rows:
        row, _ = pair
        groups[answerTo(question, row[axis])].append(pair)
    return dict(groups)


def spreadPartition(rows: list, axis: int, question: Any) -> dict:
    """The same, but a row that lacks the value joins every branch, with that branch's share.

    >>> spreadPartition(withWeights([["a", "yes"], ["b", "no"], ["?", "yes"]]), 0, "f")["a"]
    [(['a', 'yes'], 1), (['?', 'yes'], 0.5)]
    """
    groups = partition(rows, axis, question)
    if MISSING not in groups:
        return groups
    del groups[MISSING]
    sizes = {answer: sum(weight for _, weight in group) for answer, group in groups.items()}
    known = sum(sizes.values())
    groups = {answer: [] for answer in sizes}  # dealt again in the rows' order, which settles votes
    for row, weight in rows:
        if row[axis] == MISSING:
            for answer, size in sizes.items():
                groups[answer].append((row, weight * (size / known)))
        else:
            groups[answerTo(question, row[axis])].append((row, weight))
    return groups


def endInOneClass(subtrees: list) -> bool:
    """Whether they are all leaves, and all the same."""
    return all(not isinstance(tree, dict) and tree == subtrees[0] for tree in subtrees)


def growNode(rows: list, labels: list, options: Options, depth: int) -> Any:
    """tree(D) = {best question: {answer: tree(its rows), ..., None: majority}}, or else a leaf."""
    counts = classWeights(rows)
    majority = winners(counts)[0]
    if len(counts) == 1 or tooDeep(depth, options) or tooLight(counts, options):
        return majority
    best = chooseSplit(findSplits(rows, labels, counts, options), counts, options)
    if best is None or tooWeak(best, options):
        return majority
    if depth == DEPTH_LIMIT:
        raise ValueError(f"the tree passes the limit of {depth} levels: set maxDepth")
    divide = spreadPartition if options.missing == "spread" else partition
    groups = divide(rows, labels.index(featureOf(best.question)), best.question)
    branches = {}
    for answer in best.table:
        branches[answer] = growNode(groups[answer], labels, options, depth + 1)
    subtrees = list(branches.values())
    if options.missing == "spread" and endInOneClass(subtrees):  # it changes no answer
        return subtrees[0]
    return {best.question: {**branches, None: majority}}


def growTree(dataSet: list, labels: list, **options: Any) -> Any:
    """A tree for trees.classify. The keywords are the fields of Options, at the top.

    >>> growTree([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"], algorithm="cart")
    {('size', '<=', 1.5): {True: 'no', False: 'yes', None: 'yes'}}
    """
    settled = settleOptions(dataSet, labels, options)
    return growNode(withWeights(dataSet), list(labels), settled, depth=0)


# The rest is no part of the algorithms: it fills in the options, and checks them.


def recur(counts: Counter) -> bool:
    """Whether a value comes twice or more, on average."""
    return sum(counts.values()) >= 2 * len(counts)


def runsOn(numbers: Collection) -> bool:
    """Whether numbers are 0, 1, 2, ... or 1, 2, 3, ..., in any order."""
    return set(numbers) in (set(range(len(numbers))), set(range(1, len(numbers) + 1)))


def areCodes(numbers: Counter) -> bool:
    """Whether whole numbers name categories, as 0, 1, 1, 2 may, and ages or 1, 2, 7, 8 do not."""
    if any(number % 1 != 0 for number in numbers):
        return False
    few = len(numbers) <= 5
    small = all(abs(number) < 10 for number in numbers)
    if recur(numbers):
        return few or small
    return few and runsOn(numbers)


def isNumeric(column: tuple) -> bool:
    """Floats are measurements, and so are integers that are not codes. NumPy's are alike."""
    numbers = Counter(column)
    del numbers[MISSING]
    if not all(isinstance(number, Real) for number in numbers):
        return False
    types = set(map(type, column)) - {str}  # 1.0 hides behind 1 in a Counter
    allIntegers = all(issubclass(each, Integral) for each in types)
    return not (allIntegers and areCodes(numbers))


def checkChoice(what: str, value: object, allowed: Collection) -> None:
    if value not in allowed:
        raise ValueError(f"{what} must be one of {', '.join(map(str, allowed))}, not {value!r}")


def impurityOf(algorithm: str, given: Any) -> Callable:
    """The function for an impurity's name; if none is given, the algorithm's own."""
    checkChoice("algorithm (for J48, see growJ48 in prune.py)", algorithm, ALGORITHMS)
    impurity = given or ALGORITHMS[algorithm]
    if not callable(impurity):
        checkChoice("impurity", impurity, IMPURITIES)
        impurity = IMPURITIES[impurity]
    if impurity([1]) != 0:
        raise ValueError("an impurity must be 0 for rows of one class")
    return impurity


def settleOptions(dataSet: list, labels: list, given: dict) -> Options:
    """The options, with the impurity as a function and the numeric features as a set."""
    checkDataSet(dataSet, labels)
    for keyword in given:
        checkChoice("a keyword", keyword, Options._fields)
    options = Options(**given)
    checkChoice("missing", options.missing, ("value", "spread"))
    for limit in (options.maxDepth, options.minRows, options.minGain, options.minLeaf):
        if limit is not None and not 0 <= limit < inf:
            raise ValueError(f"a limit on depth, rows or gain must be 0 or more, not {limit}")
    impurity = impurityOf(options.algorithm, options.impurity)
    numeric = options.numeric
    if numeric is None:
        numeric = [label for label, column in zip(labels, zip(*dataSet)) if isNumeric(column)]
    axes = {label: axis for axis, label in enumerate(labels)}
    for label in numeric:
        checkChoice("a numeric feature", label, axes)
        values = {row[axes[label]] for row in dataSet} - {MISSING}
        if any(isinstance(value, str) for value in values):
            raise ValueError(f"{label} cannot be numeric: it holds text")
    return options._replace(impurity=impurity, numeric=set(numeric))
