"""Second files, read by what the training table decided."""

import itertools

import pytest

from id3kit import growTree, pruneTree, readSchema, readTable, scoreTree
from id3kit.tests.helpers import WATERMELON, example, notesOf, output, refusal, typed, write

NUMBERED = example("watermelon2-numbered")


@pytest.mark.parametrize(
    "text",
    [
        "触感,纹理,根蒂,色泽,备注\n软粘,稍糊,稍蜷,乌黑,x\n硬滑,模糊,蜷缩,浅白,x\n",
        "乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n浅白,蜷缩,浊响,模糊,平坦,硬滑\n",
        "乌黑,稍蜷,浊响,稍糊,稍凹,软粘,是\n浅白,蜷缩,浊响,模糊,平坦,硬滑,?\n",
        "7,乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n9,浅白,蜷缩,浊响,模糊,平坦,硬滑\n",
    ],
    ids=["by name", "features", "features and class", "row numbers and features"],
)
def test_other_files_match_by_name_or_position(tmp_path, text):
    assert output(NUMBERED, "--predict", write(tmp_path, text)) == "是\n否\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("纹理,根蒂\n清晰,蜷缩\n", "must be named 触感"),
        ("青绿\n乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n", "line 1"),
        ("清晰,蜷缩\n", "cannot match 2 columns"),
        (
            "a b c d e f g\n" + WATERMELON.read_text().split("\n", 1)[1].replace("\t", " "),
            "named",
        ),
    ],
    ids=itertools.count(),
)
def test_other_files_that_do_not_match(tmp_path, text, cause):
    assert cause in refusal(WATERMELON, "--predict", write(tmp_path, text))


def test_other_files_are_read_with_the_tables_types(tmp_path):
    table = write(
        tmp_path, "x,code,class\n0.5,1,n\n0.5,2,y\n0.5,NA,m\n7.5,1,y\n7.5,1,y\n8.5,NA,y\n"
    )
    cases = write(tmp_path, "CODE,X\n1.0,1\nn/a,1\n1,9\n", "cases.txt")
    assert output(table, "--predict", cases, "--save", tmp_path / "t.pkl") == "n\nm\ny\n"
    assert output("--load", tmp_path / "t.pkl", "--predict", cases) == "n\nm\ny\n"
    assert "line 2" in refusal(table, "--predict", write(tmp_path, "x,code\nbig,1\n", "bad.txt"))


def test_a_number_matches_however_it_is_spelt_after_loading_too(tmp_path):
    table = write(tmp_path, "doors,class\n2,n\n2,n\n3,y\n5more,y\n")
    predict = ["--predict", write(tmp_path, "doors\n2.0\n", "cases.txt")]
    grow = [table, "--algorithm", "cart", "--save", tmp_path / "t.pkl"]
    assert output(*grow, *predict) == output("--load", tmp_path / "t.pkl", *predict) == "n\n"


def test_a_table_matches_itself_under_new_names(tmp_path):
    table = typed(tmp_path, "f,f,class / 1.5,2.5,y / 2.5,1.5,n")
    assert "2/2 (100.0%)" in output(table, "--names", "a,b", "--test", table)
    assert "17/17 (100.0%)" in output(WATERMELON, "--names", "a,b,c,d,e,f", "--test", WATERMELON)


HEIGHTS = "h;y / 1,5;a / 1,6;a / 1,8;b / 1,9;b"
CITIES = "city,y / New York,a / San Jose,b / New York,a / San Jose,b"
MIXED = "a,b,y / 1.5,u,p / 2.5,v,p / 7.5,u,q / 8.5,v,q"
PAY = "edu,pay / hs,low / phd,high / hs,low / phd,high"
AGES = "age,pay,buy / 25,300,no / 30,800,no / 52,400,yes / 61,900,yes"


@pytest.fixture(params=["trained", "loaded"])
def command(request, tmp_path):
    """The arguments that put a second file to the tree of a table, at once or after saving it."""

    def arguments(training, option, other, *growing):
        start = [typed(tmp_path, training), *growing]
        if request.param == "loaded":
            output(*start, "--save", tmp_path / "tree.pkl")
            start = ["--load", tmp_path / "tree.pkl"]
        return [*start, option, typed(tmp_path, other, "other.txt")]

    return arguments


