"""A score as text: accuracy beside the baseline, the confusion matrix, and each class's figures."""

from id3kit.learn.score import Score
from id3kit.words import align, decimals, showShare, showValue


def formatScore(score: Score) -> str:
    accuracy = showShare(score.right, score.total)
    baseline = showShare(score.baseline, score.total)
    lines = [f"{accuracy} right; always guessing the majority: {baseline}"]
    classes = list(score.f1)
    measures = [score.precision, score.recall, score.f1]
    columns = classes if len(classes) <= 30 else []  # a larger square would be nearly all zeros
    corner = "true \\ predicted" if columns else "class"
    rows = [[corner, *map(showValue, columns), "precision", "recall", "F1"]]
    for kind in classes:
        figures = ["-" if each[kind] is None else decimals(each[kind]) for each in measures]
        rows.append([showValue(kind), *(str(score.confusion[kind, c]) for c in columns), *figures])
    lines += align(rows, left=[0])
    if not columns:
        pairs = [[*map(showValue, pair), str(n)] for pair, n in score.confusion.most_common()]
        lines += ["", *align([["true", "predicted", "rows"], *pairs], left=[0, 1])]
    if folds := ", ".join(showShare(fold.right, fold.total) for fold in score.folds):
        lines.append(f"Folds: {folds}")
    return "\n".join(lines)
