"""The command's steps, and its console."""

import io
import os
import sys

import id3
from id3kit.command import console, learning
from id3kit.tests.helpers import WATERMELON, example, output, refusal, run, typed, write


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    for terminal in (False, True):
        monkeypatch.setattr(sys.stderr, "isatty", lambda terminal=terminal: terminal)
        with console.progress("fold 1"):
            assert capsys.readouterr().err == "fold 1\r" * terminal


def test_a_long_tree_is_left_out_of_a_score(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},{n % 2}\n" for n in range(70)))
    assert "v69" in output(table) and "v69" in output(table, "--test", table, "--format", "tree")
    for use in (["--test", table], ["--cv", 2], ["--holdout", 0.05], ["--classify", "f=v1"]):
        assert " lines) is left out: --format tree shows it.\n" in output(table, *use)
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},{n % 2}\n" for n in range(59)))
    assert "v58" in output(table, "--cv", 2)


def test_one_file_may_both_validate_and_be_predicted():
    valid = example("watermelon2-valid")
    options = ["--prune", "post", "--validate", valid, "--predict", valid]
    assert len(output(example("watermelon2-train"), *options).split()) == 7


def test_an_unseen_value_down_the_rest_is_said():
    _, out, err = run(example("loan"), "--algorithm", "cart", "--classify", "有自己的房子=租")
    assert '= 租  (no branch of its own: the branch for "the rest")' in out and "never seen" in err


def test_a_file_gets_utf_8_only_where_its_code_page_fails(tmp_path, monkeypatch):
    def printed(encoding, terminal, *options):
        stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
        stream.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdout", stream)
        id3.main([str(WATERMELON), *map(str, options)])
        return stream.buffer.getvalue()

    predict = ["--predict", typed(tmp_path, "纹理,根蒂,色泽,触感 / 清晰,蜷缩,?,?")]
    assert printed("cp1252", False, *predict) == "是\n".encode()
    assert printed("gbk", False, *predict) == "是\n".encode("gbk")
    assert b"`-- \\u6a21\\u7cca -> " in printed("ascii", True)


def test_a_failed_drawing_leaves_the_older_picture(tmp_path, monkeypatch):
    def fullDisk(*arguments):
        raise OSError(28, "No space left on device")

    picture = write(tmp_path, "<svg/>", "tree.svg")
    monkeypatch.setattr(os, "replace", fullDisk)
    assert (
        refusal(WATERMELON, "--draw", picture) == "error: cannot write: No space left on device\n"
    )
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<svg/>"]


def test_running_out_of_memory_is_one_line(monkeypatch):
    def greedy(*arguments):
        raise MemoryError

    monkeypatch.setattr(learning, "grow", greedy)
    assert refusal(WATERMELON).startswith("error: out of memory")


def test_pruning_that_loses_is_not_said_to_flatter(tmp_path):
    xor = "f,g,class / a,a,n / a,b,y / b,a,y / b,b,n"
    other = typed(tmp_path, xor + " / a,a,n", "other.txt")
    assert (
        "right: 5/5 (100.0%) before pruning, 3/5 (60.0%) after. Pre-pruning looks only one question"
    ) in output(typed(tmp_path, xor), "--prune", "pre", "--validate", other)
