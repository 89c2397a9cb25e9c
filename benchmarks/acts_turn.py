"""Times a typed turn with 100,000 stored examples.

python -m benchmarks.acts_turn ANSWERS.jsonl
"""

import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import click

from beetle_tui.course.loader import load_course
from beetle_tui.language.acts.scheme import examples
from beetle_tui.language.memory import Memory
from beetle_tui.session.interpret import Recalled, interpret
from beetle_tui.tables import read_rows
from beetle_tui.tutor.dialogue import begin, step
from beetle_tui.tutor.policy import load_policy

TURNS = 500


@click.command()
@click.argument("answers", type=Path)
@click.option("--examples", "size", default=100_000)
def main(answers: Path, size: int) -> None:
    """ANSWERS has rows of question, label and text. The examples are made by splicing its texts."""
    random, course, policy = Random(0), load_course(), load_policy()
    rows = [row for row in read_rows(answers, ["question", "label", "text"]) if course.find(row["question"])]
    texts = [row["text"].split() for row in rows] + [text.split() for said in examples().values() for text in said]

    def spliced() -> str:
        first, second = random.sample(texts, 2)
        return " ".join(first[: random.randint(1, len(first))] + second[random.randrange(len(second)) :])

    stored = [(spliced(), random.choice(rows)) for _ in range(size)]
    memory, started = Memory(), time.perf_counter()
    for key, (text, row) in enumerate(stored):
        source = "own" if key % 2 else "labeller"
        memory.add(str(key), text, "answer", row["label"], row["question"], str(key % 30), source)
    memory.act_neighbours("first search", "1")
    click.echo(f"Loading {size:,} examples, with the first search: {time.perf_counter() - started:.2f} s")

    searches, turns = [], []
    for row in random.choices(rows, k=TURNS):
        state, text = begin(course, policy, question=row["question"]).state, row["text"]
        started = time.perf_counter()
        recalled = Recalled(memory.act_neighbours(text, "1"), memory.grade_neighbours(text, [row["question"]]))
        searches.append(1000 * (time.perf_counter() - started))
        step(course, policy, state, interpret(course, state, text, recalled))
        turns.append(1000 * (time.perf_counter() - started))
    for name, times in (("Search", searches), ("Search, interpretation and tutor step", turns)):
        click.echo(f"{name}: median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
