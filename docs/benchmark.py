"""Times this project beside scikit-learn. The method is in docs/speed.md.

python -m pip install --group benchmark
python docs/benchmark.py FOLDER   (which holds mushroom.data, car.data and adult.data)
"""

import argparse
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from id3kit import growTree, readTable, scoreTree  # noqa: E402
from id3kit.regress import regressionTree  # noqa: E402
from trees import createTree  # noqa: E402

SCRIPT = """
import sys
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, export_text
path, separator, header, target, criterion, encoding = sys.argv[1:]
frame = pd.read_csv(path, sep=separator, header=0 if header else None, skipinitialspace=True)
y = frame.pop(frame.columns[int(target)])
X = frame.rename(columns=str)
if encoding == "native":
    X = X.astype(dict.fromkeys(X.select_dtypes("str"), "category"))
    model = DecisionTreeClassifier(criterion=criterion, categorical_features="from_dtype")
else:
    X = pd.get_dummies(X)
    model = DecisionTreeClassifier(criterion=criterion)
model.fit(X, y)
print(export_text(model, feature_names=list(X.columns), max_depth=1000))
"""


def generated(rowCount, featureCount, valueCount, noise):
    """Three features decide the class, but for a share of noise. No valueCount means numbers."""
    rng = random.Random(0)
    rows = []
    for _ in range(rowCount):
        draws = [rng.random() for _ in range(featureCount)]
        a, b, c = (int(draw * (valueCount or 3)) for draw in draws[:3])
        kind = rng.randrange(3) if rng.random() < noise else (a + b * c) % 3
        cells = [f"v{int(draw * valueCount)}" for draw in draws] if valueCount else draws
        rows.append([*cells, f"c{kind}"])
    return rows, [f"f{index}" for index in range(featureCount)]


def bestTimes(*jobs):
    """The jobs take turns, so that a busy moment slows each of them alike."""
    times = [[] for _ in jobs]
    for _ in range(5):
        for job, taken in zip(jobs, times):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return map(min, times)


