"""The working, the rules and the pictures."""

import itertools
import re
from xml.etree import ElementTree

import pytest

from id3kit import drawTree, explainTree, formatRules, formatTree, growTree, readTable
from id3kit.tests.helpers import WATERMELON, example, output, randomTable, rows
from id3kit.words import textWidth
from trees import createDataSet, createTree

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ['5"', "R&D", "<=30", "it's", "<b>x</b>", "\\N"]


def test_a_plain_dict_can_be_shown_without_rows():
    tree = createTree(*createDataSet())
    assert formatTree(tree).splitlines()[:2] == ["no surfacing?", "├── 1: flippers?"]
    assert formatRules(tree).splitlines()[0] == "IF no surfacing = 1 AND flippers = 1 THEN yes"


def test_empty_branches_share_a_line():
    dataSet = rows("a p y; a q n; b r n; b s n; b p n; b p n; b p n; b q n")
    assert "r, s → y  (no rows" in formatTree(growTree(dataSet, ["f", "g"]), dataSet, ["f", "g"])


def test_columns_line_up_with_chinese():
    lines = output(WATERMELON, "--explain").split("\n\n")[2].splitlines()[3:-1]
    ends = {textWidth(re.match(r".*?(\d\.\d{3}|entropy)", line)[0]) for line in lines}
    assert len(lines) == 18 and len(ends) == 1


def test_cart_names_both_values_of_a_two_valued_feature():
    rules = output(example("loan"), "--algorithm", "cart", "--format", "rules")
    assert rules.endswith("IF 有自己的房子 = 是 THEN 是  (6)\n")


def test_a_tie_of_thresholds_is_called_one():
    dataSet = [[1.0, "y"], [2.0, "n"], [3.0, "y"]]
    assert "A tie with the cut at 2.5" in explainTree(growTree(dataSet, ["x"]), dataSet, ["x"])


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_the_order_offered_at_a_tie_takes_the_other_side_at_that_node(algorithm):
    def working(dataSet, labels):
        tree = growTree(dataSet, labels, algorithm=algorithm)
        blocks = explainTree(tree, dataSet, labels, algorithm=algorithm).split("\n\n")
        return dict(block.split("\n", 1) for block in blocks[1:])

    checked = 0
    for seed in range(120):
        dataSet, labels = randomTable(seed)
        for path, text in working(dataSet, labels).items():
            for rival, order in re.findall(r"For (\w+) instead: --features (\S+)", text):
                names = order.split(",")
                moved = [[*(row[labels.index(name)] for name in names), row[-1]] for row in dataSet]
                assert f"Ask {rival}" in working(moved, names)[path], seed
                checked += 1
    assert checked > 50


def test_the_working_of_another_tree_is_refused():
    dataSet, labels = readTable(WATERMELON)
    with pytest.raises(ValueError, match="not grown"):
        explainTree(growTree(dataSet, labels, algorithm="cart"), dataSet, labels)


def test_boxes_stay_apart_on_the_page_and_hold_their_text(tmp_path):
    for seed in range(30):
        dataSet, labels = randomTable(seed, numbers=True, holes=True)
        longer = {"a": "很长的取值" * 7, "x": "a long class name " * 3}
        dataSet = [[longer.get(cell, cell) for cell in row] for row in dataSet]
        drawTree(growTree(dataSet, labels), tmp_path / "tree.svg", dataSet, labels)
        page, boxes = ElementTree.parse(tmp_path / "tree.svg").getroot(), []
        for box, *texts in page.iter(SVG + "g"):
            x, y, width, height = (float(box.get(key)) for key in ("x", "y", "width", "height"))
            assert 0 < x < x + width < float(page.get("width"))
            assert 0 < y < y + height < float(page.get("height"))
            assert all(8.4 * textWidth(text.text) < width for text in texts)
            assert all(y < float(text.get("y")) < y + height for text in texts)
            boxes.append((x, y, x + width, y + height))
        for a, b in itertools.combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], seed


def test_users_text_stays_text(tmp_path):
    tree = {"f\x1b": dict(zip(AWKWARD, AWKWARD))}
    drawTree(tree, tmp_path / "tree.svg")
    texts = [text.text for text in ElementTree.parse(tmp_path / "tree.svg").iter(SVG + "text")]
    assert sorted(texts) == sorted([*AWKWARD, *AWKWARD, "f\\x1b?"])
    drawTree(tree, tmp_path / "tree.dot")
    dot = (tmp_path / "tree.dot").read_text("utf-8")
    assert all(label in dot for label in [r'label="5\""', 'label="R&amp;D"', r'label="\\N"'])


def test_leaves_are_coloured_by_class_and_empty_ones_dashed(tmp_path):
    output(WATERMELON, "--draw", tmp_path / "tree.svg")
    groups = ElementTree.parse(tmp_path / "tree.svg").iter(SVG + "g")
    leaves = [(box, texts[0].text) for box, *texts in groups if box.get("rx") == "12"]
    looks = {(kind, box.get("fill")) for box, kind in leaves}
    assert len(looks) == len({fill for _, fill in looks}) == 2
    assert [kind for box, kind in leaves if box.get("stroke-dasharray")] == ["是"]
