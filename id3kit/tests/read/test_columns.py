"""What a column is taken for."""

import re

import pytest

from id3kit import growTree, readTable
from id3kit.tests.helpers import (
    notesOf,
    output,
    refusal,
    rows,
    run,
    summaryOf,
    treeOf,
    typed,
    write,
)


@pytest.mark.parametrize(
    "cells, values",
    [
        ("0 1 1 0", ["0", "1", "1", "0"]),
        ("10 20 20 10", [10.0, 20.0, 20.0, 10.0]),
        ("1 1.0 NA 2", ["1", "1", "?", "2"]),
        ("2 3 4 5more", ["2", "3", "4", "5more"]),
        ("None NA - ?", ["None", "NA", "-", "?"]),
        ("25 47 31 25", [25.0, 47.0, 31.0, 25.0]),
        ("21 22 23 24 25", [21.0, 22.0, 23.0, 24.0]),
        ("2.5 NULL None .", [2.5, "?", "?", "?"]),
        ("0 NULL 1 0", ["0", "?", "1", "0"]),
        ("1 2 7 8", [1.0, 2.0, 7.0, 8.0]),
        ("10 10 20 2", [10.0, 10.0, 20.0, 2.0]),
        ("0.5 high low high", ["0.5", "high", "low", "high"]),
        ("2 1 3 0", ["2", "1", "3", "0"]),
        ("#N/A #1 #ad x", ["#N/A", "#1", "#ad", "x"]),
        ("[0;1) (1;2] [0;1) x", ["[0;1)", "(1;2]", "[0;1)", "x"]),
        ("0.5 n/a NaN -", [0.5, "?", "?", "?"]),
        ("1e-1 ０．５ −2 3", [0.1, 0.5, -2.0, 3.0]),
    ],
)
def test_numbers_codes_and_missing_cells(tmp_path, cells, values):
    lines = [f"{cell},1.50\n" for cell in cells.split() * 2]
    dataSet, _ = readTable(write(tmp_path, "x,class\n" + "".join(lines[:5])), header=True)
    assert dataSet[:4] == [[value, "1.50"] for value in values]


def test_row_numbers_stay_if_they_are_the_only_feature(tmp_path):
    assert "3 leaves, depth 1, 3/3" in output(write(tmp_path, "1 0\n2 1\n3 0\n"))


@pytest.mark.parametrize(
    "text",
    [
        "income;buy / 1,200;no / 950;no / 25,000;yes",
        "income;buy / 1.200;no / 1500;no / 25.000;yes",
        "income;buy / 1.200;no / 950;no / 25.000;yes",
        "income\tbuy / 1,200\tno / 2,500\tno / 25,000\tyes",
    ],
)
def test_thousands_are_not_taken_for_decimals(tmp_path, text):
    assert re.search(
        r'line 2: does "1.200" in income mark thousands, or decimals\? .* add --numeric income$',
        refusal(typed(tmp_path, text)),
    )


@pytest.mark.parametrize("name", ["Roll No", "Sr No", "Sr.No.", "RID", "index", "RollNo", "学号"])
def test_shuffled_row_numbers_are_known_by_their_name(tmp_path, name):
    table = typed(tmp_path, f"f,{name},y / a,4,p / a,1,p / b,5,q / b,6,q / a,2,p / b,3,q")
    assert summaryOf(table).endswith(f"; set aside: {name} (row numbers; to keep, use --numeric)")
    assert summaryOf(table, "--numeric", name).endswith(f"(p: 3, q: 3); numeric: {name}")


def test_names_tickets_cabins_and_dates_are_set_aside(tmp_path):
    lines = ["PassengerId,alive,name,deck,ticket,cabin,day,date,item"]
    for n in range(1, 42):
        ticket = f"PC {n * 371}" if n % 4 == 0 else 30000 + n * 917 % 1000
        cabin = f"C{n}" if n % 5 == 0 else ""
        dates = f"2020-03-{n % 31 + 1:02},{n % 28 + 1:02}.03.2020"
        lines.append(f'{n},{n % 2},"Lee, P{n % 39}",{n % 3},{ticket},{cabin},{dates},item_{n * 3}')
    table = typed(tmp_path, " / ".join(lines))
    assert summaryOf(table, "--target", "alive") == (
        "41 rows, 1 feature, class alive (1: 21, 0: 20); codes: deck (if counts, use --numeric); "
        "set aside: PassengerId (row numbers), name, ticket, cabin, day, date, item "
        "(mostly different; to keep, use --categorical)"
    )
    for option in ("--categorical", "--features"):
        assert list(treeOf(table, "--target", "alive", option, "ticket")) == ["ticket"]
        assert notesOf(table, "--target", "alive", option, "ticket") == []


@pytest.mark.parametrize("values, count, aside", [(5, 5, False), (6, 8, True), (6, 9, False)])
def test_where_mostly_different_begins(tmp_path, values, count, aside):
    lines = [f"v{n * 7 % values}x,{n % 2},{n % 2}" for n in range(count)]
    assert ("set aside" in summaryOf(typed(tmp_path, " / ".join(["f,g,y", *lines])))) == aside