def peakMegabytes(command):
    """Runs a whole process. Windows does not report its memory."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.Popen(
        [sys.executable, *map(str, command)], stdout=subprocess.DEVNULL, env=environment
    )
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    else:
        status, peak = process.wait(), float("nan")
    if status:
        sys.exit(f"failed: {command}")
    return peak


def compareCommands(name, path, options, scriptOptions, encoding="dummies"):
    scriptOptions = [*scriptOptions, "gini" if "cart" in options else "entropy", encoding]
    ours, theirs = [ROOT / "id3.py", path, *options], ["-c", SCRIPT, path, *scriptOptions]
    memory = f"{peakMegabytes(ours):.0f} MB beside {peakMegabytes(theirs):.0f} MB"
    a, b = bestTimes(lambda: peakMegabytes(ours), lambda: peakMegabytes(theirs))
    print(f"command, {name}: {a:.3f} s beside {b:.3f} s, {b / a:.2f}x the speed; {memory}")


def compareLibraries(name, dataSet, labels):
    # Imported late: a process inherits its parent's peak memory.
    from sklearn.preprocessing import OneHotEncoder
    from sklearn.tree import DecisionTreeClassifier

    features, classes = [row[:-1] for row in dataSet], [row[-1] for row in dataSet]

    def fit():
        encoded = OneHotEncoder(sparse_output=False).fit_transform(features)
        DecisionTreeClassifier(criterion="entropy").fit(encoded, classes)

    a, b = bestTimes(lambda: createTree(dataSet, labels), fit)
    print(f"createTree, {name}: {a:.4f} s beside {b:.4f} s, {b / a:.2f}x the speed")
    return b / a


def compareSizes(name, valueCount, share=False):
    tables = [generated(rowCount, 8, valueCount, noise=0.1) for rowCount in (5_000, 50_000)]
    if share:  # equal cells are one object, as they are from readTable
        tables = [([list(map(sys.intern, row)) for row in rows], labels) for rows, labels in tables]
    jobs = [lambda table=table: growTree(*table, maxDepth=4) for table in tables]
    peaks = []
    for job in jobs:
        tracemalloc.start()
        job()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    a, b = bestTimes(*jobs)
    print(
        f"ten times the rows, {name}: {b / a:.1f}x the time, {peaks[1] / peaks[0]:.1f}x the memory"
    )


def compareRegressionSizes():
    rng = random.Random(0)
    rows = [[rng.random() for _ in range(8)] for _ in range(10_000)]
    rows = [[*row, row[0] + row[1] * row[2] + rng.gauss(0, 0.1)] for row in rows]
    labels = list("abcdefgh")
    a, b = bestTimes(
        lambda: regressionTree(rows[:1000], labels), lambda: regressionTree(rows, labels)
    )
    print(f"ten times the rows, regressionTree: {a:.2f} s and {b:.2f} s, {b / a:.1f}x the time")


def timeSpreading(rowCount):
    """c45 where 30% of the cells are missing. scikit-learn does not share a row among branches."""
    rng = random.Random(1)
    rows, labels = generated(rowCount, 8, 4, noise=0.1)
    rows = [[*("?" if rng.random() < 0.3 else cell for cell in row[:-1]), row[-1]] for row in rows]
    tree = growTree(rows, labels, algorithm="c45")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "gaps.csv")
        path.write_text("\n".join(map(",".join, [[*labels, "class"], *rows])))
        times = bestTimes(
            lambda: peakMegabytes([ROOT / "id3.py", path, "--algorithm", "c45"]),
            lambda: growTree(rows, labels, algorithm="c45"),
            lambda: scoreTree(tree, rows, labels, rows),
        )
    command, growing, scoring = (f"{seconds:.2f} s" for seconds in times)
    print(f"gaps, {rowCount} rows: command {command}, growTree {growing}, scoreTree {scoring}")


def main():
    parser = argparse.ArgumentParser(description="Times this project beside scikit-learn.")
    parser.add_argument(
        "folder", nargs="?", type=Path, help="UCI files; without it they are left out"
    )
    folder = parser.parse_args().folder
    if find_spec("pytest"):
        sys.exit("use an environment without pytest: importing it would slow scikit-learn's start")
    print(f"scikit-learn {version('scikit-learn')}, pandas {version('pandas')}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    compareCommands("watermelon", ROOT / "watermelon.txt", [], ["\t", "header", -1])
    if folder:
        compareCommands("mushroom", folder / "mushroom.data", ["--target", 1], [",", "header", 0])
        compareCommands("car", folder / "car.data", [], [",", "", -1])
        for algorithm in ("id3", "c45", "cart", "j48"):
            options = ["--algorithm", algorithm]
            compareCommands(
                f"adult, {algorithm}", folder / "adult.data", options, [",", "header", -1]
            )
        adult = folder / "adult.data"
        compareCommands("adult, id3, native categories", adult, [], [",", "header", -1], "native")
    compareSizes("categorical", 4, share=True)
    compareSizes("categorical, a new string in each cell", 4)
    compareSizes("numeric", None)
    compareRegressionSizes()
    timeSpreading(1_000)
    timeSpreading(10_000)
    tables = {}
    if folder:
        tables["mushroom"] = readTable(folder / "mushroom.data", target=1)
        tables["car"] = readTable(folder / "car.data")
    tables["20,000 x 15, 4 values"] = generated(20_000, 15, 4, noise=0.1)
    tables["10,000 x 8, 12 values"] = generated(10_000, 8, 12, noise=0.1)
    ratios = [compareLibraries(name, *table) for name, table in tables.items()]
    print(f"createTree, geometric mean: {geometric_mean(ratios):.2f}x the speed")


if __name__ == "__main__":
    main()
