"""What the reader says that it decided, and what it doubts."""

import pytest

from id3kit import readTable
from id3kit.tests.helpers import WATERMELON, cases, notesOf, run, summaryOf, typed, write
from id3kit.tests.read.samples import CLEAN, NUMBERED, WALKS

DOUBT = (
    "table.txt, line 1: cannot tell if this is a header; read as a {} (see --header, --no-header)"
)


REMARK = "skipped as a remark (if data, quote its first cell)"


HEART = "differs from row to row, so it can only be learnt by heart"


@cases(
    "text, note",
    {
        "two title lines": (
            "melons / May / " + CLEAN,
            'table.txt, line 1: skipped as a title: "melons", and 1 more line',
        ),
        "a number among the names": (
            "x,2,class / 1.5,a,y / 2.5,a,n / 1.5,b,m",
            DOUBT.format("header"),
        ),
        "NumPy header": (
            "# f,class / a,y / b,n",
            'table.txt, line 1: read as the header (if a remark: --no-header): "# f,class"',
        ),
        "two short rows": ("f,class / a,y / b,n", DOUBT.format("header")),
        "numbers as names": ("1,2,class / 0,1,a / 1,0,b / 1,1,a / 0,0,b", DOUBT.format("row")),
        "a few names": (
            "name,x,class / Ann,1,y / Bob,1,n / Cid,0,n",
            f"name {HEART}: to leave it out, add --ignore name",
        ),
        "names as the only feature": (
            "name,y / A,1 / B,1 / C,0 / D,0 / E,1 / F,0 / F,0",
            f"name {HEART}",
        ),
        "look-alike values": (
            "f,x,class / A,1,y / a,1,n / a,0,n",
            'f has both "A" and "a": they are kept apart',
        ),
        "a second header": (
            "a,b / sky,go / " + "sun,no / fog,yes / " * 3,
            "table.txt, line 2: this looks like a second header; read as a row "
            "(keep only one header line)",
        ),
        "a class for each row": (
            "x,y / " + " / ".join(f"{n % 3},{n}" for n in range(10)),
            "all rows agree in y, or all differ: is it the class? See --target",
        ),
        "row numbers with a gap": (
            NUMBERED.replace("\n17\t", "\n19\t"),
            "x1 rises in every row, as row numbers do: to leave it out, add --ignore x1",
        ),
        "no name for the row numbers, as R writes": (
            "sky,wind,go / 1,sun,weak,no / 2,fog,weak,yes / 3,sun,high,no / 4,fog,high,yes",
            'table.txt, line 1: read as a header with no name for the row numbers: "sky,wind,go"',
        ),
        "a remark": (f"# walks, May / {WALKS}", f'table.txt, line 1: {REMARK}: "# walks, May"'),
        "a row commented out": (
            f"{WALKS} / #fog,wet,yes",
            f'table.txt, line 5: {REMARK}: "#fog,wet,yes"',
        ),
        "NumPy header above recurring values": (
            f"# sky,air,walk / {WALKS}",
            'table.txt, line 1: read as the header (if a remark: --no-header): "# sky,air,walk"',
        ),
        "the header again": (
            f"a,b,c / {WALKS} / a,b,c / {WALKS}",
            'table.txt, line 6: skipped as the header again (if data: --no-header): "a,b,c"',
        ),
    },
)
def test_one_note_for_each_doubt(tmp_path, text, note):
    assert notesOf(typed(tmp_path, text)) == [note]


def test_the_summary_counts_what_is_missing(tmp_path):
    table = typed(tmp_path, "age,gap,y / 25,,a / NULL,,b / 31,,a / 47,,b / ?,,? / 60,,?")
    assert summaryOf(table) == (
        "4 rows, 1 feature, class y (a: 2, b: 2); numeric: age; set aside: gap (empty); "
        "1 missing cell; 2 rows with no class left out; ? is a value of its own"
    )


def test_the_library_warns_and_a_clean_table_is_quiet(tmp_path):
    with pytest.warns(UserWarning, match="melons"):
        readTable(write(tmp_path, "melons\n" + CLEAN))
    assert run(WATERMELON).err == ""


CLIENTS = "CLIENTNUM,plan,left / {},b,yes / 700412,a,no / 788090,b,yes / 709150,b,no / {},a,no"


@pytest.mark.parametrize(
    "one, other, noted",
    [
        (745561, 703977, True),
        (10000, 700412, True),
        ("?", 703977, True),
        (9999, 703977, False),
        (745561.5, 703977, False),
        (788090, 700412, False),
    ],
)
def test_large_different_numbers_in_front_stay_a_feature_with_a_note(tmp_path, one, other, noted):
    table = typed(tmp_path, CLIENTS.format(one, other))
    assert summaryOf(table).startswith("5 rows, 2 features")
    note = "CLIENTNUM holds large whole numbers that are nearly all different, as customer numbers"
    assert notesOf(table) == [f"{note} are: to leave it out, add --ignore CLIENTNUM"] * noted
    for option in ("--ignore", "--numeric"):
        assert notesOf(table, option, "CLIENTNUM") == []


def test_only_the_first_column_that_could_be_a_feature_is_doubted(tmp_path):
    table = typed(tmp_path, "y,n,f / a,10001,u / b,10007,u / a,10009,v")
    assert [note[:13] for note in notesOf(table, "--target", "y")] == ["n holds large"]
    assert notesOf(table) == notesOf(table, "--target", "y", "--ignore", "f") == []


@pytest.mark.parametrize("name", ["Class", "label", "TARGET", "play", "类别"])
@pytest.mark.parametrize("header", ["{},sky,wind", "sky,{},wind"])
def test_a_feature_that_is_named_like_a_class_gets_a_note(tmp_path, name, header):
    body = " / yes,sun,calm / yes,sun,gale / no,rain,gale / yes,rain,calm"
    table = typed(tmp_path, header.format(name) + body)
    assert notesOf(table) == [
        f"the class is the last column, wind, and {name} is a feature: "
        f"if that is the class, add --target {name}"
    ]
    assert f"class {name} (" in summaryOf(table, "--target", name)
    for settled in (["--target", name], ["--target", "wind"], ["--ignore", name]):
        assert notesOf(table, *settled) == []
    assert notesOf(typed(tmp_path, header.format(name).replace("wind", "Label") + body)) == []
