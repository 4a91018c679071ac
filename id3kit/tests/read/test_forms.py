"""Tables as people save, paste and type them."""

import pytest

from id3kit import readTable
from id3kit.read.header import guessHeader
from id3kit.tests.helpers import (
    WATERMELON,
    cases,
    example,
    output,
    run,
    summaryOf,
    treeOf,
    typed,
    write,
)
from id3kit.tests.read.samples import BODY, CLEAN, HEADER, NUMBERED, WALKS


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


@pytest.mark.filterwarnings("ignore:.*(skipped as|read as (the|a) header)")
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(tmp_path, form):
    assert readTable(write(tmp_path, FORMS[form])) == readTable(example("watermelon3"))


def test_without_a_header_columns_are_named_by_position(tmp_path):
    path = write(tmp_path, NUMBERED)
    with pytest.warns(UserWarning, match="x1 is set aside"):
        dataSet, labels = readTable(path)
    assert dataSet == readTable(example("watermelon3"))[0]
    assert labels == [f"x{n}" for n in range(2, 10)]
    first = output(path).splitlines()[0]
    assert first.endswith(
        "no header; numeric: x8, x9; set aside: x1 (row numbers; to keep, use --numeric)"
    )


def test_a_class_column_may_be_named_after_a_class(tmp_path):
    text = WATERMELON.read_text().replace("是", "好瓜").replace("否", "坏瓜")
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


@cases(
    "text, options, tree",
    {
        "a remark on top": (f"# walks, May / {WALKS}", "", {"x2": {"dry": "yes", "wet": "no"}}),
        "a remark by --no-header": (
            f"# sky,air,walk / {WALKS}",
            "--no-header",
            {"x2": {"dry": "yes", "wet": "no"}},
        ),
        "pandas numbers as names": (f"0,1,2 / {WALKS}", "", {"1": {"dry": "yes", "wet": "no"}}),
        "a name that starts with #": (
            "# of legs,y / 2,bird / 4,dog / 2,bird / 4,dog",
            "",
            {("# of legs", "<=", 3): {True: "bird", False: "dog"}},
        ),
        "a word among digits": (
            "5more,n / 2,y / 5more,n / 3,n",
            "",
            {"x1": {"5more": "n", "2": "y", "3": "n"}},
        ),
        "None as a class": (
            "f,y / a,None / b,1 / c,2 / a,None",
            "--header",
            {"f": {"a": "None", "b": "1", "c": "2"}},
        ),
        "a class with a decimal comma": (
            "c;y / red;1 / blue;0 / red;1,0 / red;1,0 / blue;0,0",
            "",
            {"c": {"red": "1", "blue": "0"}},
        ),
        "values that start with # and a space": (
            "f,y / # 1,a / # 2,b / # 1,a / # 2,b",
            "",
            {"f": {"# 1": "a", "# 2": "b"}},
        ),
        "a quoted #": (
            'f,y / a,p / "#a",q / b,q / a,p',
            "--header",
            {"f": {"a": "p", "#a": "q", "b": "q"}},
        ),
        "the header again in capitals": (
            "f,go / a,y / b,n / F,Go / a,y / b,n",
            "--header",
            {"f": {"a": "y", "b": "n"}},
        ),
        "decimal commas": (
            "f;y / 1,5;a / 2,5;b / 1,5;a / 2,5;b",
            "",
            {("f", "<=", 2): {True: "a", False: "b"}},
        ),
        "commas inside categories": (
            "f\ty / 1,5\ta / 2,5\tb / 1,5\ta / 2,5\tb",
            "",
            {"f": {"1,5": "a", "2,5": "b"}},
        ),
        "No with fractions": (
            "No,f,y / 1.5,u,a / 2.5,u,b",
            "",
            {("No", "<=", 2): {True: "a", False: "b"}},
        ),
        "ages that count up": (
            "age,f,y / 21,u,a / 22,u,a / 23,v,b",
            "",
            {("age", "<=", 22.5): {True: "a", False: "b"}},
        ),
        "row numbers": ("n,f,y / 1,u,a / 2,v,b / 3,v,b", "", {"f": {"u": "a", "v": "b"}}),
        "pandas index": (",f,y / 0,u,a / 1,u,b / 2,f,y", "", {"f": {"u": "a", "f": "y"}}),
        "an empty cell in the first row": (
            "p, / u,a / v,b / u,a / v,b",
            "--no-header --target 1",
            {"x2": {"?": "p", "a": "u", "b": "v"}},
        ),
        "ampersand and backslash": (
            "f,y / a & b,p / c\\d,q / c\\d,q",
            "--header",
            {"f": {"a & b": "p", "c\\d": "q"}},
        ),
        "a gap in the first row": (
            "?,y / 1.5,n / 1.5,n / 1.5,y",
            "",
            {("x1", "<=", 1.5): {True: "n", "?": "y"}},
        ),
        "a first row that recurs": ("a,y / b,n / a,y / b,n", "", {"x1": {"a": "y", "b": "n"}}),
        "the classes 1 and 1.0": (
            "c,y / red,1 / blue,0 / red,1.0 / blue,0.0",
            "",
            {"c": {"red": "1", "blue": "0"}},
        ),
        "the classes 1.1 and 1.10": (
            "c,y / red,1.1 / blue,1.10",
            "--categorical y",
            {"c": {"red": "1.1", "blue": "1.10"}},
        ),
        "NO with fractions": (
            "CO,NO,air / 1.2,10.5,good / 1.2,80.1,bad / 2.3,12.7,good / 2.3,95.2,bad",
            "",
            {("NO", "<=", 46.4): {True: "good", False: "bad"}},
        ),
        "NO in whole numbers": (
            "CO,NO,air / 1.2,10,good / 1.2,80,bad / 2.3,12,good / 2.3,95,bad",
            "",
            {("NO", "<=", 46): {True: "good", False: "bad"}},
        ),
        "counts that hardly recur": (
            "hours,result / 1,fail / 2,fail / 2,fail / 3,fail / 7,pass / 8,pass / 8,pass",
            "",
            {("hours", "<=", 5): {True: "fail", False: "pass"}},
        ),
        "decimal commas among tabs": (
            "height\tsex / 1,62\tf / 1,85\tm / 1,58\tf / 1,79\tm",
            "",
            {("height", "<=", 1.705): {True: "f", False: "m"}},
        ),
        "three decimals": (
            "w;y / 1,200;a / 3,400;b / 50;b",
            "",
            {("w", "<=", 2.3): {True: "a", False: "b"}},
        ),
        "three decimals by --numeric": (
            "w;y / 1,200;a / 950;b",
            "--numeric w",
            {("w", "<=", 475.6): {True: "a", False: "b"}},
        ),
    },
)
def test_typed_tables(tmp_path, text, options, tree):
    assert treeOf(typed(tmp_path, text), *options.split()) == tree


