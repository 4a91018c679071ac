"""A score as text: accuracy beside the baseline, and the confusion matrix."""

from id3kit.score import Score
from id3kit.words import align, showShare, showValue


def formatScore(score: Score) -> str:
    lines = [
        f"{showShare(score.right, score.total)} right; "
        f"always guessing the majority: {showShare(score.baseline, score.total)}"
    ]
    classes = list(dict.fromkeys(kind for side in zip(*score.confusion) for kind in side))
    if len(classes) <= 30:
        rows = [["true \\ predicted", *map(showValue, classes)]]
        rows += [[showValue(a), *(str(score.confusion[a, b]) for b in classes)] for a in classes]
        lines += align(rows, left=[0])
    else:
        rows = [["true", "predicted", "rows"]]  # a square this large would be nearly all zeros
        rows += [
            [showValue(a), showValue(b), str(n)] for (a, b), n in score.confusion.most_common()
        ]
        lines += align(rows, left=[0, 1])
    if score.folds:
        lines.append(
            "Folds: " + ", ".join(showShare(fold.right, fold.total) for fold in score.folds)
        )
    return "\n".join(lines)
