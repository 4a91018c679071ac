"""The four texts, as a student takes them away."""

import ast
import doctest
import re
import shutil

import pytest

import trees
from id3kit import grow, prune, score
from id3kit.tests.helpers import ROOT, python

TEXTS = [ROOT / "trees.py", *(ROOT / "id3kit" / f"{n}.py" for n in ("grow", "prune", "score"))]


@pytest.mark.parametrize("text", [trees, grow, prune, score], ids=lambda text: text.__name__)
def test_doctests(text):
    result = doctest.testmod(text)
    assert result.attempted and not result.failed


def test_two_files_in_an_empty_folder_grow_all_three_kinds(tmp_path):
    for text in TEXTS[:2]:
        ast.parse(text.read_text("utf-8"), feature_version=(3, 7))
        shutil.copy(text, tmp_path)
    script = """from grow import growTree
from trees import createDataSet
print([list(growTree(*createDataSet(), algorithm=name))[0] for name in ("id3", "c45", "cart")])"""
    roots = ast.literal_eval(python("-c", script, cwd=tmp_path))
    assert roots == ["no surfacing", "no surfacing", ("no surfacing", "==", 1)]


def test_the_four_work_in_one_cell():
    source = "\n".join(text.read_text("utf-8") for text in TEXTS)
    cell = {"__name__": "notebook"}
    exec(re.sub(r"(?m)^from (trees|id3kit\S*) import .*", "", source), cell)
    dataSet, labels = cell["createDataSet"]()
    tree = cell["growTree"](dataSet, labels)
    assert tree == cell["createTree"](dataSet, labels, fallback=True)
    assert cell["pruneTree"](tree, [[1, 1, "no"]], labels) == "no"
    assert cell["scoreTree"](tree, dataSet, labels).right == 5
    assert cell["crossValidate"](dataSet * 3, labels, 15).right == 15
