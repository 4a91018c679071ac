"""evaluate.py, as a student takes it away. Its hold-outs and folds are in learn/test_score.py."""

import shutil
from collections import Counter
from numbers import Integral

import pytest

import id3kit
from id3kit.evaluate import dealFolds, f1, holdOut, precision, recall
from id3kit.tests.helpers import ROOT, python

CONFUSION = Counter({("y", "y"): 6, ("y", "n"): 2, ("n", "y"): 3, ("z", "y"): 1, ("n", "m"): 1})
TEN = [[n, "yn"[n % 2]] for n in range(10)]


def test_it_works_alone_in_an_empty_folder(tmp_path):
    shutil.copy(ROOT / "id3kit" / "evaluate.py", tmp_path)
    script = f"""from evaluate import *
print(holdOut({TEN}, 0.2), recall({CONFUSION}, "y"), getTreeDepth({{"f": {{"a": "y"}}}}))"""
    assert python("-c", script, cwd=tmp_path) == f"{id3kit.holdOut(TEN, 0.2)} 0.75 1\n"


def test_precision_recall_and_their_harmonic_mean():
    assert (precision(CONFUSION, "y"), recall(CONFUSION, "y")) == (0.6, 0.75)
    assert f1(CONFUSION, "y") == pytest.approx(2 * 0.6 * 0.75 / (0.6 + 0.75))
    assert [score(CONFUSION, "z") for score in (precision, recall, f1)] == [None, 0, 0]
    assert [score(CONFUSION, "m") for score in (precision, recall, f1)] == [0, None, 0]


def test_a_class_that_is_nowhere_has_no_f1():
    with pytest.raises(ValueError, match="no row has the class 'Y', and none was given it"):
        f1(CONFUSION, "Y")


@pytest.mark.parametrize("k", [1, 11])
def test_there_are_from_two_folds_to_one_for_each_row(k):
    with pytest.raises(ValueError, match=f"from 2 to 10, not {k}"):
        list(dealFolds(TEN, k))


@Integral.register
class NumpyOne:
    """Like numpy.int64(1), a whole number that is no int."""

    def __int__(self):
        return 1


def test_a_seed_may_come_from_numpy():
    assert holdOut(TEN, seed=NumpyOne()) == id3kit.holdOut(TEN, seed=1) != holdOut(TEN, seed=2)
    assert list(dealFolds(TEN, 3, NumpyOne())) == list(dealFolds(TEN, 3, 1))
