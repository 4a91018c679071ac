"""Tables as people save, paste and type them."""

import itertools
import re

import pytest

from id3kit import readTable
from id3kit.read import lines
from id3kit.tests.helpers import (
    WATERMELON,
    example,
    notesOf,
    output,
    refusal,
    run,
    summaryOf,
    treeOf,
    typed,
    write,
)

CLEAN = example("watermelon3").read_text("utf-8")
HEADER, *BODY = CLEAN.splitlines()
NUMBERED = "".join(f"{number}\t{line}\n" for number, line in enumerate(BODY, 1))


def eachLine(pattern, text=CLEAN):
    return "".join(pattern.format(line) + "\n" for line in text.splitlines())


FORMS = {
    "commas": CLEAN.replace("\t", ","),
    "semicolons and decimal commas": CLEAN.replace("\t", ";").replace(".", ","),
    "full-width commas": CLEAN.replace("\t", "，"),
    "both commas": CLEAN.replace("\t", "，", 60).replace("\t", ","),
    "commas padded with tabs": CLEAN.replace("\t", ",\t"),
    "runs of spaces": CLEAN.replace("\t", "   "),
    "ideographic spaces": CLEAN.replace("\t", "\u3000"),
    "padded cells": CLEAN.replace("\t", "\xa0 ,\u3000"),
    "quoted cells": eachLine('"{}"').replace("\t", '" , "'),
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank rows": CLEAN.replace("\n", "\n \n\t\t\n"),
    "an empty last column": eachLine("{}\t"),
    "an empty last column below the header": HEADER + "\n" + eachLine("{}\t", "\n".join(BODY)),
    "a title": "西瓜数据集 3.0\n" + CLEAN,
    "a title in a spreadsheet": "西瓜" + "\t" * 8 + "\n" + CLEAN,
    "a title of words, among spaces": "The melon table\n" + CLEAN.replace("\t", " "),
    "a title with a word for each column": "a b c d e f g h i\n" + CLEAN.replace("\t", " "),
    "row numbers with no name": f"{HEADER}\n{NUMBERED}",
    "a header typed with spaces": CLEAN.replace("\t", " ", 8),
    "row numbers": f"编号\t{HEADER}\n{NUMBERED}",
    "D1, D2": f"Day\t{HEADER}\n" + eachLine("D{}", NUMBERED),
    "identifiers with gaps": f"No.\t{HEADER}\n" + NUMBERED.replace("\n2\t", "\n99\t"),
    "pandas' index": f"\t{HEADER}\n" + NUMBERED.replace("\n2\t", "\n99\t"),
    "pandas' two lines": f"\t{HEADER}\n编号" + "\t" * 9 + f"\n{NUMBERED}",
    "pandas' two lines, printed": f"\t{HEADER}\n编号\n{NUMBERED}".replace("\t", "  "),
    "pandas' index, printed": f"\t{HEADER}\n{NUMBERED}".replace("\t", "  "),
    "tabs and decimal commas": CLEAN.replace(".", ","),
    "Python lists, less brackets and quotes": eachLine("  {},").replace("\t", ", ")[:-2],
    "a line break in a quoted cell": CLEAN.replace("青绿", '"青绿\n"', 1),
    "remarks": f"# melons, 3.0\n{HEADER}\n# good ones\n" + "\n".join(BODY),
    "remarks with commas": "# a, b\n" * 20 + CLEAN,
    "a remark of the table's width": "# " + "a\t" * 8 + "b\n" + CLEAN,
    "NumPy's header": "# " + CLEAN.replace("\t", ","),
    "NumPy's header, among spaces": "# " + CLEAN.replace("\t", " "),
    "a row commented out": f"{CLEAN}#{BODY[0]}\n",
    "a numbered row commented out": f"编号\t{HEADER}\n{NUMBERED}#18\t{BODY[0]}\n",
    "two files joined": "\n".join([HEADER, *BODY[:9], "\ufeff" + HEADER, *BODY[9:]]),
    "rows with no class": CLEAN + BODY[0].replace("是", "?").replace("0.697", "x"),
    "spaces and decimal commas": CLEAN.replace("\t", " ").replace(".", ","),
    "a short Markdown rule": eachLine("|{}|").replace("\t", "|").replace("\n", "\n|:-:|-|\n", 1),
    "D3 commented out": f"Day\t{HEADER}\n" + eachLine("D{}", NUMBERED) + f"#D18\t{BODY[0]}\n",
    "an empty column before the row numbers": f"\tDay\t{HEADER}\n" + eachLine("\t{}", NUMBERED),
    "a title with a comma, among spaces": "melons, good and bad\n" + CLEAN.replace("\t", " "),
    "row numbers named #, among spaces": f"#\t{HEADER}\n{NUMBERED}".replace("\t", " "),
    "Markdown": eachLine("| {} |").replace("\t", " | ").replace("\n", "\n|---|---|\n", 1),
}


