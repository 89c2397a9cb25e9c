"""The text of each part of the labeller's screen."""

from msgspec import DecodeError
from msgspec.json import decode
from textual.content import Content

from beetle_tui.language.closed.wording import answer_text, question_text
from beetle_tui.store.queue import Filters, Order, Selection, Show
from beetle_tui.store.records import Annotation, Decision
from beetle_tui.store.schemes import Scheme
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.ui.common import plain
from beetle_tui.ui.labeller.desk import Card, Deed, Desk
from beetle_tui.ui.line_input import MAX_TYPED
from beetle_tui.ui.stage import gauge

SHOWS: dict[Show, str] = {
    "unlabelled": "Unlabelled turns",
    "second": "Turns that only others have labelled",
    "disagreements": "Disagreements to settle",
    "mine": "Turns I have labelled",
    "noted": "Turns with notes",
    "all": "All turns",
}
ORDERS: dict[Order, str] = {"uncertain": "most uncertain first", "time": "oldest first", "random": "in random order"}
ALTERNATIVES = 2
LONGEST_TITLE = 17

_LINES = Content("\n")


def _clipped(text: str) -> str:
    return text if len(text) <= MAX_TYPED else f"{text[:MAX_TYPED]}… ({len(text):,} characters)"


def _headed(heading: str, text: str, style: str = "") -> Content:
    return plain(f"{heading} ", "bold $primary") + plain(_clipped(text), style)


def selected(selection: Selection) -> str:
    sample = "" if selection.sample is None else f" in a sample of {len(selection.sample):,}"
    filtered = ", filtered" if selection.filters != Filters() else ""
    return f"{SHOWS[selection.show]}{sample}{filtered}, {ORDERS[selection.order]}"


def deed(done: Deed, undone: bool = False) -> Content:
    mark = plain(f"undid {done.what}", "bold $warning") if undone else plain(f"✓ {done.what}", "bold $success")
    return mark + plain(f"  {' '.join(done.words[:200].split())}", "$text-muted")


def progress(desk: Desk) -> Content:
    done = plain(f"{desk.labelled:,} done")
    if desk.total is None:
        return done
    left = max(desk.total - len(desk.passed), bool(desk.card))
    share = 1 - left / desk.total if desk.total else 1
    return done + plain(f" · {left:,} left ") + plain(gauge(max(share, 0)), "$accent")


def legend(scheme: Scheme, guess: str, width: int) -> Content:
    """Every key in a fixed place, with the model's guess picked out."""
    cell = min(max(len(choice.title) for choice in scheme.choices), LONGEST_TITLE) + 3
    entries = []
    for choice in scheme.choices:
        entry = (plain(choice.key, "bold $accent") + plain(f" {choice.title}")).truncate(cell - 1, ellipsis=True)
        entries.append((entry.stylize("reverse") if choice.value == guess else entry).truncate(cell, pad=True))
    across = max(width // cell, 1)
    rows = (entries[start : start + across] for start in range(0, len(entries), across))
    return _LINES.join(Content("").join(row).rstrip() for row in rows)


def question(card: Card) -> Content:
    return (
        plain(_clipped(question_text(card.step)), "bold")
        if card.step
        else plain("No question was open.", "$text-muted")
    )


def expected(card: Card) -> Content:
    step = card.step
    answers = [each.text for each in step.references if each.category != "minimal"] if step else []
    answers += [answer_text(step)] if step and step.kind not in ("explain", "read") else []
    return _LINES.join(plain(f"• {_clipped(answer)}") for answer in answers)


def _reply(decision: Decision) -> str:
    """Without any reading, which would push the student's last words out of view."""
    try:
        lines = decode(decision.outcome, type=Outcome).lines
    except DecodeError:  # one damaged row must not shut labellers out of the queue
        return decision.reply
    return " ".join("(Shows a reading.)" if line.kind == "reading" else line.text for line in lines)


def dialogue(card: Card) -> Content:
    """What was said on this question before the turn. The tutor's reply to it would give its guess away."""
    said = card.turn.utterance
    lines = []
    for turn in card.before:
        if turn.utterance.question == said.question and not turn.superseded:
            words = f"({turn.transcript})" if turn.utterance.source == "bench" else turn.transcript
            lines.append(_headed("Student:", words, "$accent"))
            lines += [_headed("Tutor:", _reply(turn.decision))] if turn.decision and turn.decision.reply else []
    if not lines and said.prompt and not (card.step and card.step.text in said.prompt):
        lines.append(_headed("Tutor:", said.prompt))
    return _LINES.join(lines) if lines else plain("First turn on this question.", "italic $text-muted")


def title(card: Card) -> Content:
    said = card.turn.utterance
    how = f"spoke for {said.seconds:.1f} s" if said.source == "spoken" else "typed"
    return plain(f"{card.student} {how}{' ♪' if card.turn.has_audio else ''}")


def turn(desk: Desk, card: Card) -> Content:
    said, decision = card.turn.utterance, card.turn.decision
    lines = [plain(_clipped(card.turn.transcript) or "(no words)", "bold $accent")]
    if card.turn.transcript != said.text:
        lines.append(_headed("Was:", said.text, "$text-muted"))
    lines += [_annotation(desk, each) for each in card.annotations if _is_visible(desk, each)]
    if desk.guess and decision:
        lines.append(_headed("Guess:", f"{desk.scheme.title(desk.guess)}, {decision.confidence:.0%} sure"))
    if card.twins:
        how = "labelled together" if desk.together else "one at a time"
        lines.append(_headed(f"×{len(card.twins) + 1}", f"alike, {how} (Tab)"))
    if decision and decision.flagged and not desk.blind:
        lines.append(plain("The student disputed a grade.", "$warning"))
    others = [each.text for each in said.candidates if each.text != said.text]
    lines += [_headed("Or:", text, "$text-muted") for text in others[:ALTERNATIVES]]
    return _LINES.join(lines)


def _is_visible(desk: Desk, annotation: Annotation) -> bool:
    """A second opinion is worth having only if it has not seen the first."""
    if annotation.kind == "transcript" or annotation.scheme != desk.scheme.name:
        return False
    is_independent = desk.blind or desk.selection.show == "second" or desk.selection.sample is not None
    return annotation.labeller == desk.selection.labeller or desk.settling or not is_independent


def _annotation(desk: Desk, annotation: Annotation) -> Content:
    if annotation.kind == "note":
        return _headed(f"{annotation.labeller} notes:", annotation.value, "italic")
    verb = " settled on" if annotation.kind == "settlement" else ":"
    return _headed(annotation.labeller + verb, desk.scheme.title(annotation.value))


def no_turn(desk: Desk) -> Content:
    if not desk.exhausted:
        return plain("Looking for turns…", "$text-muted")
    skipped = f"go through the {len(desk.skipped):,} you skipped" if desk.skipped else "look again"
    return _LINES.join(
        [
            plain("That is all of them." if desk.passed else "No turns here.", "bold"),
            plain(f"{selected(desk.selection)}\n", "$text-muted"),
            plain(f"Enter to {skipped}, / to choose other turns, Ctrl+Q to leave."),
        ]
    )
