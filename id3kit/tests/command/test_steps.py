"""The command's steps, and its console."""

import os
import re
import shlex
import sys
import time

import pytest

import id3
from id3kit.command import console, learning, using
from id3kit.tests.helpers import (
    WATERMELON,
    example,
    notesOf,
    output,
    python,
    refusal,
    run,
    typed,
    write,
)


@pytest.mark.parametrize("terminal", [True, False])
def test_a_slow_run_shows_what_it_is_doing_only_on_a_terminal(capsys, monkeypatch, terminal):
    def slowGrow(*arguments):
        time.sleep(0.1)
        return "是"

    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(console, "SECOND", 0.01)
    monkeypatch.setattr(using, "grow", slowGrow)
    id3.main([str(WATERMELON), "--cv", "2"])
    shown = capsys.readouterr().err
    assert ("cross-validating: fold 2 of 2 (" in shown and " (1 s)" in shown) == terminal
    assert shown.endswith(" " * 50 + "\r") if terminal else shown == ""


def test_a_quick_run_shows_no_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(console, "SECOND", 1000)
    id3.main([str(WATERMELON)])
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", ["id3.py", "id3"])
def test_the_examples_of_the_help_work_in_the_checkout_and_once_installed(
    tmp_path, monkeypatch, name
):
    printed = python("-c", f"import sys; sys.argv = ['{name}']; import id3; id3.main()")
    monkeypatch.chdir(tmp_path)
    if name == "id3":
        typed(tmp_path, "sky,wind,play / " + "sunny,weak,yes / rainy,weak,no / " * 3, "table.csv")
    else:
        write(tmp_path, WATERMELON.read_bytes(), "watermelon.txt")
    commands = re.findall(rf"(?m)^  (?:python )?{name} (.*)", printed)
    assert [run(*shlex.split(command)).status for command in commands] == [0] * 5
    assert ("for a table with the columns sky,wind,play" in printed) == (name == "id3")


def test_a_row_that_was_spread_is_scored_as_it_is_classified(tmp_path):
    # In its two parts, the ? row would be 2/5 right. As a whole it is half y, which was seen first.
    table = typed(tmp_path, "f,class / a,y / a,y / b,n / b,n / b,n / ?,y")
    assert output(table, "--missing", "spread").endswith(", 6/6 training rows right\n")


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


def test_with_a_validation_file_only_the_test_rows_are_held_out():
    options = ["--prune", "post", "--validate", example("watermelon2-valid"), "--holdout", 0.2]
    printed = output(example("watermelon2-train"), *options)
    assert re.findall(r"Held out for (\w+), with seed 0: (\d+) rows", printed) == [("testing", "2")]


def test_a_loaded_tree_takes_a_target_only_for_a_file_with_classes(tmp_path):
    output(WATERMELON, "--save", tmp_path / "tree.pkl")
    error = refusal("--load", tmp_path / "tree.pkl", "--predict", WATERMELON, "--target", 1)
    assert error == "error: --target needs a file with classes: add --test\n"


def test_an_unseen_value_down_the_rest_is_said():
    _, out, err = run(example("loan"), "--algorithm", "cart", "--classify", "有自己的房子=租")
    assert '= 租  (no branch of its own: the branch for "the rest")' in out
    assert err == (
        "note: --classify: 有自己的房子 = 租 was never seen in training (known values: 否, 是), "
        'so it took the branch for "the rest"\n'
    )


def test_one_note_for_each_cause_of_guessing(tmp_path):
    table = typed(tmp_path, "f,g,class / a,p,y / a,q,n / b,p,n / b,p,n / b,q,n / b,r,n / b,r,n")
    cases = typed(tmp_path, "f,g / a,r / a,? / a,z / ?,p / c,p / a,r / a,r", "cases.txt")
    took = "so it took the node's majority"
    assert [
        note.removeprefix("cases.txt, line ") for note in notesOf(table, "--predict", cases)
    ] == [
        f"2: no training row with g = r reached that node, {took}; 2 more rows like it",
        "3: g is missing, and the node has no branch for that, so it took every branch; "
        "1 more row like it",
        f"4: g = z was never seen in training (known values: p, q, r), {took}",
        f"6: f = c was never seen in training (known values: a, b), {took}",
    ]
    assert notesOf(typed(tmp_path, "x,class / 1.5,y / ?,n"), "--classify", "x=2") == [
        f"--classify: no training row with x = 2 reached that node, {took}"
    ]