@pytest.mark.filterwarnings("ignore:.*(skipped as|read as the header)")
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(tmp_path, form):
    assert readTable(write(tmp_path, FORMS[form])) == readTable(example("watermelon3"))


def test_without_a_header_columns_are_named_by_position(tmp_path):
    path = write(tmp_path, NUMBERED)
    assert readTable(path) == (
        readTable(example("watermelon3"))[0],
        [f"x{n}" for n in range(2, 10)],
    )
    first = output(path).splitlines()[0]
    assert first.endswith(
        "no header; numeric: x8, x9; set aside: x1 (row numbers; to keep, use --numeric)"
    )


def test_a_class_column_may_be_named_after_a_class(tmp_path):
    text = WATERMELON.read_text("utf-8").replace("是", "好瓜").replace("否", "坏瓜")
    with pytest.warns(UserWarning, match="read as a header"):
        assert readTable(write(tmp_path, text))[1][0] == "色泽"


def test_a_rare_first_row_is_kept_and_a_title_names_no_column(tmp_path):
    body = "sun,hot,no\nrain,mild,yes\nrain,cool,no\ncloud,mild,yes\ncloud,cool,yes\n"
    for text in (body, "Weather,,\n" + body):
        assert output(write(tmp_path, text)).startswith("5 rows, 2 features, class x3")
    assert "cannot tell" in run(write(tmp_path, body.replace("cool,no", "cool,yes"))).err


def test_a_stated_header_is_never_skipped_as_a_title(tmp_path):
    dataSet, labels = readTable(write(tmp_path, "f class\na y\nb n\nb n\nc m\nc m\n"), header=True)
    assert (len(dataSet), labels) == (5, ["f"])


def test_values_with_spaces_in_aligned_columns(tmp_path):
    path = write(tmp_path, "tear rate  class\nlow        no lenses\nvery high  soft\nlow   soft\n")
    assert readTable(path, header=True)[0][:2] == [["low", "no lenses"], ["very high", "soft"]]


def test_one_value_however_it_is_spaced_or_composed(tmp_path):
    path = write(tmp_path, "红,caf\xe9\n 红,cafe\u0301\n红\u3000,caf\xe9\u200b\n")
    assert readTable(path)[0] == [["红", "caf\xe9"]] * 3


