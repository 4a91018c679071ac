"""The command's options, and the combinations of them that it refuses."""

import argparse
import csv
import os
import sys
from typing import NoReturn

from id3kit.learn.keywords import ALGORITHMS, IMPURITIES, J48, Options
from id3kit.learn.learners import BY_VALIDATION, CONFIDENCE
from id3kit.read.saved import loadTree
from id3kit.read.schema import Reading
from id3kit.show.picture import rendererFor

# Once installed, the command is id3, and the example tables are not at hand.
INSTALLED = os.path.basename(sys.argv[0]) in ("id3", "id3.exe")
COMMAND, SAMPLE = ("id3", "table.csv") if INSTALLED else ("python id3.py", "watermelon.txt")
CASE = "sky=sunny,wind=weak" if INSTALLED else "纹理=清晰,根蒂=稍蜷,色泽=浅白"
USAGE = f"{COMMAND} TABLE [options]\n       {COMMAND} --load FILE [options]"
ABOUT = "Grow a decision tree from a text table: one example on each line, with its class last."
EXAMPLES = f"""examples{", for a table with the columns sky,wind,play" if INSTALLED else ""}:
  {COMMAND} {SAMPLE}
  {COMMAND} {SAMPLE} --explain --draw tree.svg
  {COMMAND} {SAMPLE} --classify "{CASE}"
  {COMMAND} {SAMPLE} --algorithm cart --cv 5 --save tree.pkl
  {COMMAND} --load tree.pkl --predict {SAMPLE}"""
HOW_TO_START = f"{ABOUT}\n\n{EXAMPLES}\n\nFor every option: {COMMAND} --help"

NEED_ROWS = "TABLE explain cv holdout seed prune validate confidence alpha features ignore numeric"
NEED_ROWS += f" categorical {' '.join(Options._fields)}"
FILE_SHAPE, MORE_OUTPUT = "encoding delimiter header names", "explain classify test holdout cv"
VALIDATE_IS_FOR = "is for --prune pre, post, reduced, or cost with no --alpha; to score, use --test"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see --help)")


def commaList(text: str) -> list[str]:
    """Names between commas, of either width. A name that holds a comma goes in double quotes."""
    line = " ".join(text.replace("，", ",").split())
    names = [name for name in next(csv.reader([line], skipinitialspace=True)) if name]
    if not names:
        raise argparse.ArgumentTypeError("the list is empty")
    return names


def delimiter(text: str) -> str:
    return {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)


def share(text: str) -> float:
    """0.3, 30% or 1/3."""
    part, _, whole = text.replace("%", "/100").partition("/")
    if not 0 < float(part) < float(whole or 1):
        raise argparse.ArgumentTypeError("a share lies between 0 and 1, such as 0.3, 30% or 1/3")
    return float(part) / float(whole or 1)


def buildParser() -> Parser:
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser(usage=USAGE, description=ABOUT, epilog=EXAMPLES, formatter_class=layout)
    parser.add_argument("TABLE", nargs="?", help="the rows to learn from")

    add = parser.add_argument_group("reading (a LIST is comma-separated)").add_argument
    add("--encoding", metavar="NAME", help="default utf-8; if that is refused, try gbk or cp1252")
    add("--delimiter", metavar="CHAR", type=delimiter, help="a character, tab or space")
    add("--header", action=argparse.BooleanOptionalAction, help="whether line 1 names the columns")
    add("--target", metavar="COLUMN", help="the class, by name or number from 1; default the last")
    for name, meaning in [
        ("--names", "column names; with one too few, they name the features"),
        ("--features", "use just these, in this order, which also settles ties"),
        ("--ignore", "leave these out"),
        ("--numeric", "cut these at thresholds"),
        ("--categorical", "give these a branch for each value"),
    ]:
        add(name, metavar="LIST", type=commaList, action="extend", help=meaning)

    add = parser.add_argument_group("growing").add_argument
    rules = "default id3; c45 and cart are bare split rules, and j48 is C4.5 whole, with pruning"
    add("--algorithm", choices=[*ALGORITHMS, "j48"], help=rules)
    add("--impurity", choices=IMPURITIES, help="default gini for cart, otherwise entropy")
    add("--missing", choices=["value", "spread"], help="? as a value (default), or C4.5's weights")
    add("--max-depth", dest="maxDepth", metavar="N", type=int, help="at most N questions on a path")
    add("--min-rows", dest="minRows", metavar="N", type=int, help="split only N rows or more")
    add("--min-leaf", dest="minLeaf", metavar="N", type=int, help="two branches need N rows each")
    add("--min-gain", dest="minGain", metavar="G", type=float, help="split only for a gain above G")

    add = parser.add_argument_group("pruning").add_argument
    kinds = "by validation rows: pre, post, reduced (ties are cut); error is C4.5's, cost CART's"
    add("--prune", choices=[*BY_VALIDATION, "error", "cost"], help=kinds)
    add("--validate", metavar="FILE", help="the validation rows; default a third of TABLE")
    lessCutsMore = f"for error: default {CONFIDENCE}; less cuts more"
    add("--confidence", metavar="C", type=float, help=lessCutsMore)
    add("--alpha", metavar="A", type=float, help="for cost: default the best in validation")

    add = parser.add_argument_group("showing").add_argument
    add("--explain", action="store_true", default=None, help="the working at every node")
    add("--format", choices=["tree", "dict", "rules"], help="default tree; if named, however long")
    add("--draw", metavar="FILE", help="a picture: .svg, or .dot for Graphviz")

    add = parser.add_argument_group("using").add_argument
    add("--classify", metavar="NAME=VALUE,...", help="one case: its path, and last its class")
    add("--predict", metavar="FILE", help="a class for each row, one on a line")
    add("--test", metavar="FILE", help="accuracy, a confusion matrix, precision, recall and F1")
    add("--holdout", metavar="SHARE", type=share, help="test on that share of TABLE, such as 0.3")
    add("--cv", metavar="K", type=int, help="stratified K-fold cross-validation")
    add("--seed", metavar="N", type=int, help="for every shuffle; default 0")
    add("--save", metavar="FILE", help="save the tree, with pickle")
    add("--load", metavar="FILE", help="use a saved tree in place of TABLE")
    return parser


