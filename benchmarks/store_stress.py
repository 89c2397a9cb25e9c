"""Thirty students and three labellers on one database, and processes killed at random moments.

python -m benchmarks.store_stress crowd
python -m benchmarks.store_stress kills --count 200
"""

import tempfile
from collections import Counter
from pathlib import Path

import click
import numpy as np

from tests.store import stress


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--turns", default=50, help="For each student and each labeller.")
@click.option("--pause", default=0.5, help="Mean seconds between one student's turns; 0 is flat out.")
def crowd(turns: int, pause: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        receipts = stress.crowd(Path(folder) / "class.db", 30, 3, turns, pause)
    print("No error, and nothing lost.")
    for kind in ("spoken", "label"):
        waits = [seconds * 1000 for each, _, seconds in receipts if each == kind]
        median, high, worst = np.percentile(waits, [50, 95, 100])
        print(f"{kind}: {len(waits)} commits, median {median:.1f} ms, 95% {high:.1f} ms, worst {worst:.0f} ms")


@main.command()
@click.option("--count", default=200)
@click.option("--seed", default=0)
def kills(count: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        landed = stress.kills(Path(folder) / "class.db", count, seed)
        acknowledged = Counter(kind for kind, _, _ in stress.receipts(Path(folder)))
    print(f"Kills: {dict(landed)}")
    print(f"The database is sound, and holds all that was acknowledged: {dict(acknowledged)}")


if __name__ == "__main__":
    main()
