"""Whole outputs, each checked against a book or worked out apart from the code."""

import re

from id3kit import crossValidate, drawTree, growTree, readTable
from id3kit.tests.helpers import LENSES, example, output, write
from trees import classify, createDataSet, createTree

BOOK_ORDER = ["--features", "脐部,色泽,根蒂,敲声,纹理,触感"]
TRAIN, VALID = example("watermelon2-train"), example("watermelon2-valid")


def paragraph(start, *arguments):
    [found] = [text for text in output(*arguments).split("\n\n") if text.startswith(start)]
    return found.splitlines()


def test_figure_4_10_as_a_tree():
    assert paragraph("含糖率?", example("watermelon3a")) == [
        "含糖率?  (是: 8, 否: 9)",
        "├── <= 0.126 → 否  (5)",
        "└── > 0.126: 密度?  (是: 8, 否: 4)",
        "    ├── <= 0.3815 → 否  (2)",
        "    └── > 0.3815: 含糖率?  (是: 8, 否: 2)",
        "        ├── <= 0.2045: 密度?  (是: 1, 否: 2)",
        "        │   ├── <= 0.56 → 是  (1)",
        "        │   └── > 0.56 → 否  (2)",
        "        └── > 0.2045 → 是  (7)",
    ]


def test_figure_4_8_as_rules():
    assert output(example("watermelon3"), "--format", "rules").splitlines() == [
        "IF 纹理 = 清晰 AND 密度 <= 0.3815 THEN 否  (2)",
        "IF 纹理 = 清晰 AND 密度 > 0.3815 THEN 是  (7)",
        "IF 纹理 = 稍糊 AND 触感 = 软粘 THEN 是  (1)",
        "IF 纹理 = 稍糊 AND 触感 = 硬滑 THEN 否  (4)",
        "IF 纹理 = 模糊 THEN 否  (3)",
    ]


def test_one_value_against_the_rest(tmp_path):
    table = write(tmp_path, "f,class\na,y\na,y\nb,n\nb,n\nc,n\nc,n\n")
    assert output(table, "--algorithm", "cart", "--format", "rules").splitlines() == [
        "IF f = a THEN y  (2)",
        "IF f != a THEN n  (4)",
    ]


def test_the_decisions_of_zhous_pre_pruning():
    options = [*BOOK_ORDER, "--prune", "pre", "--validate", VALID, "--explain"]
    assert paragraph("Pruning", TRAIN, *options)[1:] == [
        "  Root: 5/7 asking 脐部, 3/7 as the leaf 是: keep",
        "  脐部 = 凹陷: 1/3 asking 色泽, 2/3 as the leaf 是: cut",
        "  脐部 = 稍凹: 1/2 asking 根蒂, 1/2 as the leaf 是: cut (a tie is no improvement)",
    ]


def test_the_decisions_of_zhous_post_pruning():
    options = [*BOOK_ORDER, "--prune", "post", "--validate", VALID, "--explain"]
    tie = "keep (a tie is no improvement)"
    assert paragraph("Pruning", TRAIN, *options)[1:] == [
        "  脐部 = 凹陷: 1/3 asking 色泽, 2/3 as the leaf 是: cut",
        "  脐部 = 稍凹 AND 根蒂 = 稍蜷 AND 色泽 = 乌黑: 0/2 asking 纹理, 1/2 as the leaf 是: cut",
        f"  脐部 = 稍凹 AND 根蒂 = 稍蜷: 1/2 asking 色泽, 1/2 as the leaf 是: {tie}",
        f"  脐部 = 稍凹: 1/2 asking 根蒂, 1/2 as the leaf 是: {tie}",
        "  Root: 5/7 asking 脐部, 3/7 as the leaf 是: keep",
    ]


def test_leave_one_out_counts_every_fold():
    dataSet, labels = readTable(LENSES)
    right = 0
    for index, row in enumerate(dataSet):
        tree = createTree(dataSet[:index] + dataSet[index + 1 :], labels, fallback=True)
        right += classify(tree, labels, row) == row[-1]
    assert crossValidate(dataSet, labels, 24, growTree).right == right == 17
    assert "17/24 (70.8%) right; always guessing the majority: 15/24" in output(LENSES, "--cv", 24)


def test_cross_validation_grows_with_the_options():
    # With no question, every fold answers "no lenses": 15 rows have it, 5 soft and 4 hard.
    lines = paragraph("24-fold", LENSES, "--cv", 24, "--max-depth", 0)
    assert "15/24 (62.5%) right" in lines[0]
    assert lines[1:5] == [
        "  true \\ predicted  no lenses  soft  hard",
        "  no lenses                15     0     0",
        "  soft                      5     0     0",
        "  hard                      4     0     0",
    ]


def test_dot_edges_run_from_a_question_to_its_answers(tmp_path):
    drawTree(createTree(*createDataSet()), tmp_path / "fish.dot")
    dot = (tmp_path / "fish.dot").read_text("utf-8")
    titles = dict(re.findall(r'^  (\d+) \[label="(.*?)"', dot, re.MULTILINE))
    edges = re.findall(r'(\d+) -> (\d+) \[label="(.*?)"', dot)
    assert sorted((titles[a], label, titles[b]) for a, b, label in edges) == [
        ("flippers?", "0", "no"),
        ("flippers?", "1", "yes"),
        ("no surfacing?", "0", "no"),
        ("no surfacing?", "1", "flippers?"),
    ]
