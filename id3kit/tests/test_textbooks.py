"""The published figures, each from one command. docs/textbooks.md has their sources."""

import ast
import re

import pytest

from id3kit import getNumLeafs, getTreeDepth
from id3kit.tests.helpers import WATERMELON, example, output, paragraph
from trees import createDataSet, createTree

BOOK_ORDER = ["--features", "脐部,色泽,根蒂,敲声,纹理,触感"]
VALIDATE = ["--validate", example("watermelon2-valid")]


def parse(text):
    """'f{a:y, b:n}' as a dict, where f<=1.5 and f==a are two-way questions."""

    def literal(found):
        word, asks = found[1].strip(), found[2]
        if parts := re.fullmatch("(.+)(<=|==)(.+)", word):
            word = parts[1], parts[2], float(parts[3]) if parts[2] == "<=" else parts[3]
        return f"{{{word!r}:{{" if asks else word if word in ("True", "False") else repr(word)

    return ast.literal_eval(re.sub(r"([^{}:,]+)({?)", literal, text.replace("}", "}}")))


def rootColumn(column, *arguments):
    """One figure for each question at the root of --explain, counting columns from the right."""
    lines = output(*arguments, "--explain").split("\n\n")[2].splitlines()
    lines = [line.partition("  {")[0].rstrip() for line in lines]  # less the row numbers
    return [float(line.split()[column]) for line in lines if re.match(r"  \S.*\d/\d+  .*\d$", line)]


@pytest.mark.parametrize(
    "table, options, tree",
    [
        (
            "watermelon2-train",
            BOOK_ORDER,
            "脐部{凹陷:色泽{青绿:是, 乌黑:是, 浅白:否}, 稍凹:根蒂{蜷缩:否, "
            "稍蜷:色泽{青绿:是, 乌黑:纹理{清晰:否, 稍糊:是}}}, 平坦:否}",
        ),
        (
            "watermelon2-train",
            [*BOOK_ORDER, *VALIDATE, "--prune", "pre"],
            "脐部{凹陷:是, 稍凹:是, 平坦:否}",
        ),
        (
            "watermelon2-train",
            [*BOOK_ORDER, *VALIDATE, "--prune", "post"],
            "脐部{凹陷:是, 稍凹:根蒂{蜷缩:否, 稍蜷:色泽{青绿:是, 乌黑:是}}, 平坦:否}",
        ),
        (
            "watermelon3",
            [],
            "纹理{清晰:密度<=0.3815{True:否, False:是}, 稍糊:触感{硬滑:否, 软粘:是}, 模糊:否}",
        ),
        (
            "watermelon2a",
            ["--missing", "spread"],
            "纹理{清晰:根蒂{蜷缩:是, 稍蜷:色泽{青绿:是, 乌黑:触感{硬滑:是, 软粘:否}}, 硬挺:否}, "
            "稍糊:敲声{浊响:脐部{凹陷:否, 稍凹:是}, 沉闷:否, 清脆:否}, "
            "模糊:色泽{青绿:否, 乌黑:是, 浅白:否}}",
        ),
        (
            "watermelon3a",
            [],
            "含糖率<=0.126{True:否, False:密度<=0.3815{True:否, "
            "False:含糖率<=0.2045{True:密度<=0.56{True:是, False:否}, False:是}}}",
        ),
        (
            "tennis",
            [],
            "Outlook{Sunny:Humidity{High:No, Normal:Yes}, Overcast:Yes, "
            "Rain:Wind{Weak:Yes, Strong:No}}",
        ),
        (
            "weather-numeric",
            ["--algorithm", "c45"],
            "outlook{sunny:humidity<=77.5{True:yes, False:no}, overcast:yes, "
            "rainy:windy{FALSE:yes, TRUE:no}}",
        ),
        ("loan", [], "有自己的房子{是:是, 否:有工作{是:是, 否:否}}"),
        (
            "loan",
            ["--algorithm", "cart"],
            "有自己的房子==否{True:有工作==否{True:否, False:是}, False:是}",
        ),
        (
            "restaurant",
            [],
            "Pat{None:No, Some:Yes, Full:Hun{No:No, "
            "Yes:Type{Italian:No, Thai:Fri{No:No, Yes:Yes}, Burger:Yes}}}",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and "{" not in value else "",
)
def test_trees(table, options, tree):
    assert ast.literal_eval(output(example(table), *options, "--format", "dict")) == parse(tree)


def test_gains():
    assert rootColumn(-1, example("tennis")) == [0.247, 0.029, 0.152, 0.048]
    assert rootColumn(-1, example("loan")) == [0.083, 0.324, 0.420, 0.363]
    assert rootColumn(-1, example("restaurant"), "--features", "Pat,Type") == [0.541, 0]
    assert rootColumn(-1, example("watermelon3"))[-2:] == [0.262, 0.349]
    spread = rootColumn(-1, example("watermelon2a"), "--missing", "spread")
    assert spread == [0.252, 0.171, 0.145, 0.424, 0.289, 0.006]
    assert rootColumn(-1, example("watermelon2-train"), "--features", "色泽,脐部") == [0.275, 0.275]


def test_entropies():
    assert "log2(9/14) = 0.940\n" in output(example("tennis"), "--explain")
    assert "log2(9/15) = 0.971\n" in output(example("loan"), "--explain")


def test_split_information_and_gain_ratio():
    c45 = ["--algorithm", "c45"]
    assert rootColumn(-2, WATERMELON, *c45) == [1.580, 1.402, 1.333, 1.447, 1.549, 0.874]
    assert [rootColumn(at, example("tennis"), *c45)[0] for at in (-2, -1)] == [1.577, 0.156]
    numbered = [example("watermelon2-numbered"), "--features", "编号,纹理", *c45]
    assert [rootColumn(at, *numbered)[0] for at in (-3, -2)] == [0.998, 4.087]


def test_li_hangs_gini_indexes():
    indexes = rootColumn(-2, example("loan"), "--algorithm", "cart")
    assert [round(index, 2) for index in indexes] == [
        0.44,
        0.48,
        0.44,
        0.32,
        0.27,
        0.32,
        0.47,
        0.36,
    ]


@pytest.mark.parametrize(
    "order, when, before, after",
    [(BOOK_ORDER, "pre", 3, 5), (BOOK_ORDER, "post", 3, 5), ([], "pre", 2, 4), ([], "post", 2, 4)],
)
def test_validation_accuracy(order, when, before, after):
    printed = output(example("watermelon2-train"), *order, *VALIDATE, "--prune", when)
    assert re.search(f"{before}/7 .* before pruning, {after}/7 .* flatters", printed)


def test_empty_branches_and_their_tied_vote():
    printed = output(example("restaurant"), "--explain")
    assert "French → No  (no rows" in printed
    assert re.search("Type = French\n  Leaf No: no rows.*\n  The vote is a tie", printed)


@pytest.mark.parametrize("fallback", [False, True])
def test_the_size_of_the_fish_tree(fallback):
    tree = createTree(*createDataSet(), fallback)
    assert (getNumLeafs(tree), getTreeDepth(tree)) == (3, 2)


def test_tans_gain_at_every_threshold():
    assert paragraph("Root", example("thresholds"), "--numeric", "a3", "--explain")[3:10] == [
        "  feature  threshold  weighted   gain",
        "  a3               2     0.848  0.143",
        "                 3.5     0.989  0.003",
        "                 4.5     0.918  0.073",
        "                 5.5     0.984  0.007",
        "                 6.5     0.973  0.018",
        "                 7.5     0.889  0.102",
    ]
