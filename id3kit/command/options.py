"""The command's options, and the combinations of them that it refuses."""

import argparse
import csv
import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NoReturn

from id3kit.learn.keywords import ALGORITHMS, IMPURITIES, J48, Keywords
from id3kit.learn.learners import BY_VALIDATION, CONFIDENCE
from id3kit.read.schema import Reading

# Once installed, the command is id3, and the example tables are not at hand.
INSTALLED = os.path.basename(sys.argv[0]) in ("id3", "id3.exe")
COMMAND = "id3" if INSTALLED else "python id3.py"
SAMPLE = "table.csv" if INSTALLED else "watermelon.txt"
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

# Groups of options, by their names in the Namespace.
NEED_ROWS = ["TABLE", "explain", "cv", "holdout", "seed", "prune", "validate", "confidence"]
NEED_ROWS += ["alpha", "features", "ignore", "categorical", *Keywords._fields]
FILE_SHAPE = ["encoding", "delimiter", "header", "names"]
MORE_OUTPUT = ["explain", "classify", "test", "holdout", "cv"]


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
    draft = partial(layout, width=80)  # finding the true width is slow, and only --help needs it
    parser = Parser(usage=USAGE, description=ABOUT, epilog=EXAMPLES, formatter_class=draft)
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
    ways = "? as a value, or shared out by weight; default spread for c45 and j48, otherwise value"
    add("--missing", choices=["value", "spread"], help=ways)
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
    parser.formatter_class = layout
    return parser


def parseOptions(arguments: list[str]) -> argparse.Namespace:
    """The options, checked, with j48 spelt out and the defaults of seed and confidence."""
    options = buildParser().parse_args(arguments)
    given = pick(options, vars(options))
    options.wekaRules = False
    if options.algorithm == "j48":
        spellOutJ48(options)
    for names, reason in refusals(options):
        for name in names:
            if name in given:
                raise ValueError(f"{asTyped(name)} {reason}")
    if not options.TABLE and not options.load:
        raise ValueError(f"name a table, as in: {COMMAND} {SAMPLE}")
    options.seed = given.get("seed", 0)
    options.confidence = given.get("confidence", CONFIDENCE)
    return options


def spellOutJ48(options: argparse.Namespace) -> None:
    for name, own in [("impurity", "entropy"), ("missing", "spread"), ("prune", "error")]:
        if getattr(options, name) not in (None, own):
            raise ValueError(f"--algorithm j48 has --{name} {own}: for another, start from c45")
    vars(options).update(J48 | pick(options, ["minLeaf"]), prune="error")


def asTyped(name: str) -> str:
    """'--max-depth' for maxDepth."""
    return "a TABLE" if name == "TABLE" else "--" + re.sub("([A-Z])", r"-\1", name).lower()


def needsValidation(options: argparse.Namespace) -> bool:
    return options.prune in BY_VALIDATION or (options.prune == "cost" and options.alpha is None)


def refusals(options: argparse.Namespace) -> Iterator[tuple[list[str], str]]:
    """(options that must not be given in this run, why not)."""
    yield [name for name, value in vars(options).items() if value == ""], "is empty"
    if options.load:
        yield NEED_ROWS, "cannot go with --load: a saved tree is grown, and has no rows"
        if not options.test and not options.predict:
            yield FILE_SHAPE, "needs a file: add --test or --predict"
        if not options.test and not options.names:
            yield ["target"], "needs a file with classes: add --test"
    if options.prune != "error":
        yield ["confidence"], "is for --prune error, or --algorithm j48"
    if options.prune != "cost":
        yield ["alpha"], "is for --prune cost"
    if not needsValidation(options):
        kinds = "pre, post, reduced, or cost with no --alpha"
        yield ["validate"], f"is for --prune {kinds}; to score, use --test"
    holdsOut = needsValidation(options) and not options.validate
    if not holdsOut and not options.holdout and options.cv is None:
        yield ["seed"], "sets a shuffle, and there is none: see --cv and --holdout"
    if options.features:
        yield ["ignore"], "cannot go with --features, which leaves the others out"
    if options.predict:
        yield ["format", *MORE_OUTPUT], "cannot go with --predict, which prints alone"
    if printsAlone(options):
        yield MORE_OUTPUT, f"cannot go with --format {options.format}, which prints alone"
    if options.delimiter and (len(options.delimiter) > 1 or options.delimiter in '"\r\n'):
        yield ["delimiter"], "takes tab, space or one character, no quote"


def printsAlone(options: argparse.Namespace) -> bool:
    return bool(options.predict) or options.format in ("dict", "rules")


def pick(options: argparse.Namespace, names: Iterable[str]) -> dict:
    """Those of the named options that were given."""
    values = vars(options)
    return {name: values[name] for name in names if values.get(name) is not None}


def readingOf(options: argparse.Namespace) -> Reading:
    return Reading(**pick(options, Reading._fields))


def readingOfCases(options: argparse.Namespace) -> Reading:
    """The options that shape a table describe a second file only when no table is read."""
    if options.load:
        return readingOf(options)
    return Reading(**pick(options, ["encoding", "delimiter"]))
