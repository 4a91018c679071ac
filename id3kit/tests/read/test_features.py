"""Columns that are set aside, and those that a small table needs."""

import pytest

from id3kit import readTable
from id3kit.tests.helpers import cases, notesOf, output, refusal, summaryOf, treeOf, typed

DAYS = (
    "day,rain,busy / Mon,y,no / Tue,n,no / Wed,y,no / Thu,n,no / Fri,y,no / Sat,n,yes / Sun,y,yes"
)
SLEEP = "good,no; bad,no; good,no; bad,yes; good,yes; bad,yes".replace(";", "").split()


def numbered(name, cells):
    return " / ".join([f"{name},sleep,pass", *map(",".join, zip(cells.split(), SLEEP))])


@cases(
    "text, root, right",
    {
        "days of the week": (DAYS + " / Sun,n,yes", "day", "8/8"),
        "grades": (numbered("grade", "F E D C B A") + " / A,good,yes", "grade", "7/7"),
        "days with gaps": (numbered("Day", "1 2 6 9 12 14"), ("Day", "<=", 7.5), "6/6"),
    },
)
def test_a_column_that_the_classes_need_is_kept_with_a_note(tmp_path, text, root, right):
    table, name = typed(tmp_path, text), text.split(",")[0]
    assert list(treeOf(table)) == [root]
    assert output(table).endswith(f"{right} training rows right\n")
    assert notesOf(table)[-1].endswith(f"the classes need it: to leave it out, add --ignore {name}")
    assert ", 1 feature," in summaryOf(table, "--ignore", name)


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "编号",
        "",
        "Nr",
        "Tid",
        "Instance",
        "Example",
        "Sample",
        "样本",
        "SNo",
        "Row",
        "Case",
        "Name",
        "姓名",
        "Day",
        *[
            "Patient",
            "student",
            "Customer",
            "Person",
            "Item",
            "OBS",
            "Serial",
            "Sr.",
            "Transaction",
        ],
    ],
)
def test_a_name_that_says_why_keeps_a_column_aside_and_needs_no_warning(tmp_path, name):
    assert readTable(typed(tmp_path, numbered(name, "1 2 3 4 5 6")))[1] == ["sleep"]


@cases(
    "text, name, option",
    {
        "text that never repeats": (DAYS, "day", "categorical"),
        "only blanks repeat": (DAYS + " / ?,n,no / ?,y,no", "day", "categorical"),
        "D1, D2": (numbered("tag", "D1 D2 D3 D4 D5 D6"), "tag", "categorical"),
        "no header": ("1,u,a / 2,u,b / 3,v,a / 4,v,b", "x1", "numeric"),
        "the classes are told apart": ("n,f,y / 1,u,ok / 2,u,ok / 3,v,no", "n", "numeric"),
        "some days of a longer table": (
            "Day,wind,play / 1,strong,no / 2,strong,no / 6,strong,no / 9,weak,yes / 12,weak,yes",
            "Day",
            "numeric",
        ),
        "41 rows": ("n,f,y / " + " / ".join(f"{n},u,{n % 2}" for n in range(41)), "n", "numeric"),
    },
)
def test_any_other_is_set_aside_with_a_warning_that_works(tmp_path, text, name, option):
    table = typed(tmp_path, text)
    with pytest.warns(UserWarning, match=rf"{name} is set aside .* pass {option}=\['{name}'\]"):
        assert name not in readTable(table)[1]
    assert name in readTable(table, **{option: [name]})[1]


def test_forty_rows_are_of_textbook_size(tmp_path):
    text = "n,f,y / " + " / ".join(f"{n},u,{n // 20}" for n in range(40))
    assert "n counts up as row numbers do" in refusal(typed(tmp_path, text))


def test_a_sample_may_be_a_true_feature(tmp_path):
    table = typed(tmp_path, "sample,f,y / blood,u,a / urine,u,b / saliva,u,b")
    assert list(treeOf(table)) == ["sample"]


@pytest.mark.parametrize(
    "cells, bad",
    [
        ("125K 100K 70K 120K 95K 60K", "125K"),
        ("180cm 175cm 160cm 1.6m 190cm 155cm", "180cm"),
        ("25 3o 47 5l 33 41 62 l9 28 55", "3o"),
    ],
)
def test_numbers_with_units_or_typos_are_refused(tmp_path, cells, bad):
    table = typed(tmp_path, " / ".join(["f,pay,y", *(f"u,{cell},p" for cell in cells.split())]))
    assert f'"{bad}" is not a plain number, and pay holds measurements' in refusal(table)


