"""The pictures."""

import itertools
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from id3kit import drawTree, growTree
from id3kit.tests.helpers import WATERMELON, notesOf, output, randomTable, write
from id3kit.words import textWidth
from trees import createDataSet, createTree

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ['5"', "R&D", "<=30", "it's", "<b>x</b>", "\\N"]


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
    dot = (tmp_path / "tree.dot").read_text()
    assert all(label in dot for label in [r'label="5\""', 'label="R&amp;D"', r'label="\\N"'])


def test_leaves_are_coloured_by_class_and_empty_ones_dashed(tmp_path):
    output(WATERMELON, "--draw", tmp_path / "tree.svg")
    groups = ElementTree.parse(tmp_path / "tree.svg").iter(SVG + "g")
    leaves = [(box, texts[0].text) for box, *texts in groups if box.get("rx") == "12"]
    looks = {(kind, box.get("fill")) for box, kind in leaves}
    assert len(looks) == len({fill for _, fill in looks}) == 2
    assert [kind for box, kind in leaves if box.get("stroke-dasharray")] == ["是"]


def test_dot_edges_run_from_a_question_to_its_answers(tmp_path):
    drawTree(createTree(*createDataSet()), tmp_path / "fish.dot")
    dot = (tmp_path / "fish.dot").read_text()
    titles = dict(re.findall(r'^  (\d+) \[label="(.*?)"', dot, re.MULTILINE))
    edges = re.findall(r'(\d+) -> (\d+) \[label="(.*?)"', dot)
    assert sorted((titles[a], label, titles[b]) for a, b, label in edges) == [
        ("flippers?", "0", "no"),
        ("flippers?", "1", "yes"),
        ("no surfacing?", "0", "no"),
        ("no surfacing?", "1", "flippers?"),
    ]


def textsOf(picture):
    return [text.text for text in ElementTree.fromstring(str(picture)).iter(SVG + "text")]


def test_a_notebook_is_handed_the_picture_that_a_file_would_hold(tmp_path):
    dataSet, labels = createDataSet()
    picture = drawTree(createTree(dataSet, labels))
    drawTree(createTree(dataSet, labels), tmp_path / "fish.svg")
    assert picture._repr_svg_() == (tmp_path / "fish.svg").read_text()
    assert "<svg" not in repr(picture)
    with pytest.raises(ValueError, match="dataSet=dataSet"):
        drawTree("yes", dataSet, labels)


def test_a_count_stays_with_its_class():
    classes = ["Iris-versicolorous"] * 50 + ["a very long name of a class"] * 2 + list("ab")
    picture = drawTree("x", dataSet=[["v", kind] for kind in classes], labels=["f"])
    assert textsOf(picture) == [
        "x",
        "(Iris-versicolorous: 50,",
        "a very long name of",
        "a class: 2, a: 1,",
        "b: 1)",
    ]
    assert textsOf(drawTree("好" * 10 + "瓜, b")) == ["好" * 10, "瓜, b"]


def test_lines_are_filled_to_twenty_columns():
    assert textsOf(drawTree("a" * 10 + " " + "b" * 9)) == ["a" * 10 + " " + "b" * 9]
    assert textsOf(drawTree("a" * 10 + " " + "b" * 9 + " c")) == ["a" * 10 + " " + "b" * 9, "c"]
    assert textsOf(drawTree("a, " + "b" * 16 + ", c")) == ["a, " + "b" * 16 + ",", "c"]
    classes = [["v", "a" * 6], ["v", "b" * 4]]
    assert textsOf(drawTree("x", dataSet=classes, labels=["f"]))[1:] == ["(aaaaaa: 1, bbbb: 1)"]


def test_dot_rounds_the_leaves_and_dashes_the_empty_branch(tmp_path):
    output(WATERMELON, "--draw", tmp_path / "tree.dot")
    dot = (tmp_path / "tree.dot").read_text()
    styles = Counter(re.findall(r'style="(.*?)"', dot))
    assert styles == {"filled": 5, "filled,rounded": 8, "filled,rounded,dashed": 1}
    assert re.findall(r'label="(\w+)", style=dashed', dot) == ["浅白"]


def test_a_huge_picture_is_scaled_to_a_page_that_viewers_open_and_gets_advice(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"value {n},c{n % 2}\n" for n in range(500)) * 2)
    assert notesOf(table, "--draw", tmp_path / "tree.svg") == [
        "the picture has 500 leaves, too many to read: "
        "a tree that is grown with --max-depth, or pruned, would be smaller"
    ]
    page = ElementTree.parse(tmp_path / "tree.svg").getroot().attrib
    _, _, width, height = map(int, page["viewBox"].split())
    assert width > 41_000 and page["width"] == "32000"
    assert int(page["height"]) == pytest.approx(height * 32_000 / width, abs=1)


def pageOf(tree):
    """(the page's width and height, the picture's own)."""
    page = ElementTree.fromstring(str(drawTree(tree))).attrib
    return int(page["width"]), int(page["height"]), *map(int, page["viewBox"].split()[2:])


def test_a_tall_picture_is_scaled_by_its_height():
    pageWidth, pageHeight, width, height = pageOf("a long class name " * 3000)
    assert height > 32_000 and pageHeight == 32_000
    assert pageWidth == pytest.approx(width * 32_000 / height, abs=1)


def test_a_picture_that_is_wide_and_tall_is_scaled_by_its_area():
    leaves = {f"the value number {n}": "a long class name" for n in range(99)}
    pageWidth, pageHeight, width, height = pageOf({"a long question " * 700: leaves})
    assert max(width, height) < 32_000 and width * height > 1.2 * 10**8
    assert pageWidth * pageHeight == pytest.approx(10**8, rel=0.001)


def test_the_library_advises_on_a_picture_of_over_100_leaves():
    assert str(drawTree({"f": dict.fromkeys(range(100), "y")})).count('rx="12"') == 100
    with pytest.warns(UserWarning, match="101 leaves, too many to read: .* maxDepth"):
        drawTree({"f": dict.fromkeys(range(101), "y")})


def test_three_classes_are_blue_red_and_green():
    svg = str(drawTree({"f": {0: "a", 1: "b", 2: "c"}}))
    colours = [bytes.fromhex(code) for code in re.findall(r'rx="12" fill="#(\w+)"', svg)]
    assert [colour.index(max(colour)) for colour in colours] == [2, 0, 1]