def test_validation_needs_the_features_that_the_tree_asks(tmp_path):
    validation = typed(tmp_path, "纹理,好瓜 / 清晰,是")
    assert "must be named 根蒂" in refusal(WATERMELON, "--prune", "post", "--validate", validation)


def test_a_pipe_gets_utf_8_whatever_the_locale():
    assert "└── 模糊 → 否" in python("id3.py", WATERMELON, LC_ALL="en_US.ISO-8859-1")


def test_what_a_stream_cannot_show_is_escaped():
    printed = python("id3.py", WATERMELON, PYTHONIOENCODING="ascii")
    assert r"\u2514\u2500\u2500 \u6a21\u7cca \u2192 \u5426" in printed


def test_a_failed_drawing_leaves_the_older_picture(tmp_path, monkeypatch):
    def fullDisk(*arguments):
        raise OSError(28, "No space left on device")

    picture = write(tmp_path, "<svg/>", "tree.svg")
    monkeypatch.setattr(os, "replace", fullDisk)
    assert refusal(WATERMELON, "--draw", picture) == f"error: {picture}: No space left on device\n"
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
    assert "(100.0%) after.\n" in output(
        tmp_path / "table.txt", "--prune", "post", "--validate", other
    )


@pytest.mark.parametrize("count", [16, 18])
def test_validation_rows_that_are_all_training_rows_get_a_note(tmp_path, count):
    header, *lines = WATERMELON.read_text().splitlines()
    some = write(tmp_path, "\n".join([header, *(lines * 2)[:count]]))
    [note] = notesOf(WATERMELON, "--prune", "post", "--validate", some)
    assert note.startswith("every row of --validate is also a training row")


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions")
def test_what_is_read_only_is_not_written(tmp_path):
    saved = tmp_path / "tree.pkl"
    output(WATERMELON, "--save", saved)
    before = saved.read_bytes()
    for locked in (saved, tmp_path):
        locked.chmod(0o555)
        assert f"cannot write {saved}: " in refusal(example("tennis"), "--save", saved)
        locked.chmod(0o755)
    assert saved.read_bytes() == before


def test_an_error_names_the_users_file_and_not_its_draft(tmp_path, monkeypatch):
    def locked(draft, path):
        raise OSError(13, "Permission denied", draft)

    monkeypatch.setattr(os, "replace", locked)
    error = refusal(WATERMELON, "--save", tmp_path / "tree.pkl")
    assert error.endswith("tree.pkl: Permission denied\n")


def test_the_tree_is_saved_though_both_streams_are_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert id3.main([str(WATERMELON), "--cv", "2", "--save", str(tmp_path / "tree.pkl")]) == 0
    assert "17/17" in output("--load", tmp_path / "tree.pkl", "--test", WATERMELON)


@pytest.mark.skipif(sys.platform != "linux", reason="others do not enforce this limit")
@pytest.mark.parametrize("terminal", [False, True])
def test_a_small_table_runs_in_100_mb_and_starts_no_thread(terminal):
    script = f"""import resource, sys, threading
resource.setrlimit(resource.RLIMIT_AS, (10**8, 10**8))
sys.stderr.isatty = lambda: {terminal}
del threading.Thread.start
import id3
id3.main(["watermelon.txt"])"""
    assert python("-c", script) == output(WATERMELON)


def test_windows_is_not_asked_for_a_limit_on_memory(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "resource", None)
    assert console.memoryIsScarce() is False


def test_no_thread_is_started_without_a_terminal(monkeypatch):
    def noThreads(**keywords):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(console, "Thread", noThreads)
    assert output(WATERMELON).endswith("17/17 training rows right\n")


def test_only_the_commands_own_process_imports_lazily():
    report = "print(sys.get_lazy_imports(), 'id3kit.show.working' in sys.modules)"
    start = (
        f"import atexit, sys, id3; atexit.register(lambda: {report}); sys.argv[1:] = ['lenses.txt']"
    )
    assert python("-c", f"{start}; id3.start()").endswith("right\nall False\n")
    assert python("-c", f"{start}; id3.main()").endswith("right\nnormal True\n")
