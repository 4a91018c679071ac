"""The working of pruning."""

import re

from id3kit.show.pruning import showAlpha
from id3kit.tests.helpers import LENSES, example, output, paragraph, typed

BOOK_ORDER = ["--features", "脐部,色泽,根蒂,敲声,纹理,触感"]
TRAIN, VALID = example("watermelon2-train"), example("watermelon2-valid")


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


def test_pre_pruning_judges_a_question_by_leaves_and_not_by_subtrees(tmp_path):
    xor = "f,g,class / a,a,n / a,b,y / b,a,y / b,b,n"
    command = [typed(tmp_path, xor), "--validate", typed(tmp_path, xor + " / a,a,n", "v.txt")]
    lines = [paragraph("Pruning", *command, "--explain", "--prune", w)[-1] for w in ("pre", "post")]
    assert lines == [
        "  Root: 3/5 asking f, 3/5 as the leaf n: cut (a tie is no improvement)",
        "  Root: 5/5 asking f, 3/5 as the leaf n: keep",
    ]


def test_the_working_shows_what_was_grown():
    options = [TRAIN, *BOOK_ORDER, "--validate", VALID, "--explain", "--prune"]
    assert (
        paragraph("脐部 = 凹陷\n", *options, "pre")[-1]
        == "  Leaf 是: it was pruned, so its majority."
    )
    assert "  Ask 色泽: the highest gain, 0.811." in paragraph("脐部 = 凹陷\n", *options, "post")
    assert "Pruning" not in output(TRAIN, "--validate", VALID, "--prune", "post")


def test_the_estimates_of_quinlans_example(tmp_path):
    command = [
        typed(tmp_path, "f,class / " + "a,y / " * 6 + "b,y / " * 9 + "c,n"),
        "--prune",
        "error",
    ]
    assert paragraph("Pruning", *command, "--explain")[1:] == [
        "  Root: 1.238 + 1.285 + 0.750 = 3.273 asking f, 2.476 as the leaf y (1 of 16 wrong): cut"
    ]
    assert output(*command).split("\n\n")[1] == (
        "Pruned by estimated errors, at confidence 0.25: 3 leaves before, 1 after."
    )
    assert paragraph("Pruning", example("tennis"), "--algorithm", "j48", "--explain")[-1] == (
        "  Root: 2.110 + 1.172 + 2.110 = 5.392 asking Outlook, "
        "6.761 as the leaf Yes (5 of 14 wrong): keep"
    )


def test_every_weakest_link_down_to_the_root():
    command = [example("watermelon3a"), "--algorithm", "cart", "--prune", "cost", "--alpha", 0.1]
    assert [line.split()[:2] for line in paragraph("Weakest", *command, "--explain")[1:]] == [
        ["alpha", "leaves"],
        ["0.0000", "5"],
        ["0.0515", "3"],
        ["0.18301", "2"],
        ["0.21233", "1"],
    ]
    assert (
        output(*command).split("\n\n")[1]
        == "Pruned by cost-complexity, at alpha 0.1: 5 leaves before, 3 after."
    )


def test_the_alpha_that_was_chosen_gives_the_same_tree_again(tmp_path):
    table = typed(tmp_path, "f,g,class / a,p,y / a,p,y / a,q,n / b,p,n / b,p,n / b,p,n")
    validation = typed(tmp_path, "a,q,y / b,p,n / a,p,y", "validation.txt")
    command = [table, "--impurity", "gini", "--prune", "cost"]
    # g saves 3/6 * 4/9, and f saves 4/9 - 2/9: they are as weak, so they go together.
    assert paragraph("Weakest", *command, "--validate", validation, "--explain")[1:] == [
        "    alpha  leaves  right  cut at",
        "   0.0000       3      2",
        "  0.22223       1      1  Root",
    ]
    printed = output(TRAIN, "--prune", "cost", "--validate", VALID)
    again = output(TRAIN, "--prune", "cost", "--alpha", re.search("at alpha (.*?):", printed)[1])
    assert again.split("\n\n")[-2:] == printed.split("\n\n")[-2:]


def test_every_listed_alpha_gives_the_tree_of_its_row():
    command = [LENSES, "--algorithm", "cart", "--prune", "cost", "--alpha"]
    listed = [line.split()[:2] for line in paragraph("Weakest", *command, 0, "--explain")[2:]]
    assert ["0.03473", "5"] in listed
    for alpha, leaves in listed:
        assert f"before, {leaves} after." in output(*command, alpha)


def test_an_alpha_is_as_short_as_it_can_be():
    assert showAlpha(0.05147, [0.2]) == "0.0515"
    assert showAlpha(0.25 + 1e-16, []) == "0.2500"
    assert showAlpha(0.183011, [0, 0.183011, 0.18302]) == "0.183011"
    assert showAlpha(0.000061239, []) == "0.00006124"
    assert showAlpha(0.001, [0, 0.001, 0.2]) == "0.0010"


def test_reduced_error_pruning_cuts_the_ties_that_zhou_keeps():
    command = [TRAIN, *BOOK_ORDER, "--prune", "reduced", "--validate", VALID]
    assert paragraph("Pruning", *command, "--explain")[-2:] == [
        "  脐部 = 稍凹: 1/2 asking 根蒂, 1/2 as the leaf 是: cut (a tie goes to the leaf)",
        "  Root: 5/7 asking 脐部, 3/7 as the leaf 是: keep",
    ]
    assert "\n3 leaves, depth 1" in output(*command)