@pytest.mark.parametrize(
    "cells",
    [
        "12A 3F 14C 7A 21B 9C",
        "1A 1B 2A 2B 3A 3B",
        "A/5_21171 PC_17599 W_3101 113803 373450 330877 17463 349909",
        "28-Jan 29-Jan 30-Jan 31-Jan 1-Feb 2-Feb",
        "1May 3May 4May 7May 8May 9May",
        "1号 2号 3号 5号 7号 8号",
        "9am 10am 11am 1pm 2pm 3pm",
        "1950s 1960s 1970s 1980s 1990s 2000s",
        "2 3 4 5 6 7 8 9 10 J Q K A",
    ],
)
def test_seats_tickets_dates_and_cards_are_no_numbers(tmp_path, cells):
    table = typed(tmp_path, " / ".join(["f,g,y", *(f"u,{cell},p" for cell in cells.split())]))
    assert "set aside: g (mostly different" in summaryOf(table)


@pytest.mark.parametrize("cells", ["1.0 2.0 3.0 4.0 5.0 6.0", "1号 2号 3号 4号 5号 6号"])
def test_days_that_count_up_in_any_spelling_are_row_numbers(tmp_path, cells):
    assert readTable(typed(tmp_path, numbered("Day", cells)))[1] == ["sleep"]


FLU = (
    ",Fever,Cough,Flu / 1,high,yes,yes / 2,high,no,yes / 3,high,yes,yes / 4,low,yes,yes"
    " / 5,low,no,no / 6,low,yes,no / 7,low,no,no / 8,low,no,no"
)


@pytest.mark.parametrize("name", ["Patient", "Day"])
@pytest.mark.parametrize("text", [FLU, FLU.replace("3,high,yes,yes", "3,high,yes,?")])
def test_one_noisy_pair_does_not_make_patients_a_feature(tmp_path, name, text):
    table = typed(tmp_path, name + text)
    assert (list(treeOf(table)), notesOf(table)) == (["Fever"], [])
    assert f"set aside: {name} (row numbers" in summaryOf(table)


def test_under_another_name_it_asks_and_each_way_out_works(tmp_path):
    table = typed(tmp_path, "Trial" + FLU)
    ways = "add --ignore Trial if it numbers the rows, or --numeric Trial if it measures"
    assert refusal(table).endswith(f"{ways}\n")
    assert list(treeOf(table, "--ignore", "Trial")) == ["Fever"]
    assert list(treeOf(table, "--numeric", "Trial")) == [("Trial", "<=", 4.5)]
    with pytest.raises(ValueError, match=ways):
        readTable(table)
    assert readTable(table, ignore=["Trial"])[1] == ["Fever", "Cough"]
    assert readTable(table, numeric=["Trial"])[0][0] == [1.0, "high", "yes", "yes"]


@pytest.mark.parametrize(
    "text",
    [
        numbered("hours", "1 2 3 4 5"),
        numbered("y", "2001 2002 2003 2004 2005 2006"),
        "Trial" + FLU.replace("3,high,yes,yes", "3,high,yes,?"),
    ],
)
def test_any_plain_numbers_that_count_up_are_asked_about(tmp_path, text):
    assert "counts up as row numbers do, but the classes may" in refusal(typed(tmp_path, text))


def test_transactions_that_do_not_count_up_are_amounts(tmp_path):
    table = typed(tmp_path, numbered("Transaction", "120 95 80 4500 900 700"))
    assert (list(treeOf(table)), notesOf(table)) == ([("Transaction", "<=", 410)], [])


def test_five_typos_are_typos_and_six_make_a_column_of_names(tmp_path):
    numbers = [str(20 + 3 * n) for n in range(12)]
    lines = ["f,pay,y", *(f"u,{cell},p" for cell in [*numbers, "3o", "5l", "l9", "o7", "z4"])]
    assert '"3o" is not a plain number' in refusal(typed(tmp_path, " / ".join(lines)))
    table = typed(tmp_path, " / ".join([*lines, "u,l2,p"]))
    assert "set aside: pay (mostly different" in summaryOf(table)
