"""examples/handin.py and docs/copying.md, with nothing but what a student would copy."""

import ast
import re
import shutil

import pytest

from examples.handin import dotLines, read
from id3kit import growTree, readTable, weakestLinks
from id3kit.grow import buildTree
from id3kit.tests.helpers import (
    LENSES,
    ROOT,
    WATERMELON,
    cases,
    example,
    python,
    randomTable,
    typed,
    write,
)

PAGE = (ROOT / "docs" / "copying.md").read_text()
RECIPE = r"(?s)### ([^\n]+).*?```python\n(.*?)```\n```text\n(.*?)```"
RECIPES = {title: (code, printed) for title, code, printed in re.findall(RECIPE, PAGE)}
FIGURE_4_7 = """\
脐部: 凹陷
    -> 是
脐部: 稍凹
    根蒂: 稍蜷
        色泽: 青绿
            -> 是
        色泽: 乌黑
            -> 是
    根蒂: 蜷缩
        -> 否
脐部: 平坦
    -> 否
before pruning: 3/7 (42.9%)
after pruning: 5/7 (71.4%)
"""


def pasted(*texts):
    """Those texts, and below them handin.py."""
    paths = [*(ROOT / "id3kit" / f"{text}.py" for text in texts), ROOT / "examples" / "handin.py"]
    return re.sub(r"(?m)^from id3kit.*", "", "\n".join(path.read_text() for path in paths))


