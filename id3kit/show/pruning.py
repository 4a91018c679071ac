"""The working of pruning: each node beside the leaf that could take its place."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor, inf, log10

from id3kit import prune
from id3kit.grow import Tree, featureOf, size
from id3kit.learn.learners import cutByError, cutByValidation
from id3kit.learn.links import Steps
from id3kit.learn.noise import exceeds
from id3kit.learn.shape import Known, Path, questionsUpward
from id3kit.learn.weka import IN_WORDS, needsSlack
from id3kit.prune import Node, errors, majorityOf, pruneDownward, pruneUpward, stumpErrors
from id3kit.show.layout import conditionText
from id3kit.words import align, decimals, listing, showValue, showWeight

ON_A_TIE = {"pre": "is no improvement", "post": "is no improvement", "reduced": "goes to the leaf"}


def placeOf(path: Path, known: Known) -> str:
    return " AND ".join(conditionText(asked, side, known) for asked, side in path) or "Root"


def questionsDownward(node: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """(path, node) where a question is asked, from the root down to where pre-pruning cuts."""
    if node.children:
        yield path, node
    if isinstance(pruneDownward(node), dict):
        [question] = node.tree
        for answer, child in node.children.items():
            yield from questionsDownward(child, (*path, (question, answer)))


def verdictOn(pruned: Tree) -> str:
    return "keep" if isinstance(pruned, dict) else "cut"


def validationCuts(root: Node, when: str, known: Known) -> str:
    """`root` holds the validation rows."""
    lines = ["Pruning, by the validation rows that reach each node and are right:"]
    walk = questionsDownward if when == "pre" else questionsUpward
    for path, node in walk(root):
        rows = size(node.counts)
        asLeaf = errors(node)
        if when == "pre":
            asSubtree = stumpErrors(node)
        else:  # what is cut at a tie below makes no difference to the errors
            asSubtree = sum(pruneUpward(child, errors, 0)[1] for child in node.children.values())
        verdict = verdictOn(cutByValidation(node, when))
        if asLeaf == asSubtree:
            verdict += f" (a tie {ON_A_TIE[when]})"
        asking = f"{rows - asSubtree}/{rows} asking {askedAt(node)}"
        leaf = f"{rows - asLeaf}/{rows} as the leaf {showValue(majorityOf(node.tree))}"
        lines.append(f"  {placeOf(path, known)}: {asking}, {leaf}: {verdict}")
    return "\n".join(lines)


def askedAt(node: Node) -> str:
    return showValue(featureOf(next(iter(node.tree))))


def errorCuts(root: Node, confidence: float, slack: float, known: Known) -> str:
    """`root` holds the training rows."""
    lines = ["Pruning, by the errors that each branch is estimated to make:"]
    for path, node in questionsUpward(root):
        parts = [cutByError(child, confidence, slack)[1] for child in node.children.values()]
        asLeaf = prune.errorCost(node, confidence)
        verdict = verdictOn(cutByError(node, confidence, slack)[0])
        if verdict == "cut" and needsSlack(asLeaf, sum(parts)):
            verdict += f" (J48's rule decided: {IN_WORDS['slack']})"
        added = f"{' + '.join(map(decimals, parts))} = {decimals(sum(parts))}"
        wrong = f"{showWeight(errors(node))} of {showWeight(size(node.counts))} wrong"
        leaf = f"{decimals(asLeaf)} as the leaf {showValue(majorityOf(node.tree))} ({wrong})"
        lines.append(f"  {placeOf(path, known)}: {added} asking {askedAt(node)}, {leaf}: {verdict}")
    return "\n".join(lines)


def costCuts(steps: Steps, rightAt: dict[float, float], known: Known) -> str:
    """The steps of weakestLinks, with the validation rows that are right at each, if any."""
    leaves = 1 + sum(link.leaves for links in steps.values() for link in links)
    rows = [["alpha", "leaves", "right" if rightAt else "", "cut at"]]
    for alpha, limit in pairwise([*steps, inf]):
        links = steps[alpha]
        leaves -= sum(link.leaves for link in links)
        places = listing((placeOf(link.paths[0], known) for link in links), len(links), most=3)
        rows.append([showAlpha(alpha, [limit]), str(leaves), str(rightAt.get(alpha, "")), places])
    title = "Weakest links: alpha = (risk as a leaf - risk as a subtree) / (its leaves - 1)"
    return "\n".join([title, *align(rows, left=[3])])


def showAlpha(alpha: float, steps: Iterable) -> str:
    """Short, but so that --alpha gives the same tree for it: never below it, nor the next step."""
    limit = min((step for step in steps if step > alpha), default=inf)
    fewest = 4 if alpha == 0 or alpha >= 0.001 else 3 - floor(log10(alpha))
    for digits in range(fewest, 16):
        rounded = ceil(alpha * 10**digits) / 10**digits if digits > fewest else round(alpha, digits)
        if alpha - 1e-15 <= rounded and exceeds(limit, rounded):
            return f"{rounded:.{digits}f}"
    return str(alpha)
