"""How the experiments on acts, grading and labelling print their results."""

from collections.abc import Iterable

from beetle_tui.analysis.metrics import Confusion, Figure
from beetle_tui.cli.output import print_json, print_table, print_text


def print_results(results: Iterable[Figure | Confusion], title: str, as_json: bool) -> None:
    results = list(results)
    if as_json:
        for result in results:
            print_json(result)
        return
    figures = [
        (one.data, one.method, one.measure, one.estimate, one.rows) for one in results if isinstance(one, Figure)
    ]
    print_table(("Data", "Method", "Measure", "Value [95%]", "Rows"), figures, title)
    for matrix in results:
        if isinstance(matrix, Confusion):
            _print_confusion(matrix)


def _print_confusion(matrix: Confusion) -> None:
    """Columns go by number, so that sixteen labels fit in eighty characters."""
    left = max(map(len, matrix.labels))
    width = 1 + len(str(max(len(matrix.labels), *map(max, matrix.counts))))
    print_text(f"{matrix.data}: a row for each true label, and a column for each label given")
    print_text(" " * (3 + left) + "".join(f"{number:{width}}" for number in range(1, len(matrix.labels) + 1)))
    for number, (label, counts) in enumerate(zip(matrix.labels, matrix.counts, strict=True), 1):
        print_text(f"{number:2} {label:{left}}" + "".join(f"{count or '.':>{width}}" for count in counts))
    print_text("")