@pytest.mark.parametrize(
    "cells, values",
    [
        ("0 1 1 0", ["0", "1", "1", "0"]),
        ("10 20 20 10", ["10", "20", "20", "10"]),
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


def test_the_reading_options(tmp_path):
    path = write(tmp_path, "y:1:20\nn:2:35\ny:1:41\n".encode("utf-16"))
    how = {"encoding": "utf-16", "delimiter": ":", "header": False, "target": 1}
    assert readTable(path, **how, names=["a", "b"], ignore=["b"]) == (
        [["1", "y"], ["2", "n"], ["1", "y"]],
        ["a"],
    )
    dataSet, labels = readTable(path, **how, features=[3, "x2"], numeric=[2], categorical=[3])
    assert (dataSet[0], labels) == (["20", 1.0, "y"], ["x3", "x2"])


def test_a_repeated_list_option_adds_up():
    assert "4 features" in output(WATERMELON, "--ignore", "纹理", "--ignore", "色泽")


def test_row_numbers_stay_if_they_are_the_only_feature(tmp_path):
    assert "3 leaves, depth 1, 3/3" in output(write(tmp_path, "1 0\n2 1\n3 0\n"))


DOUBT = (
    "table.txt, line 1: cannot tell if this is a header; read as a {} (see --header, --no-header)"
)
REMARK = "skipped as a remark (if data, quote its first cell)"
HEART = "differs from row to row, so it can only be learnt by heart"
WALKS = "sun,dry,yes / sun,wet,no / fog,dry,yes / fog,wet,no"


@pytest.mark.parametrize(
    "text, note",
    [
        (
            "melons / May / " + CLEAN,
            'table.txt, line 1: skipped as a title: "melons", and 1 more line',
        ),
        ("x,2,class / 1.5,a,y / 2.5,a,n / 1.5,b,m", DOUBT.format("header")),
        (
            "# f,class / a,y / b,n",
            'table.txt, line 1: read as the header (if a remark: --no-header): "# f,class"',
        ),
        ("f,class / a,y / b,n", DOUBT.format("header")),
        ("1,2,class / 0,1,a / 1,0,b / 1,1,a / 0,0,b", DOUBT.format("row")),
        (
            "name,x,class / Ann,1,y / Bob,1,n / Cid,0,n",
            f"name {HEART}: to leave it out, add --ignore name",
        ),
        ("name,y / A,1 / B,1 / C,0 / D,0 / E,1 / F,0 / F,0", f"name {HEART}"),
        (
            "f,x,class / Hot,1,y / hot,1,n / hot,0,n",
            'f has both "Hot" and "hot": they are kept apart',
        ),
        (
            "a\tb\tc\td\te\tf\tg / " + WATERMELON.read_text("utf-8"),
            "table.txt, line 2: this looks like a second header; read as a row "
            "(keep only one header line)",
        ),
        (
            "x,y / " + " / ".join(f"{n % 3},{n}" for n in range(10)),
            "all rows agree in y, or all differ: is it the class? See --target",
        ),
        (
            NUMBERED.replace("\n17\t", "\n19\t"),
            "x1 rises in every row, as row numbers do: to leave it out, add --ignore x1",
        ),
        (f"# walks, May / {WALKS}", f'table.txt, line 1: {REMARK}: "# walks, May"'),
        (
            f"{WALKS} / #fog,wet,yes",
            f'table.txt, line 5: {REMARK}: "#fog,wet,yes"',
        ),
        (
            f"# sky,air,walk / {WALKS}",
            'table.txt, line 1: read as the header (if a remark: --no-header): "# sky,air,walk"',
        ),
        (
            f"a,b,c / {WALKS} / a,b,c / {WALKS}",
            'table.txt, line 6: skipped as the header again (if data: --no-header): "a,b,c"',
        ),
    ],
    ids=itertools.count(),
)
def test_one_note_for_each_doubt(tmp_path, text, note):
    assert notesOf(typed(tmp_path, text)) == [note]


@pytest.mark.parametrize(
    "text, options, tree",
    [
        (f"# walks, May / {WALKS}", "", {"x2": {"dry": "yes", "wet": "no"}}),
        (f"# sky,air,walk / {WALKS}", "--no-header", {"x2": {"dry": "yes", "wet": "no"}}),
        (f"0,1,2 / {WALKS}", "", {"1": {"dry": "yes", "wet": "no"}}),
        (
            "# of legs,y / 2,bird / 4,dog / 2,bird / 4,dog",
            "",
            {"# of legs": {"2": "bird", "4": "dog"}},
        ),
        ("5more,n / 2,y / 5more,n / 3,n", "", {"x1": {"5more": "n", "2": "y", "3": "n"}}),
        ("f,y / a,None / b,1 / c,2 / a,None", "--header", {"f": {"a": "None", "b": "1", "c": "2"}}),
        (
            "c;y / red;1 / blue;0 / red;1,0 / red;1,0 / blue;0,0",
            "",
            {"c": {"red": "1", "blue": "0"}},
        ),
        ("f,y / # 1,a / # 2,b / # 1,a / # 2,b", "", {"f": {"# 1": "a", "# 2": "b"}}),
        ('f,y / a,p / "#a",q / b,q / a,p', "--header", {"f": {"a": "p", "#a": "q", "b": "q"}}),
        ("f,go / a,y / b,n / F,Go / a,y / b,n", "--header", {"f": {"a": "y", "b": "n"}}),
        ("f;y / 1,5;a / 2,5;b / 1,5;a / 2,5;b", "", {("f", "<=", 2): {True: "a", False: "b"}}),
        ("f\ty / 1,5\ta / 2,5\tb / 1,5\ta / 2,5\tb", "", {"f": {"1,5": "a", "2,5": "b"}}),
        ("No,f,y / 1.5,u,a / 2.5,u,b", "", {("No", "<=", 2): {True: "a", False: "b"}}),
        ("age,f,y / 21,u,a / 22,u,a / 23,u,b", "", {("age", "<=", 22.5): {True: "a", False: "b"}}),
        ("n,f,y / 1,u,a / 2,v,a / 3,v,b", "", {"f": {"u": "a", "v": "a"}}),
        (",f,y / 0,u,a / 1,u,b / 2,f,y", "", {"f": {"u": "a", "f": "y"}}),
        (
            "p, / u,a / v,b / u,a / v,b",
            "--no-header --target 1",
            {"x2": {"?": "p", "a": "u", "b": "v"}},
        ),
        ("f,y / a & b,p / c\\d,q / c\\d,q", "--header", {"f": {"a & b": "p", "c\\d": "q"}}),
        ("?,y / 1.5,n / 1.5,n / 1.5,y", "", {("x1", "<=", 1.5): {True: "n", "?": "y"}}),
        ("a,y / b,n / a,y / b,n", "", {"x1": {"a": "y", "b": "n"}}),
        ("c,y / red,1 / blue,0 / red,1.0 / blue,0.0", "", {"c": {"red": "1", "blue": "0"}}),
        ("c,y / red,1.1 / blue,1.10", "--categorical y", {"c": {"red": "1.1", "blue": "1.10"}}),
        (
            "CO,NO,air / 1.2,10.5,good / 1.2,80.1,bad / 2.3,12.7,good / 2.3,95.2,bad",
            "",
            {("NO", "<=", 46.4): {True: "good", False: "bad"}},
        ),
        (
            "CO,NO,air / 1.2,10,good / 1.2,80,bad / 2.3,12,good / 2.3,95,bad",
            "",
            {("NO", "<=", 46): {True: "good", False: "bad"}},
        ),
        (
            "hours,result / 1,fail / 2,fail / 2,fail / 3,fail / 7,pass / 8,pass / 8,pass",
            "",
            {("hours", "<=", 5): {True: "fail", False: "pass"}},
        ),
        (
            "height\tsex / 1,62\tf / 1,85\tm / 1,58\tf / 1,79\tm",
            "",
            {("height", "<=", 1.705): {True: "f", False: "m"}},
        ),
        ("w;y / 1,200;a / 3,400;b / 50;b", "", {("w", "<=", 2.3): {True: "a", False: "b"}}),
        ("w;y / 1,200;a / 950;b", "--numeric w", {("w", "<=", 475.6): {True: "a", False: "b"}}),
    ],
    ids=itertools.count(),
)
def test_typed_tables(tmp_path, text, options, tree):
    assert treeOf(typed(tmp_path, text), *options.split()) == tree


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
    for n in range(1, 41):
        ticket = f"PC {n * 371}" if n % 4 == 0 else 30000 + n * 917 % 1000
        cabin = f"C{n}" if n % 5 == 0 else ""
        dates = f"2020-03-{n % 31 + 1:02},{n % 28 + 1:02}.03.2020"
        lines.append(f'{n},{n % 2},"Lee, P{n % 39}",{n % 3},{ticket},{cabin},{dates},item_{n * 3}')
    table = typed(tmp_path, " / ".join(lines))
    assert summaryOf(table, "--target", "alive") == (
        "40 rows, 1 feature, class alive (1: 20, 0: 20); codes: deck (if counts, use --numeric); "
        "set aside: PassengerId (row numbers), name, ticket, cabin, day, date, item "
        "(mostly different; to keep, use --categorical)"
    )
    for option in ("--categorical", "--features"):
        assert list(treeOf(table, "--target", "alive", option, "ticket")) == ["ticket"]
        assert notesOf(table, "--target", "alive", option, "ticket") == []


@pytest.mark.parametrize("values, rows, aside", [(5, 5, False), (6, 8, True), (6, 9, False)])
def test_where_mostly_different_begins(tmp_path, values, rows, aside):
    lines = [f"v{n * 7 % values}x,{n % 2},{n % 2}" for n in range(rows)]
    assert ("set aside" in summaryOf(typed(tmp_path, " / ".join(["f,g,y", *lines])))) == aside


@pytest.mark.parametrize(
    "classes",
    [[4.5, 4.75, 4.91, 5.34, 5.8, 7.05, 7.9, 8.23, 8.7, 9], [n % 31 / 4 for n in range(99)]],
    ids=["Li Hang's exercise 5.2", "many values that recur"],
)
def test_a_measurement_is_no_class(tmp_path, classes):
    table = typed(tmp_path, " / ".join(["x,y", *(f"{n % 2},{y}" for n, y in enumerate(classes))]))
    assert refusal(table).endswith("with --target, or add --categorical y\n")
    assert f"class y ({classes[0]}: " in summaryOf(table, "--categorical", "y")
    assert "class x (0: " in summaryOf(table, "--target", "x")


@pytest.mark.parametrize(
    "cells, said",
    [
        ("2.5 x", ""),  # half are words
        ("2 3 4 5 7 x", ""),  # five digits and a word are categories
        ("1% 2% 3% 4% 5% " * 2, ""),
        ("0 1 " * 2, ""),  # with two values, codes and counts give the same tree
        ("10 20 30 40 50 " * 2, "; codes: f (if counts, use --numeric)"),
        ("10 20 30 40 50 60 " * 2, "; numeric: f"),
        ("9 8 7 6 5 4 " * 2, "; codes: f (if counts, use --numeric)"),
        ("10 8 7 6 5 4 " * 2, "; numeric: f"),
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


def test_the_summary_counts_what_is_missing(tmp_path):
    table = typed(tmp_path, "age,gap,y / 25,,a / NULL,,b / 31,,a / 47,,b / ?,,? / 60,,?")
    assert summaryOf(table) == (
        "4 rows, 1 feature, class y (a: 2, b: 2); numeric: age; set aside: gap (empty); "
        "1 missing cell; 2 rows with no class left out"
    )


def test_the_advice_on_encodings_and_tabs_works(tmp_path):
    text = "Edad\tlágrimas\tLentes\n" + "Joven\tSí\t\tDuros\nAnciano\tNo\tNinguno\n" * 2
    table = write(tmp_path, text.encode("cp1252"))
    assert re.findall(r"--encoding (\S+) \((\w+)", refusal(table)) == [
        ("gbk", "Chinese"),
        ("cp1252", "Western"),
        ("utf-16", "Unicode"),
    ]
    assert refusal(table, "--encoding", "cp1252").endswith("use --delimiter space\n")
    assert readTable(table, encoding="cp1252", delimiter=" ")[1] == ["Edad", "lágrimas"]


def test_the_encoding_in_use_is_never_advised(tmp_path):
    error = refusal(write(tmp_path, "是,y\n否,n\n"), "--encoding", "CP936")
    assert re.findall(r"--encoding (\S+)", error) == ["utf-8", "cp1252", "utf-16"]
    assert error.endswith("one encoding holds for every file of a run\n")
    marked = write(tmp_path, "\ufeffa,y\nb,n\n")
    assert refusal(marked, "--encoding", "gbk").endswith("so, and leave out --encoding\n")


ARFF = """% a remark, with commas
@RELATION 'the walks'

@attribute id integer
@ATTRIBUTE 'sky colour'\t{blue, 'dark, grey', 'it\\'s red'}
@attribute kids{1,2,None}
@attribute who string
@attribute walk {yes, no} % the class
@data
1,blue,1,'Ann Lee',yes
%
2, 'dark, grey', None, Bob, no % wet
3,'it\\'s red',?,Cid,no
"""


def test_arff_says_what_its_columns_are(tmp_path):
    table = write(tmp_path, ARFF)
    assert readTable(table) == (
        [
            [1.0, "blue", "1", "yes"],
            [2.0, "dark, grey", "None", "no"],
            [3.0, "it's red", "?", "no"],
        ],
        ["id", "sky colour", "kids"],
    )
    assert "set aside: who (free text; to keep, use --categorical)" in summaryOf(table)
    assert "3/3 (100.0%) right" in output(table, "--test", table)
    assert "id looks like a measurement" in refusal(table, "--target", "id")


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("1,blue,1,'Ann Lee',yes", "{0 1, 4 yes}", "line 10: a sparse"),
        ("'Ann Lee'", "Ann Lee", "line 10: 6 values for 5 attributes"),
        ("who string", "who relational", "line 7: expected @data, or @attribute"),
        ("who string", "who", "line 7: expected @data, or @attribute"),
        (ARFF[ARFF.index("1,blue") :], "", "no rows below @data"),
    ],
    ids=itertools.count(),
)
def test_arff_that_cannot_be_read(tmp_path, old, new, cause):
    assert cause in refusal(write(tmp_path, ARFF.replace(old, new)))


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--numeric 好瓜", "好瓜 is the class"),
        ("--numeric 密度 --categorical 密度", "also --categorical"),
        ("--numeric 密度 --ignore 密度", "密度 is left out"),
        ("--ignore 好瓜", "好瓜 is the class, not a feature"),
        ("--features 1,色泽", "色泽 is given twice"),
        ("--names a,b", "2 names for the 9 columns"),
    ],
)
def test_reading_options_that_clash(options, cause):
    assert cause in refusal(example("watermelon3"), *options.split())