@pytest.fixture
def desk(tmp_path):
    """A folder with the tables, and no package."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("*.py"))
    shutil.copy(WATERMELON, tmp_path)
    shutil.copy(LENSES, tmp_path)
    return tmp_path


def test_the_hand_in_gives_figure_4_7_here_and_when_pasted(desk):
    printed = python("-m", "examples.handin")
    assert printed.startswith(FIGURE_4_7 + "digraph {\n") and printed.endswith("]\n}\n")
    assert printed.count(" -> n_") == 7
    assert python(write(desk, pasted("grow", "prune"), "mine.py"), cwd=desk) == printed


def test_all_that_can_be_deleted_can_be_deleted_at_once(desk):
    table = PAGE.partition("## What can be deleted")[2].partition("\n## ")[0]
    names = set(re.findall(r"`(\w+)`", table))
    deleted = set()

    class Delete(ast.NodeTransformer):
        def visit_FunctionDef(self, node):
            return deleted.add(node.name) if node.name in names else self.generic_visit(node)

        def visit_Expr(self, node):
            used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            return ast.Pass() if used & names else node

    short = ast.unparse(Delete().visit(ast.parse(pasted("grow", "prune"))))
    assert deleted == names
    assert (
        not {part.id for part in ast.walk(ast.parse(short)) if isinstance(part, ast.Name)} & names
    )
    assert python(write(desk, short, "mine.py"), cwd=desk) == FIGURE_4_7


@pytest.mark.parametrize("title", re.findall("### (.+)", PAGE))
def test_a_recipe_prints_what_the_page_says(desk, title):
    code, printed = RECIPES[title]
    texts = pasted("grow", "prune", "evaluate", "regress").partition("if __name__")[0]
    assert python(write(desk, texts + code, "mine.py"), cwd=desk) == printed


def afterRecipe(title):
    page = {"__name__": "mine"}
    exec(pasted("grow", "prune", "evaluate") + "\n" + RECIPES[title][0], page)
    return page


def test_the_recipes_agree_with_the_library_on_other_tables(desk, monkeypatch):
    monkeypatch.chdir(desk)
    links, twoWay = afterRecipe("The weakest link"), afterRecipe("Two-way splits by entropy")
    for seed in range(40):
        dataSet, labels = randomTable(seed, numbers=True)
        tree = buildTree(dataSet, labels, twoWay["chooseTwoWay"])
        assert tree == growTree(dataSet, labels, algorithm="cart", impurity="entropy")
        if isinstance(tree, dict):
            first = min(a for a, cut in weakestLinks(tree, dataSet, labels).items() if cut)
            root = links["withTraining"](tree, dataSet, labels)
            assert links["lowestG"](root, len(dataSet)) == pytest.approx(first, abs=1e-12)


@cases(
    "text, keywords",
    {
        "clean": ("f,x,y / 1,0.5,yes / 2,?,no / ?,7,no", {}),
        "row numbers, in a file from Excel": (
            "\ufeffNo,f,x,y / 1,1,.5,yes / 2,2,,no / 3,,7,no",
            {},
        ),
        "a comma at the end of every line": ("f,x,y, / 1,0.5,yes, / 2,?,no, / ?,7,no,", {}),
        "a comma at the end of every row": ("f,x,y / 1,0.5,yes, / 2,?,no, / ?,7,no,", {}),
        "rows of commas": ("f,x,y / ,,,, / 1,0.5,yes /  / 2,,no / ,7,no / ,,", {}),
        "spaces and quotes": ('f , x, y / "1", 0.5, "yes" / 2, ?, no  /  ?, 7, no', {}),
        "the class first": ("y,x,f / yes,0.5,1 / no,?,2 / no,7,?", {}),
        "runs of spaces": ("f  x    y /  1 0.5 yes  / 2  ?   no / ? 7 no", {"delimiter": " "}),
        "no header": ("1,0.5,yes / 2,?,no / ?,7,no", {"names": ["f", "x", "y"]}),
        "a title": ("walks / f,x,y / 1,0.5,yes / 2,?,no / ?,7,no", {"skip": 1}),
    },
)
def test_read_gives_the_rows_of_the_clean_file(tmp_path, text, keywords):
    dataSet = read(typed(tmp_path, text), ["f", "x"], "y", ["x"], **keywords)
    assert dataSet == [["1", 0.5, "yes"], ["2", "?", "no"], ["?", 7.0, "no"]]


@cases(
    "text, keywords, cause",
    {
        "commas, read with a tab": ("f,x,y / a,1,n", {"delimiter": "\t"}, r"read as \['f,x,y'\]"),
        "a skip that was kept": ("f,x,y / a,1,n / b,2,n", {"skip": 1}, "needs one column f"),
        "an empty file": ("", {}, "needs one column f"),
        "a repeated name": ("f,f,x,y / a,b,1,n", {}, "needs one column f"),
        "a slip in numeric": ("f,x,y / a,1,n", {"numeric": ["X"]}, "needs one column X"),
        "the class among the labels": ("f,x,y / a,1,n", {"labels": ["f", "y"]}, "y is the class"),
        "a short row": ("f,x,y / a,1", {}, "does not match"),
        "a long row": ("f,x,y / a,1,5,n", {}, "does not match"),
        "an open quote": ('f,x,y / a,1,"n / b,2,n', {}, "a quote is left open"),
        "an empty class": ("f,x,y / a,1,", {}, "has no class"),
        "the class ?": ("f,x,y / a,1,?", {}, "has no class"),
        "names for a file with a header": ("f,x,y / a,1,n", {"names": [*"fxy"]}, "is a header"),
        "a word among numbers": ("f,x,y / a,NA,n", {}, "x is in numeric, but holds 'NA'"),
        "NaN": ("f,x,y / a,nan,n", {}, "x is in numeric, but holds 'nan'"),
        "fractions as text": ("f,x,y / a,1,n / a,1.5,n", {"numeric": []}, "x holds fractions"),
        "fractions among gaps": ("f,x,y / ?,1,n / ?,1,n / 0.5,1,n", {}, "f holds fractions"),
        "fractions and a word": ("f,x,y / 1,1,n / NA,1,n / 0.5,1,n", {}, "f holds fractions"),
        "a measured class": ("f,x,y / a,1,4.5 / b,2,9", {}, "y holds fractions.* regress.py"),
    },
)
def test_read_names_the_cause(tmp_path, text, keywords, cause):
    arguments = {"labels": ["f", "x"], "target": "y", "numeric": ["x"]} | keywords
    with pytest.raises(ValueError, match=cause):
        read(typed(tmp_path, text), **arguments)


def test_read_keeps_a_fraction_among_words_and_reads_a_target_to_regress(tmp_path):
    table = write(tmp_path, "型号,价\r\n1.5,4.5\r\n大,\r\n".encode("gbk"))
    assert read(table, ["型号"], "价", ["价"], encoding="gbk") == [["1.5", 4.5], ["大", "?"]]


@pytest.mark.parametrize("name", ["tennis", "watermelon2-train", "watermelon2a", "watermelon3"])
def test_read_agrees_with_the_commands_reader(name):
    dataSet, labels = readTable(example(name))
    target = "PlayTennis" if name == "tennis" else "好瓜"
    assert read(example(name), labels, target, labels[6:], "\t") == dataSet


def test_the_picture_keeps_text_as_text():
    tree = {"R&D": {'5"': "&lt;", "\\N": {("x", "<=", 1.5): {True: "<b>"}}, None: "hidden"}}
    assert dotLines(tree) == [
        'n [label="R&amp;D", shape=box]',
        r'n -> n_0 [label="5\""]',
        'n_0 [label="&amp;lt;"]',
        r'n -> n_1 [label="\\N"]',
        'n_1 [label="x <= 1.5", shape=box]',
        'n_1 -> n_1_0 [label="True"]',
        'n_1_0 [label="<b>"]',
    ]