def parseOptions(arguments: list[str]) -> argparse.Namespace:
    """The options, checked, with j48 spelt out and the defaults of seed and confidence."""
    options = buildParser().parse_args(arguments)
    given = pick(options, tuple(vars(options)))
    options.wekaRules = options.algorithm == "j48"
    if options.algorithm == "j48":
        for name, own in [("impurity", "entropy"), ("missing", "spread"), ("prune", "error")]:
            if given.get(name, own) != own:
                raise ValueError(f"--algorithm j48 has --{name} {own}: for another, start from c45")
        vars(options).update(J48, prune="error", **pick(options, ("minLeaf",)))
    for applies, names, reason in refusals(options):
        for name in names.split():
            if applies and name in given:
                flag = "--" + "".join(f"-{c.lower()}" if c.isupper() else c for c in name)
                raise ValueError(f"{'a TABLE' if name == 'TABLE' else flag} {reason}")
    if not options.TABLE and not options.load:
        raise ValueError(f"name a table, as in: {COMMAND} {SAMPLE}")
    checkOutputs(given)
    options.seed = given.get("seed", 0)
    options.confidence = given.get("confidence", CONFIDENCE)
    return options


def needsValidation(options: argparse.Namespace) -> bool:
    return options.prune in BY_VALIDATION or (options.prune == "cost" and options.alpha is None)


def refusals(options: argparse.Namespace) -> list[tuple[object, str, str]]:
    """(when, the options that are then refused, why)."""
    empty = " ".join(name for name, value in vars(options).items() if value == "")
    loadAlone = options.load and not options.test
    holdsOut = needsValidation(options) and not options.validate
    shuffles = holdsOut or options.holdout or options.cv is not None
    alone = "--predict" if options.predict else f"--format {options.format}"
    mark = options.delimiter or ","
    return [
        (True, empty, "is empty"),
        (options.load, NEED_ROWS, "cannot go with --load: a saved tree is grown, and has no rows"),
        (loadAlone and not options.predict, FILE_SHAPE, "needs a file: add --test or --predict"),
        (loadAlone and not options.names, "target", "needs a file with classes: add --test"),
        (options.prune != "error", "confidence", "is for --prune error, or --algorithm j48"),
        (options.prune != "cost", "alpha", "is for --prune cost"),
        (not needsValidation(options), "validate", VALIDATE_IS_FOR),
        (not shuffles, "seed", "sets a shuffle, and there is none: see --cv and --holdout"),
        (options.features, "ignore", "cannot go with --features, which leaves the others out"),
        (options.predict, "format", "cannot go with --predict, which prints alone"),
        (printsAlone(options), MORE_OUTPUT, f"cannot go with {alone}, which prints alone"),
        (mark[1:] or mark in '"\r\n', "delimiter", "takes tab, space or one character, no quote"),
    ]


def printsAlone(options: argparse.Namespace) -> bool:
    return bool(options.predict) or options.format in ("dict", "rules")


def pick(options: argparse.Namespace, names: tuple[str, ...]) -> dict:
    """Those of the named options that were given."""
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def readingOf(options: argparse.Namespace) -> Reading:
    return Reading(**pick(options, Reading._fields))


def readingOfCases(options: argparse.Namespace) -> Reading:
    """The options that shape a table describe a second file only when no table is read."""
    return Reading(**pick(options, Reading._fields if options.load else ("encoding", "delimiter")))


def checkOutputs(given: dict) -> None:
    """Before any work is done: each output has a place to go, and is no other file of the run."""
    inputs = ("TABLE", "load", "validate", "predict", "test")
    taken = [given[name] for name in inputs if name in given]
    for path in [given[name] for name in ("draw", "save") if name in given]:
        if not os.path.isdir(folder := os.path.dirname(path) or "."):
            raise ValueError(f"cannot write {path}: the folder does not exist; create it first")
        if os.path.exists(path) and not os.path.isfile(path):
            raise ValueError(f"cannot write {path}: it is a folder or a device; name a file")
        if readOnly(path) or (os.name != "nt" and readOnly(folder)):  # Windows ignores that mark
            raise ValueError(f"cannot write {path}: it or its folder is read-only; name another")
        if any(sameFile(path, other) for other in taken):
            raise ValueError(f"will not overwrite {path}, which this run uses: pick another name")
        taken.append(path)
    if "draw" in given:
        rendererFor(given["draw"])
    if "save" in given and os.path.exists(path := given["save"]) and os.path.getsize(path):
        try:
            loadTree(path)
        except ValueError:
            raise ValueError(f"will not overwrite {path}, which is no saved tree") from None


def readOnly(path: str) -> bool:
    """By its permissions too, which the system would let an administrator pass."""
    return os.path.exists(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222)


def sameFile(path: str, other: str) -> bool:
    if os.path.exists(path) and os.path.exists(other):
        return os.path.samefile(path, other)
    return os.path.realpath(path) == os.path.realpath(other)