@pytest.mark.parametrize(
    "training, cases, answers",
    [
        (HEIGHTS, "1,9 / 1,85 / 1,500", "b b a"),
        (HEIGHTS, "h,y / 1.9,? / 1.5,?", "b a"),
        (CITIES, "city / New York / San Jose", "a b"),
        (CITIES, 'city / San Jose / "" / New York', "b a a"),
        ("f,,y / a,u,p / a,v,q / a,u,p / a,v,q", "f,,y / a,v,?", "q"),
        ("x,y / 1.5,a / 2.5,b", "1.200 / 950", "a b"),
        ("id,x,y / 7,1.5,a / 9,2.5,b", "2.4,b / ?,a", "b a"),
        (CITIES, "San Jose / Los Angeles", "b a"),
        (CITIES, "New York\ta / san jose\tb", "a b"),
        (MIXED, "1.5, / 8.5,", "p q"),
        (MIXED, "8.5,, / 1.5,v,p", "q p"),
        (MIXED, "a,b / 1.5,u / , / 8.5,v / ,", "p p q"),
        (MIXED, "a,b / , / 8.5,v", "p q"),
        (MIXED, "# two cases / 8.5,v / #1.5,v / 1.5,u", "q p"),
        (MIXED, "a,b / 8.5,v / a,b / 1.5,u", "q p"),
        (MIXED, "B,note,A / x,y,8.5", "q"),
        (AGES, "60,500,no / 25,700,?", "yes no"),
        ("f,y / NA,a / -,b / ?,c / 1,d / 1.0,e / x,f / " * 2, "NA / - / ? / 1 / 1.0", "a b c d e"),
        ("f,y / Aa,a / aa,b / cold,c / " * 2 + "cold,c", "aa / Aa / AA / Cold", "b a c c"),
        ("f,y / Hot,a / hot,a / cold,c / " * 2, "hot / HOT / Cold", "a a c"),
        (MIXED, "a,b,y / 8.5,v / 1.5,u", "q p"),
        (MIXED, "a,b,y / 8.5,v", "q"),
        (MIXED, "# new, two, more, cases / a,b,y / 8.5,v / 1.5,u", "q p"),
        (AGES, "?,?,yes / 25,700,?", "no no"),
        (MIXED, "new cases / a,b,y / 8.5,v / 1.5,u", "q p"),
        (PAY, "edu,pay / phd / hs", "high low"),
        (PAY, "edu,high / phd,x / hs,x", "high low"),
        (PAY, "edu,pay / phd,? / #hs,?", "high"),
        (PAY, "@attribute edu {hs,phd} / @attribute pay {low,high} / @data / phd", "high"),
    ],
    ids=itertools.count(),
)
def test_cases_are_read_as_the_table_was(command, training, cases, answers):
    assert output(*command(training, "--predict", cases)).split() == answers.split()


def test_a_value_that_the_tree_does_not_name_is_still_a_value(command):
    table = "f,y / " + "1,a / 1,a / 1,a / NA,b / x,b / ?,c / " * 2
    growing = ["--algorithm", "cart", "--max-depth", 1]
    assert output(*command(table, "--predict", "NA / ?", *growing)) == "b\nc\n"


@pytest.mark.parametrize(
    "cases, notes",
    [
        (
            "edu,pay / HS,low. / phd,high.",
            [
                'other.txt: in edu, read "HS" as "hs"',
                'other.txt: in pay, read "low." as "low", "high." as "high"',
            ],
        ),
        (
            "|1x3 held out / hs,low / phd,high",
            ['other.txt, line 1: skipped as a title: "|1x3 held out"'],
        ),
        ("pay,edu,note / low,hs,x / high,phd,x", []),
        ("held out / hs,low / phd,high", ['other.txt, line 1: skipped as a title: "held out"']),
        ("hs,low / hs,? / , / phd,high", ["other.txt: 1 row with no class left out"]),
    ],
)
def test_test_files_as_they_come(command, cases, notes):
    arguments = command(PAY, "--test", cases)
    assert "other.txt: 2/2 (100.0%) right" in output(*arguments)
    assert notesOf(*arguments) == notes


def test_the_class_column_is_the_one_that_was_trained_on(command):
    table = "alive,sex,alone / 0,m,1 / 1,f,0 / 0,m,0 / 1,f,1"
    assert "other.txt: 4/4" in output(*command(table, "--test", table, "--target", "alive"))
    error = refusal(*command(table, "--test", "sex,alone / m,1", "--target", "alive"))
    assert "one column must be named alive; there are sex, alone\n" in error


def test_a_class_column_of_another_name_is_named_in_the_score(command):
    arguments = command(PAY, "--test", "edu,wage / hs,low / phd,mid")
    assert "other.txt, against its column wage: 1/2" in output(*arguments)
    assert notesOf(*arguments) == ["other.txt: the tree never answers wage = mid"]