@pytest.mark.parametrize("delimiter", ["\t", "|", " "])
@pytest.mark.parametrize("rule", ["", "----- ---- --;", "--- --- ---;"])
@pytest.mark.parametrize("plus", ["+++", "+"])
def test_rows_of_signs_are_no_ruled_lines(tmp_path, delimiter, rule, plus):
    text = f"trend sign up;{rule}--- - -;{plus} + +;{plus} - +;--- --- ---;- - -;{plus} + +"
    table = write(tmp_path, text.replace(";", "\n").replace(" ", delimiter))
    assert summaryOf(table, "--header") == "6 rows, 2 features, class up (-: 2, +: 3, ---: 1)"


def test_dashes_are_a_rule_in_a_table_without_plus_signs(tmp_path):
    table = typed(tmp_path, "sky f y / --- - - / sun - a / fog 1 b / sun 1 a")
    assert summaryOf(table, "--header").startswith("3 rows")


def test_an_unnamed_column_that_counts_up_is_a_sign_of_a_header():
    assert guessHeader([["", "a", "y"], ["0", "a", "p"], ["1", "b", "q"], ["2", "b", "r"]])[0]
    assert guessHeader([["", "f", "y"], ["0", "a", "p"], ["1", "b", "q"], ["2", "c", "r"]]) == (
        True,
        1,
    )


def test_pandas_two_lines_above_a_single_row(tmp_path):
    table = typed(tmp_path, ",f,y / id,, / 7,a,p")
    assert summaryOf(table, "--header").startswith("1 row, 1 feature")


@cases(
    "text, summary",
    {
        "a comma in a third of the lines": (
            "sky wind go / sun,fog weak no / rain high yes",
            "2 rows, 2 features, class go",
        ),
        "as many spaces as commas": (
            "May 5,1 / May 6,0 / May 5,1",
            "3 rows, 1 feature, class x2 (1",
        ),
        "a first row like no other": ("1.5,2.5,a / 3.5,4.5,b / 5.5,6.5,b", "3 rows, 2 features"),
        "a title of two words": (
            "my flowers / 1.5,2.5,a / 3.5,4.5,b / 1.5,4.5,a",
            "3 rows, 2 features, class x3 (a: 2, b: 1); no header",
        ),
        "a tag beside an empty cell": ("tag,y / #ad,p / ,q / #ad,p / new,q", "4 rows, 1 feature"),
        "a row of signs on line 4": (
            "trend sign up / +++ + + / +++ - + / --- --- --- / - - +",
            "4 rows, 2 features, class up (+: 3, ---: 1)",
        ),
    },
)
def test_what_only_looks_like_another_form(tmp_path, text, summary):
    assert summaryOf(typed(tmp_path, text)).startswith(summary)
