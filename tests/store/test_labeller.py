from contextlib import asynccontextmanager

import pytest
from textual.widgets import Static

from beetle_tui.store.forget import forget
from beetle_tui.store.queue import Selection
from beetle_tui.store.schemes import Choice, Scheme, beetle_scheme
from beetle_tui.ui.labeller.app import LabellerApp
from beetle_tui.ui.labeller.desk import Desk
from tests.store.making import flac, take_turn
from tests.virtual_audio import wait_until


@pytest.fixture
def turns(store, session):
    said = enumerate(("first words", "second words", "third words"), 1)
    return [take_turn(store, session, text, decided={"confidence": n / 10, "reply": f"Reply {n}"}) for n, text in said]


def shown(app):
    visible = (each for each in app.screen.query(Static) if all(node.display for node in each.ancestors_with_self))
    return "\n".join(str(each.content) for each in visible)


async def until(pilot, words):
    for _ in range(500):
        if words in shown(pilot.app):
            return
        await pilot.pause(0.01)
    raise AssertionError(f"{words!r} is not in:\n{shown(pilot.app)}")


@asynccontextmanager
async def labelling(store, scheme=None, blind=False, **chosen):
    scheme = scheme or beetle_scheme()
    desk = Desk(store, Selection("Lee", scheme.name, **chosen), scheme, blind=blind)
    async with LabellerApp(desk).run_test(size=(80, 24)) as pilot:
        await until(pilot, "left")
        yield pilot


def golds(store):
    return [row.gold for row in store.turns.rows()]


async def test_one_key_labels_and_advances_and_undo_goes_all_the_way_back(store, turns):
    async with labelling(store) as pilot:
        assert all(
            words in shown(pilot.app) for words in ("first words", "Why is bulb A off?", "makes a gap", "3 left")
        )
        assert "Reply 1" not in shown(pilot.app)
        await pilot.press("3", "right")
        assert "Tutor: Reply 2 (Shows a reading.)" in shown(pilot.app)
        await pilot.press("enter")
        await until(pilot, "the 1 you skipped")
        assert golds(store) == ["contradictory", None, "correct"]
        await pilot.press("left", "backspace", "ctrl+z", "left")
        assert (golds(store), store.learning.changes().kept) == ([None] * 3, [])
        await pilot.press("h", "k", "1")
        assert golds(store) == ["hint", "dont_know", "correct"]


async def test_a_note_is_never_taken_for_labels_and_a_transcript_can_be_undone(store, turns):
    async with labelling(store) as pilot:
        await pilot.press("ctrl+n", *"h1[/", "enter", "ctrl+t", "!", "enter")
        await until(pilot, "first words!")
        assert "Lee notes: h1[/" in shown(pilot.app)
        assert golds(store) == [None] * 3
        await pilot.press("left")
        assert store.turns.get(turns[0]).transcript == "first words"


async def test_identical_turns_go_together_or_singly(store, session):
    for _ in range(3):
        take_turn(store, session, "yes")
    async with labelling(store) as pilot:
        assert "×3" in shown(pilot.app)
        await pilot.press("1")
        assert golds(store) == ["correct"] * 3
        await pilot.press("left", "tab", "3")
        assert golds(store).count(None) == 2


async def test_blind_mode_hides_the_guess_and_other_labels(store, turns):
    store.labels.add(turns, "Kim", "irrelevant")
    async with labelling(store, show="all") as pilot:
        assert "Kim: irrelevant" in shown(pilot.app)
        assert "Guess: correct, 10% sure" in shown(pilot.app)
    async with labelling(store, blind=True, show="all") as pilot:
        assert not any(words in shown(pilot.app) for words in ("Kim", "Guess", "sure"))
        await pilot.press("enter")
        assert len(store.labels.given()) == 3


async def test_disagreements_are_measured_and_settled(store, turns):
    store.labels.add(turns[:2], "Kim", "correct")
    async with labelling(store, show="second") as pilot:
        await pilot.press("1", "3", "ctrl+g")
        await until(pilot, "Kim and Lee: Cohen's kappa 0.00, 50% of 2 alike")
        await pilot.press("ctrl+d")
        await until(pilot, "Kim: correct")
        await pilot.press("2")
    assert golds(store) == ["correct", "partially_correct_incomplete", None]


async def test_the_filter_menu_narrows_the_queue_under_a_researchers_scheme(store, turns):
    scheme = Scheme("talk", (Choice("a", "[b]claim", "[b]claim", ""), Choice("A", "ask", "ask", "")))
    async with labelling(store, scheme) as pilot:
        await pilot.press("slash", "end", "up", "enter")
        await pilot.pause()
        await pilot.press(*"thi", "enter")
        await until(pilot, "1 left")
        await pilot.press("1", "A")
    assert store.labels.given("talk") == [(turns[2], "Lee", "ask")]


async def test_awkward_text_stays_text(store, session):
    take_turn(store, session, "[/] bulb [b] \x1b[2J" + "x " * 500_000, flac(0.5), source="spoken", question="[/")
    async with labelling(store) as pilot:
        assert "[/] bulb [b] \ufffd[2J" in shown(pilot.app)
        await pilot.press("question_mark")
        await until(pilot, "non-domain: Not about circuits")


async def test_a_recording_is_heard_on_the_speakers(store, session, virtual_audio):
    take_turn(store, session, "a gap", flac(1), source="spoken")
    async with labelling(store) as pilot:
        with virtual_audio.listen() as heard:
            await pilot.press("space")
            wait_until(lambda: (abs(heard.so_far()) > 0.05).sum() > 4000)


def desk_of(store, name, **chosen):
    desk = Desk(store, Selection(name, **chosen), beetle_scheme())
    desk.fill(desk.queue.first(10))
    return desk


def test_two_labellers_at_once_never_get_the_same_turn(store, turns):
    lee, kim = desk_of(store, "Lee"), desk_of(store, "Kim")
    assert [lee.card.id, kim.card.id] == turns[:2]
    kim.label("correct")
    lee.label("correct")
    assert (kim.card.id, lee.card) == (turns[2], None)


def test_a_label_from_another_day_can_be_withdrawn_and_that_undone(store, turns):
    store.labels.add(turns[:1], "Lee", "hint")
    desk = desk_of(store, "Lee", show="mine")
    desk.withdraw()
    assert golds(store)[0] is None
    desk.undo()
    assert golds(store)[0] == "hint"


def test_labelling_carries_on_past_a_student_forgotten_meanwhile(store, session, turns):
    desk = desk_of(store, "Lee")
    desk.label("correct")
    forget(store.db, session.student)
    desk.undo()
    desk.skip()
    assert desk.card is None