@pytest.mark.parametrize(
    "classes",
    [[4.5, 4.75, 4.91, 5.34, 5.8, 7.05, 7.9, 8.23, 8.7, 9], [n % 31 / 4 for n in range(99)]],
    ids=["Li Hang's exercise 5.2", "many values that recur"],
)
def test_a_measurement_is_no_class(tmp_path, classes):
    table = typed(tmp_path, " / ".join(["x,y", *(f"{n % 2},{y}" for n, y in enumerate(classes))]))
    assert refusal(table).endswith(
        "see id3kit/regress.py): choose the class with --target, or add --categorical y\n"
    )
    assert f"class y ({classes[0]}: " in summaryOf(table, "--categorical", "y")
    assert "class x (0: " in summaryOf(table, "--target", "x")


@pytest.mark.parametrize(
    "cells, said",
    [
        ("2.5 x", ""),  # half are words
        ("2 3 4 5 7 x", ""),  # five digits and a word are categories
        ("1% 2% 3% 4% 5% " * 2, ""),
        ("0 1 " * 2, ""),  # with two values, codes and counts give the same tree
        ("10 20 30 40 50 " * 2, "; numeric: f"),
        ("10 20 30 40 50 more " * 2, ""),
        ("3 1 2 4 5", "; codes: f (if counts, use --numeric)"),
        ("3 1 2 4 5 6", "; numeric: f"),
        ("10 20 30 40 50 60 " * 2, "; numeric: f"),
        ("9 8 7 6 5 4 " * 2, "; numeric: f"),
        ("9 8 7 6 5 4 3 2 1 0 " * 2, "; codes: f (if counts, use --numeric)"),
        ("10 9 8 7 6 5 4 3 2 1 " * 2, "; numeric: f"),
        ("5% 6% 7% ab cd ef", "; set aside: f (mostly different; to keep, use --categorical)"),
    ],
)
def test_the_edges_of_each_type(tmp_path, cells, said):
    table = typed(tmp_path, " / ".join(["g,f,y", *(f"u,{cell},p" for cell in cells.split())]))
    assert summaryOf(table, "--header").partition(")")[2] == said


@pytest.mark.parametrize(
    "classes, refused",
    [
        ([n / 4 for n in range(30)] * 2, False),
        ([f"{n * 3}%" for n in range(9)], True),
        ([*range(5, 50, 5), "x"], True),
        ([*range(5, 45, 5), "x", "z"], False),
    ],
)
def test_the_edges_of_a_measured_class(tmp_path, classes, refused):
    table = typed(tmp_path, " / ".join(["x,y", *(f"u,{y}" for y in classes)]))
    assert ("looks like a measurement" in run(table, "--header").err) == refused


def test_counts_with_gaps_answer_for_a_count_that_was_never_seen(tmp_path):
    table = typed(tmp_path, "years,fails / " + "2,no / 3,no / 6,yes / 8,yes / " * 2 + "3,no")
    assert output(table, "--classify", "years=9").endswith("\nyes\n")
    assert list(growTree([[2, "no"], [6, "yes"]] * 2, ["years"])) == [("years", "<=", 4)]


@pytest.mark.parametrize("other", ["yes", "Yes.", "Ｙｅｓ"])
def test_one_word_in_two_spellings_is_one_class(tmp_path, other):
    table = typed(tmp_path, f"sky,go / sun,Yes / Sun,{other} / fog,No / fog,No / sun,Yes")
    assert treeOf(table, "--header") == {"sky": {"sun": "Yes", "fog": "No"}}
    assert notesOf(table, "--header") == [
        'table.txt: in sky, read "Sun" as "sun"',
        f'table.txt: in go, read "{other}" as "Yes"',
    ]
    assert f"{other}: 1" in summaryOf(table, "--header", "--categorical", "go")


@pytest.mark.parametrize(
    "cells", ["A a", "Aa aa AA", "AaBb aabb", "AB Ab aB ab", "R/r r/r", "XHXh XhXh", ". .."]
)
def test_letters_and_genotypes_stay_apart(tmp_path, cells):
    table = typed(tmp_path, " / ".join(f"{cell},c{n}" for n, cell in enumerate(cells.split())))
    assert list(treeOf(table, "--no-header")["x1"]) == cells.split()


def test_categorical_keeps_every_cell_as_written(tmp_path):
    table = typed(tmp_path, "f,y / None,1 / 1,NA / 2,2 / ,1 / ?,1 / 1.0,2 / 2,?")
    dataSet, _ = readTable(table, header=True, categorical=["f", "y"])
    assert dataSet == rows("None 1; 1 NA; 2 2; ? 1; ? 1; 1.0 2")
    assert "6/6 (100.0%)" in output(table, "--header", "--categorical", "f,y", "--test", table)


def test_codes_and_classes_as_numpy_saves_them(tmp_path):
    table = typed(tmp_path, " / ".join(f"{x:.18e} {x - 1:.18e}" for x in [0, 1, 0, 1]))
    assert treeOf(table) == {"x1": {"0": "-1", "1": "0"}}
    assert "4/4 (100.0%)" in output(table, "--test", table)


def test_two_words_among_few_numbers_do_not_set_a_column_aside(tmp_path):
    table = typed(tmp_path, "g,f,y / u,10,p / u,25,p / u,31,p / u,47,p / u,A,p / u,B,p")
    assert '"A" is not a plain number' in refusal(table)


def test_none_in_two_spellings_is_one_class(tmp_path):
    table = typed(tmp_path, "f,y / a,None / a,none / b,soft")
    assert "class y (None: 2, soft: 1)" in summaryOf(table, "--header")