@pytest.mark.parametrize(
    "training, option, cases, cause",
    [
        (AGES, "--predict", "1,60,500 / 2,55,700", "line 1: column 3 holds no class of the tree"),
        (PAY, "--test", "edu,pay / hs,0 / phd,1", "0, 1, and none of them is a class of the tree"),
        (MIXED, "--predict", "a,b / 1.5,u / b,a / v,8.5", "line 3: the header again"),
        ("id,x,f,y / 7,1.5,0,0 / 8,2.5,1,1 / 9,3.5,0,1", "--predict", "7,1,0", "cannot match 3"),
        (MIXED, "--test", "b,a / u,1.5", "one column must be named y"),
        (MIXED, "--predict", "a,a,b / 1,2,u", "one column must be named a"),
        (MIXED, "--predict", "c,d / 1.5,u", "if this line is a case, add a header"),
        ("n;y / 950;a / 25000;b", "--predict", "n;y / 1,200;?", "for decimals, add a 0 to it"),
    ],
    ids=itertools.count(),
)
def test_cases_that_cannot_be_matched(command, training, option, cases, cause):
    assert cause in refusal(*command(training, option, cases))


def test_classify_follows_the_table_too(tmp_path):
    assert output(typed(tmp_path, HEIGHTS), "--classify", "H=1,9").endswith("\nb\n")
    assert output(typed(tmp_path, PAY), "--classify", "edu=PhD").endswith("\nhigh\n")
    assert '"1,9" is not a plain number' in refusal(typed(tmp_path, MIXED), "--classify", "a=1,9")
    assert "y is the class" in refusal(typed(tmp_path, MIXED), "--classify", "y=p")


def test_the_library_passes_the_decision_on(tmp_path):
    training = typed(tmp_path, "size,y / " + "1,no / 2,yes / 3,no / " * 2)
    other = typed(tmp_path, "size,y / 2,yes / 3,no", "other.txt")
    dataSet, labels = readTable(training)
    tree = growTree(dataSet, labels)
    for like in [(dataSet, labels), readSchema(training)]:
        assert readTable(other, like=like) == ([["2", "yes"], ["3", "no"]], ["size"])
    assert readTable(training, like=([[1.5, "no"], [2, "yes"]], labels))[0][0] == [1.0, "no"]
    for use in (scoreTree, pruneTree):
        with pytest.raises(ValueError, match=r"numbers in these rows, .* like=\(dataSet, labels\)"):
            use(tree, *readTable(other))
    assert scoreTree(growTree([[1, "y"], [2, "n"]], labels), [["many", "y"]], labels).right == 1
    with pytest.raises(ValueError, match=r"write like=\(dataSet, labels\)"):
        readTable(other, like=dataSet)
    with pytest.raises(ValueError, match="digits as text in these rows, but numbers in the tree"):
        scoreTree(growTree(*readTable(other)), dataSet, labels)


def test_like_finds_the_columns_of_a_file_with_no_header(tmp_path):
    table = typed(tmp_path, "p,a,u / q,b,u / p,a,v / q,b,v")
    dataSet, labels = readTable(table, target=1, features=[3, 2])
    assert readTable(table, like=(dataSet, labels), target=1)[0] == dataSet
    assert readTable(table, like=readSchema(table, target=1, features=[3, 2]))[0] == dataSet
    fish = [[1, 1, "yes"], [0, 0, "no"]], ["f", "g"]
    assert readTable(typed(tmp_path, "0,1,no"), like=fish)[0] == [[0, 1, "no"]]
    assert readTable(typed(tmp_path, "#,g,f,y / 7,0,1,no"), like=fish)[0] == [[1, 0, "no"]]
    with pytest.raises(ValueError, match="must be named g"):
        readTable(typed(tmp_path, "f,y / 0,no"), like=fish)


def test_like_does_not_take_the_last_column_for_a_class_that_was_first(tmp_path):
    table = typed(tmp_path, "p,a,u / q,b,u / p,a,v / q,b,v")
    assert readTable(table, like=readTable(table, target=1)) == readTable(table, target=1)
    table = typed(tmp_path, "1,1,1 / 0,1,0 / 0,0,1 / 0,0,0")
    with pytest.raises(ValueError, match="like=readSchema"):
        readTable(table, like=readTable(table, target=1))
    assert readTable(table, like=readSchema(table, target=1)) == readTable(table, target=1)


def test_like_keeps_the_order_of_features_that_were_chosen_by_position(tmp_path):
    table = typed(tmp_path, "0,1,1 / 0,0,0 / 1,1,1 / 1,0,0")
    training = readTable(table, features=[2, 1])
    assert readTable(table, like=training) == training