def test_the_library_warns_and_a_clean_table_is_quiet(tmp_path):
    with pytest.warns(UserWarning, match="melons"):
        readTable(write(tmp_path, "melons\n" + CLEAN))
    assert run(WATERMELON).err == ""


@pytest.mark.parametrize(
    "text, cause",
    [
        ("f,g,class\na,p,y\na,q,n\nb,p\n", "line 4: 2 cells"),
        ("a,p\na,q,n\nb,p,n\na,p,y\n", "line 1: 2 cells"),
        ("f,g,class\na,y\nb,n\nc,n\n", "line 1: 3 cells"),
        ("f,class\n\na,y\nb,\n", "line 4: the row has no class"),
        ("f,f,class\n1,2,y\n", "line 1: the column name f is repeated"),
        ('f,class\na,y\n"b,n\nc,n\n', "line 3: a quote"),
        ('f,class\na,y\nb,"n', "line 3: a quote"),
        ("x,class\n0.5,y\nhigh,n\n0.7,n\n", 'line 3: "high" .* --categorical x'),
        ('x,class\n"0,5",y\n"0,7",n\n', 'line 2: "0,5" is not a plain number'),
        ("x,y\n85%,a\n12%,b\n7%,a\n9%,b\n33%,a\n41%,b\n", 'line 2: "85%" is not a plain'),
        ("x,y\n25,a\n3o,b\n47,a\n5l,b\n33,a\n41,b\n62,a\n", 'line 3: "3o" is not a plain'),
        ("x,y\n" + "".join(f"{n * 7},a\n" for n in range(27)) + "a,b\nb,b\nc,b\n", 'line 29: "a"'),
        ("x,y\n" + "".join(f"{n}%,a\n" for n in range(6)) * 2, 'line 2: "0%"'),
        ("x,y\nm,kind\n1.5,a\n2.5,b\n3.5,b\n", "line 2: .* second header, keep only one"),
        ('item,y\n"big,yes\nsmall,no\nscreen 15",yes\nsmall,no\n', "line 2: a quote"),
        ("f,class\na,?\nb,?\n", "no row has a class"),
        ("f g\na y\nb c n\nb n\n", 'line 3: 3 cells, .* mend "b c n", or quote a value'),
        ("f,g,y\n#1,p,y\n#2,q\n#3,q,n\n", "line 3: 2 cells"),
        ("f\tg\ty\na\tp\ty\nb\tq\n", "line 3: .* or see --delimiter$"),
        ("f,class\na,y\n是,n\n".encode("gbk"), "line 3: .* --encoding gbk"),
        ("f,class\n".encode("utf-16"), "--encoding utf-16"),
        ("f,class\na\0,y\n", "line 2: a NUL byte"),
        (b"PK\x03\x04\x14\x00", "save the table as CSV"),
        ("data = [[1, 'a', 'y'],\n[0, 'b', 'n']]\n", "Python lists"),
        ("data = [\n    ['a', 'y',],\n    ['b', 'n',],\n]\n", "Python lists"),
        ("[1, 0, 1],\n[0, 1, 0],\n", "Python lists"),
        ("('a', 'y'),\n('b', 'n'),\n", "Python lists"),
        ("f & y \\\\ \\hline\na & p \\\\\n", "LaTeX"),
        ("y\nn\ny\n", "no feature column"),
    ],
)
def test_errors_name_the_line_and_the_cause(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        readTable(write(tmp_path, text))


@pytest.mark.parametrize("option", ["target", "features", "ignore", "numeric", "categorical"])
def test_an_unknown_column_lists_the_real_ones(option):
    assert f"--{option}: there is no column 色; there are 色泽" in refusal(
        WATERMELON, f"--{option}", "色"
    )


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(lines, "MAX_BYTES", 100)
    assert "larger than the limit" in refusal(WATERMELON)
    monkeypatch.setattr(lines, "MAX_BYTES", WATERMELON.stat().st_size)
    assert len(readTable(WATERMELON)[0]) == 17


def test_a_pipe_past_the_limit_is_refused_and_not_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(lines, "checkSize", lambda filename: None)  # a pipe has no size
    monkeypatch.setattr(lines, "MAX_BYTES", 8)
    assert len(readTable(typed(tmp_path, "1,y / 1,n"))[0]) == 2
    assert "does not end" in refusal(typed(tmp_path, "1,y / 1,n / 1,y"))


def test_one_name_is_no_list_of_columns():
    with pytest.raises(ValueError, match=r"such as \['纹理'\]"):
        readTable(WATERMELON, features="纹理")
