"""Files that cannot be read, and the advice that they get."""

import re

import pytest

from id3kit import readTable
from id3kit.read import lines
from id3kit.tests.helpers import WATERMELON, cases, output, refusal, typed, write

WINDS = "sky,wind,go\nsun,weak,no\nfog,weak,yes\nsun,high,no\nfog,high,yes\n"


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


@cases(
    "text, cause",
    {
        "a short row": ("f,g,class\na,p,y\na,q,n\nb,p\n", "line 4: 2 cells, .* 3: mend"),
        "a short first row": ("a,p\na,q,n\nb,p,n\na,p,y\n", "line 1: 2 cells, .* 3: mend"),
        "a short row of numbers": ("1,2\n3,4,n\n5,6,n\n7,8,y\n", "line 1: 2 cells, .* 3: mend"),
        "a long header": ("f,g,class\na,y\nb,n\nc,n\n", "line 1: 3 cells, .* 2: mend"),
        "an empty class": ("f,class\n\na,y\nb,\n", "line 4: the row has no class"),
        "a repeated name": ("f,f,class\n1,2,y\n", "line 1: the column name f is repeated"),
        "an open quote": ('f,class\na,y\n"b,n\nc,n\n', "line 3: a quote"),
        "an open quote at the end": ('f,class\na,y\nb,"n', "line 3: a quote"),
        "a word among numbers": (
            "x,class\n0.5,y\nhigh,n\n0.7,n\n",
            'line 3: "high" .* --categorical x',
        ),
        "a quoted decimal comma": (
            'x,class\n"0,5",y\n"0,7",n\n',
            'line 2: "0,5" is not a plain number',
        ),
        "percentages": (
            "x,y\n85%,a\n12%,b\n7%,a\n9%,b\n33%,a\n41%,b\n",
            'line 2: "85%" is not a plain',
        ),
        "two typos": (
            "x,y\n25,a\n3o,b\n47,a\n5l,b\n33,a\n41,b\n62,a\n",
            'line 3: "3o" is not a plain',
        ),
        "three words among thirty": (
            "x,y\n" + "".join(f"{n * 7},a\n" for n in range(27)) + "a,b\nb,b\nc,b\n",
            'line 29: "a"',
        ),
        "recurring percentages": (
            "x,y\n" + "".join(f"{n}%,a\n" for n in range(6)) * 2,
            'line 2: "0%"',
        ),
        "a line of units": (
            "x,y\nm,kind\n1.5,a\n2.5,b\n3.5,b\n",
            "line 2: .* second header, keep only one",
        ),
        "a quote that swallows rows": (
            'item,y\n"big,yes\nsmall,no\nscreen 15",yes\nsmall,no\n',
            "line 2: a quote",
        ),
        "no class at all": ("f,class\na,?\nb,?\n", "no row has a class"),
        "a space in a value": (
            "f g\na y\nb c n\nb n\n",
            'line 3: 3 cells, .* mend "b c n", or quote a value',
        ),
        "a short row numbered with #": ("f,g,y\n#1,p,y\n#2,q\n#3,q,n\n", "line 3: 2 cells"),
        "a short row among tabs": ("f\tg\ty\na\tp\ty\nb\tq\n", "line 3: .* or see --delimiter$"),
        "GBK": ("f,class\na,y\n是,n\n".encode("gbk"), "line 3: .* --encoding gbk"),
        "UTF-16": ("f,class\n".encode("utf-16"), "--encoding utf-16"),
        "a NUL byte": ("f,class\na\0,y\n", "line 2: a NUL byte"),
        "a workbook": (b"PK\x03\x04\x14\x00", "save the table as CSV"),
        "a Python assignment": ("data = [[1, 'a', 'y'],\n[0, 'b', 'n']]\n", "Python lists"),
        "Python lists on their own lines": (
            "data = [\n    ['a', 'y',],\n    ['b', 'n',],\n]\n",
            "Python lists",
        ),
        "bare Python lists": ("[1, 0, 1],\n[0, 1, 0],\n", "Python lists"),
        "Python tuples": ("('a', 'y'),\n('b', 'n'),\n", "Python lists"),
        "LaTeX": ("f & y \\\\ \\hline\na & p \\\\\n", "LaTeX"),
        "Lisp": ("(ant 1 0 bug)\n(cat 0 0 pet)\n(bee 1 1 bug)\n", "brackets: keep only the rows"),
        "Lisp in a list": ("((ant 1 0 bug)\n\n(cat 0 0 pet))\n", "lists in brackets"),
        "braces": ("{ant,1,bug}\n{cat,0,pet}\n", "lists in brackets"),
        "the header again in another order and case": (
            "sky,wind,go\nsun,weak,no\nfog,weak,yes\nWind,Sky,Go\nhigh,sun,no\n",
            "line 4: the header again",
        ),
        "RTF": ("{\\rtf1 a b\nx y z}\n", "rich text: keep only the rows"),
        "RTF as TextEdit saves it": (
            "{\\rtf1\\ansi\n{\\fonttbl\\f0 Menlo;}\n{\\colortbl;\\red0;}\nsky,go\\\n",
            "rich text: keep only the rows",
        ),
        "a header that lacks its last name": (
            "Day,Sky,Wind\n1,sun,weak,no\n2,fog,weak,yes\n3,sun,high,no\n4,fog,high,yes\n",
            "line 1: 3 cells",
        ),
        "a title with a number": ("Weather, May, 2020\n" + WINDS, "line 1: the next line looks"),
        "a title of words": ("Weather, May, Oslo\n" + WINDS, "line 1: the next line looks"),
        "the header again in another order": (
            "sky,wind,go\nsun,weak,no\nfog,weak,yes\nwind,sky,go\nhigh,sun,no\nhigh,fog,yes\n",
            "line 4: the header again, in another order",
        ),
        "one column": ("y\nn\ny\n", "no feature column"),
    },
)
def test_errors_name_the_line_and_the_cause(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        readTable(write(tmp_path, text))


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


@pytest.mark.parametrize(
    "text, options, size",
    [
        ("Weather,May,2020\n" + WINDS, "--no-header", 6),
        ("Weather, May, Oslo\n" + WINDS, "--header", 5),
        (
            "cover,moves,class\nfeathers,flies,bird\n" + "fur,walks,cat\nscales,swims,fish\n" * 2,
            "",
            5,
        ),
        ("red,round,apple\ngreen,round,apple\n" + "tan,long,date\npink,oval,fig\n" * 2, "", 6),
        ("no,yes,no\nno,yes,no\nno,yes,no\nyes,no,no\n", "", 4),
        ("ab,cd\ncd,ab\nef,gh\n", "--header", 2),
        ("u,p,y\nw,r,z\n" + "u,p,y\nv,q,n\n" * 2, "", 6),
        ("2,p,y\nmore,r,y\n" + "2,p,y\n4,q,n\n" * 2, "", 6),
        ("yes,no\nno,yes\nyes,no\nno,yes\n", "", 4),
        ("ab,cd,ab\ncd,ab,ab\nef,gh,ef\ngh,ef,ef\nef,gh,gh\n", "", 5),
        ("a,b,win\nb,a,win\na,c,lose\nc,d,lose\nd,c,lose\n", "", 5),
        ("(from a book)\n(0;5],a\n(5;9],b\n(0;5],a\n(5;9],b\n", "--delimiter ,", 4),
        ("Day,Sky,go\n1,D1,sun,no\n2,D2,fog,yes\n3,D3,sun,no\n4,D4,fog,yes\n", "", 4),
    ],
)
def test_tables_that_only_look_like_those(tmp_path, text, options, size):
    assert output(write(tmp_path, text), *options.split()).startswith(f"{size} rows")


@pytest.mark.parametrize(
    "body",
    [
        "1,0.71,0.42,1 / 2,0.65,0.37,1 / 3,0.24,0.11,0",
        "1,0,1,Good / 2,1,0,Good / 3,1,1,Bad / 4,0,0,Bad",
    ],
)
def test_a_line_of_sizes_and_class_names_above_the_header(tmp_path, body):
    error = refusal(typed(tmp_path, f"6,2,Bad,Good / No,Mass,Sugar,Class / {body}"))
    assert "line 1: the next line looks like the header: delete line 1 or, if line 2 is" in error
    assert readTable(typed(tmp_path, f"No,Mass,Sugar,Class / {body}"))[1] == ["Mass", "Sugar"]


def test_a_header_with_no_name_for_the_class(tmp_path):
    body = " / sun,calm,yes / sun,gale,yes / rain,gale,no"
    assert "3: the header may lack a name for the class" in refusal(
        typed(tmp_path, "sky,wind" + body)
    )
    assert output(typed(tmp_path, "sky,wind,go" + body)).startswith("3 rows, 2 features, class go")


def test_a_header_with_an_unnamed_index_and_no_rows(tmp_path):
    assert "line 1: a header with no rows" in refusal(typed(tmp_path, ",f,y"), "--header")


def test_an_empty_name_is_not_dropped_to_make_the_header_fit(tmp_path):
    table = typed(tmp_path, "sky,,go / sun,no / fog,yes / sun,no")
    assert "line 1: 3 cells, where the other rows have 2" in refusal(table, "--no-header")


def test_a_second_row_with_a_typo_is_not_called_the_header(tmp_path):
    table = typed(tmp_path, "1.5,hail,yes / l.5,sun,yes / " + "3.5,hail,no / 2.5,fog,no / " * 2)
    assert 'line 2: "l.5" is not a plain number' in refusal(table)
