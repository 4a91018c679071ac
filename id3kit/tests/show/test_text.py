"""Trees and rules as text."""

from id3kit import formatRules, formatTree, growTree
from id3kit.tests.helpers import example, output, paragraph, rows, write
from trees import createDataSet, createTree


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


def test_a_plain_dict_can_be_shown_without_rows():
    tree = createTree(*createDataSet())
    assert formatTree(tree).splitlines()[:2] == ["no surfacing?", "├── 1: flippers?"]
    withRows = formatTree(createTree(rows("a y; b n"), ["f"]), rows("a y; c n"), ["f"])
    assert withRows.splitlines()[1:] == ["├── a → y  (1)", "└── b → n"]  # no majority for c
    assert formatRules(tree).splitlines()[0] == "IF no surfacing = 1 AND flippers = 1 THEN yes"


def test_empty_branches_share_a_line():
    dataSet = rows("a p y; a q n; b r n; b s n; b p n; b p n; b p n; b q n")
    assert "r, s → y  (no rows" in formatTree(growTree(dataSet, ["f", "g"]), dataSet, ["f", "g"])


def test_counts_keep_the_roots_order_of_classes():
    dataSet = rows("a y; b n; b y; ? n")
    tree = growTree(dataSet, ["f"], algorithm="cart")
    assert formatTree(tree, dataSet, ["f"]).splitlines() == [
        "f?  (y: 2, n: 2)",
        "├── = a → y  (1)",
        "├── = b → n  (y: 1, n: 1)",
        "└── ? → n  (1)",
    ]


def test_a_long_list_of_empty_branches_is_cut_short():
    def line(count):
        dataSet = rows("a p y; a q n") + [["b", value, "n"] for value in range(count)]
        tree = {"f": {"a": {"g": {"p": "y", "q": "n", None: "y"}}, "b": "n"}}
        return formatTree(tree, dataSet, ["f", "g"]).splitlines()[-2].partition(" →")[0]

    assert [line(6), line(8)] == ["│   └── 0, 1, 2, 3, 4, 5", "│   └── 0, 1, 2, 3, 4, 5 and 2 more"]


def test_cart_names_both_values_of_a_two_valued_feature():
    rules = output(example("loan"), "--algorithm", "cart", "--format", "rules")
    assert rules.endswith("IF 有自己的房子 = 是 THEN 是  (6)\n")


def test_a_rule_keeps_the_tightest_bound_on_each_side():
    assert output(example("watermelon3a"), "--format", "rules").splitlines()[2:] == [
        "IF 含糖率 > 0.126 AND 密度 > 0.3815 AND 含糖率 <= 0.2045 AND 密度 <= 0.56 THEN 是  (1)",
        "IF 含糖率 > 0.126 AND 含糖率 <= 0.2045 AND 密度 > 0.56 THEN 否  (2)",
        "IF 密度 > 0.3815 AND 含糖率 > 0.2045 THEN 是  (7)",
    ]
    tree = growTree(rows("a x; b y; c z"), ["f"], algorithm="cart")
    assert formatRules(tree).endswith("IF f != a AND f != b THEN z")
