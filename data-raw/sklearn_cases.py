"""Writes tests/testthat/cases/sklearn.tsv: scikit-learn's edge metrics.

Each case has a digit for each cell of a matrix, row by row. A score of 0 is a
pair that the ranking does not list, and the diagonal is not scored. Precision,
recall, F1 and MCC take the listed pairs as the predicted edges.
"""

import numpy as np
from sklearn import metrics


def format_digits(matrix: np.ndarray) -> str:
    return "".join(str(cell) for cell in matrix.ravel())


def compute_metrics(is_edge: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    is_listed = scores > 0
    return {
        "average_precision": metrics.average_precision_score(is_edge, scores),
        "AUROC": metrics.roc_auc_score(is_edge, scores),
        "precision": metrics.precision_score(is_edge, is_listed, zero_division=0),
        "recall": metrics.recall_score(is_edge, is_listed, zero_division=0),
        "F1": metrics.f1_score(is_edge, is_listed, zero_division=0),
        "MCC": metrics.matthews_corrcoef(is_edge, is_listed),
    }


def main() -> None:
    rng = np.random.default_rng(1)
    with open("tests/testthat/cases/sklearn.tsv", "w") as cases:
        for case in range(60):
            size = int(rng.integers(3, 10))
            scored = ~np.eye(size, dtype=bool)
            true = (rng.random((size, size)) < 0.25) & scored
            true[0, 1] = True
            levels = rng.integers(1, 2 + case % 8, (size, size)) + true * (case % 2)
            scores = levels * (rng.random((size, size)) < [0.3, 0.7, 1][case % 3])
            values = compute_metrics(true[scored], scores[scored])
            if case == 0:
                print("true", "scores", *values, sep="\t", file=cases)
            matrices = format_digits(true.astype(int)), format_digits(scores)
            print(*matrices, *map(float, values.values()), sep="\t", file=cases)


main()
