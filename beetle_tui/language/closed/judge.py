"""Judges an answer to any question that is not an explanation."""

from collections.abc import Sequence

from msgspec.structs import replace

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.asks import QUERIES, Answer, Scene, agree, options, scenes, settle
from beetle_tui.course.notation import parse_answer
from beetle_tui.course.schema import Ask, Step
from beetle_tui.language.closed.builds import judge_build
from beetle_tui.language.closed.choices import nearest_choice, read_choice
from beetle_tui.language.closed.plain import plain
from beetle_tui.language.closed.reading import best_reading, completed, read_answer, read_members
from beetle_tui.language.closed.tables import TableReader
from beetle_tui.language.closed.wording import ROW, clause, filled_rows, members_clause
from beetle_tui.language.meaning import Diagnosis, Fact, Finding, Label

LONGEST_ANSWER = 1000  # characters; a table of ten rows in full sentences is shorter


def judge_closed(text: str, step: Step, circuit: Circuit | None = None, earlier: Sequence[Fact] = ()) -> Diagnosis:
    """Only a build task looks at `circuit`, the workbench: other questions are about the circuit as it was set."""
    if step.kind == "build":
        return judge_build(step, circuit or step.circuit or Circuit())
    earlier = tuple(fact for fact in earlier if fact.predicate.startswith("closed:"))
    diagnosis = _judge_words(text, step, earlier) if len(text) <= LONGEST_ANSWER else None
    if diagnosis is None:
        unread = (text.strip()[:80],) if text.strip() else ()
        near = nearest_choice(text[:LONGEST_ANSWER], step) if step.choices else None
        guess = () if near is None else (_chosen(step.choices[near]),)
        return Diagnosis("non_domain", 0.0, unsure=True, beside=guess, claims=earlier, not_understood=unread)
    return diagnosis


def _judge_words(text: str, step: Step, earlier: tuple[Fact, ...]) -> Diagnosis | None:
    if step.choices:
        return _judge_choice(text, step)
    if not step.asks:
        return None
    rows = scenes(step)
    parts = (
        part for scene in rows for circuit in (scene.before, scene.now) for part in circuit.of_kind("bulb", "switch")
    )
    said = plain(text, {part.name for part in parts})
    if step.kind == "table":
        diagnosis = _judge_table(said, step, rows, earlier)
    elif QUERIES[step.asks[0].what].form in ("word", "number"):
        diagnosis = _judge_value(said, step, rows[0])
    else:
        diagnosis = _judge_set(said, step, rows[0], earlier)
    return diagnosis and replace(diagnosis, trace=(f"read as: {said}",))


def _label(matched: object, missing: object, contradicted: object) -> Label:
    if contradicted:
        return "contradictory"
    return "correct" if not missing else "partially_correct_incomplete" if matched else "irrelevant"


def _diagnosis(
    matched: Sequence[Finding],
    missing: Sequence[Finding],
    contradicted: Sequence[Finding],
    claims: Sequence[Fact] = (),
    misconception: str = "",
) -> Diagnosis:
    return Diagnosis(
        _label(matched, missing, contradicted),
        matched=tuple(matched),
        missing=tuple(missing),
        contradicted=tuple(contradicted),
        claims=tuple(claims),
        misconception=misconception if contradicted else "",
    )


def _trap(step: Step, ask: Ask, given: Answer) -> str:
    return next((idea for wrong, idea in step.traps.items() if agree(ask, given, parse_answer(wrong))), "")


def _chosen(choice: str) -> Finding:
    return Finding(Fact("closed:choice", (choice,)), f"the answer is “{choice.rstrip('.')}”")


def _judge_choice(text: str, step: Step) -> Diagnosis | None:
    index = read_choice(text, step)
    if index is None:
        return None
    chosen = step.choices[index]
    if chosen == step.answer:
        return _diagnosis([_chosen(chosen)], [], [])
    return _diagnosis([], [_chosen(step.answer)], [_chosen(chosen)], misconception=step.traps.get(chosen, ""))


def _judge_value(said: str, step: Step, scene: Scene) -> Diagnosis | None:
    ask = step.asks[0]
    given = best_reading(said, lambda piece: read_answer(piece, ask, scene))
    if given is None:
        return None

    def finding(answer: Answer) -> Finding:
        fact = Fact(f"closed:{ask.what}", (*ask.about, *answer))
        return Finding(fact, clause(ask, scene, answer, bool(step.change)), parts=ask.about)

    actual = settle(ask, scene)
    if agree(ask, given, actual):
        return _diagnosis([finding(actual)], [], [])
    return _diagnosis([], [finding(actual)], [finding(given)], misconception=_trap(step, ask, given))


def _judge_set(text: str, step: Step, scene: Scene, earlier: tuple[Fact, ...]) -> Diagnosis | None:
    ask = step.asks[0]
    said = best_reading(text, lambda piece: read_members(piece, ask, scene, not earlier or earlier[-1].holds))
    if said is None:
        return None
    choices, actual, predicate = options(ask, scene), settle(ask, scene), f"closed:{ask.what}"

    def findings(members: dict[str, bool]) -> list[Finding]:
        groups = {holds: tuple(sorted(name for name in members if members[name] == holds)) for holds in (True, False)}
        return [
            Finding(
                Fact(predicate, names, holds), members_clause(ask, scene, names, holds, bool(step.change)), parts=names
            )
            for holds, names in groups.items()
            if names
        ]

    standing = {name: fact.holds for fact in earlier for name in fact.args}
    wrong = {name: holds for name, holds in said.items() if holds != (name in actual)}
    # A wrong answer earns nothing for the right names in it, or listing every option would pay.
    if not wrong:
        standing |= said
    matched = findings(standing)
    whole = not wrong and completed(standing, choices) == actual
    left = {name: name in actual for name in actual or choices if name not in standing}
    missing = [] if whole else findings(left)
    claims = [finding.fact for finding in matched]
    return _diagnosis(matched, missing, findings(wrong), claims, _trap(step, ask, completed(said, choices)))


def _judge_table(text: str, step: Step, rows: list[Scene], earlier: tuple[Fact, ...]) -> Diagnosis | None:
    filled = filled_rows(earlier)
    empty = [row for row in range(len(rows)) if row not in filled]
    cells = TableReader(step.asks, rows, empty or range(len(rows))).read(text)
    if cells is None:
        return None

    def finding(row: int, answer: Answer) -> Finding:
        ask, scene = step.asks[row], rows[row]
        words = clause(ask, scene, answer, bool(step.change), only=len(answer) < len(options(ask, scene)))
        return Finding(
            Fact(ROW, (str(row), *answer)), words, parts=(*ask.about, *(edit.name for edit in ask.when if edit.name))
        )

    actual = [settle(ask, scene) for ask, scene in zip(step.asks, rows, strict=True)]
    wrong = {row: cell for row, cell in cells.items() if not agree(step.asks[row], cell, actual[row])}
    # One answer in every row is a guess that is bound to fit some of them.
    blanket = wrong and len(cells) > 2 and len(set(cells.values())) == 1
    done = {*filled, *(() if blanket else cells)} - set(wrong)
    matched = [finding(row, actual[row]) for row in sorted(done)]
    missing = [finding(row, answer) for row, answer in enumerate(actual) if row not in done]
    contradicted = [finding(row, cell) for row, cell in sorted(wrong.items())]
    trap = next(filter(None, (_trap(step, step.asks[row], cell) for row, cell in wrong.items())), "")
    return _diagnosis(matched, missing, contradicted, [finding.fact for finding in matched], trap)
