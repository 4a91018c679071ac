"""Weka's files."""

import pytest

from id3kit import readTable
from id3kit.tests.helpers import cases, output, refusal, summaryOf, write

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
    with pytest.warns(UserWarning, match=r"who is set aside \(free text\)"):
        read = readTable(table)
    assert read == (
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


@cases(
    "old, new, cause",
    {
        "sparse": ("1,blue,1,'Ann Lee',yes", "{0 1, 4 yes}", "line 10: a sparse"),
        "an unquoted space": ("'Ann Lee'", "Ann Lee", "line 10: 6 values for 5 attributes"),
        "an unknown type": (
            "who string",
            "who relational",
            "line 7: expected @data, or @attribute",
        ),
        "no type": ("who string", "who", "line 7: expected @data, or @attribute"),
        "an undeclared class": (
            "Cid,no",
            "Cid,noo",
            'line 13: "noo" is not declared as a value of walk',
        ),
        "no rows": (ARFF[ARFF.index("1,blue") :], "", "no rows below @data"),
    },
)
def test_arff_that_cannot_be_read(tmp_path, old, new, cause):
    assert cause in refusal(write(tmp_path, ARFF.replace(old, new)))


def test_quotes_remarks_and_escapes_are_read_as_by_weka(tmp_path):
    text = (
        "@attribute a {'?',y,'a\\tb'}\n@attribute c {p,q}\n@data\n'?',p\ny,q%why\n?,q\n'a\\tb',p\n"
    )
    table = write(tmp_path, text)
    assert readTable(table)[0] == [["'?'", "p"], ["y", "q"], ["?", "q"], ["a b", "p"]]
    assert output(table, "--predict", table).split() == ["p", "q", "q", "p"]


def test_a_row_may_stand_on_the_line_of_data(tmp_path):
    table = write(tmp_path, "@attribute a {u,v}\n@attribute c {p,q}\n@DATA u,p % one\nv,q\n")
    assert readTable(table)[0] == [["u", "p"], ["v", "q"]]
