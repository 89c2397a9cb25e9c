import pytest

from beetle_tui.store.records import Presence, Verdict
from beetle_tui.store.store import Store
from tests.store.making import decision, utterance


@pytest.fixture
def ask(store, session):
    store.live.beat(Presence(session.id, "student", "Ada"))

    def asked(text):
        said = store.turns.say(utterance(session, text))
        store.live.ask(said.id, decision(said).interpretation)
        return said

    return asked


def test_a_poller_notices_only_real_changes(store, session, db_path):
    with Store(db_path) as wizard:
        wizard.live.changed()
        assert not wizard.live.changed()
        store.live.beat(Presence(session.id, "student", "Ada", partial="the bat"))
        assert wizard.live.changed()
        assert [each.partial for each in wizard.live.present("student")] == ["the bat"]
        assert wizard.live.present("student", within=-1) == wizard.live.present("wizard") == []


def test_two_wizards_get_different_turns_and_keep_them(store, ask):
    first, second = ask("one"), ask("two")
    assert [store.live.claim(wizard).turn for wizard in ("Lee", "Kim", "Kim")] == [first.id, second.id, second.id]
    assert store.live.claim("Max") is None
    assert not store.live.answer(first.id, Verdict("Kim", "hint"))
    assert store.labels.on(first.id) == []


def test_an_expired_lease_passes_on_and_the_first_verdict_wins(store, ask):
    said = ask("a cap")
    store.live.claim("Lee", seconds=-1)
    assert store.live.claim("Kim").turn == said.id
    verdict = Verdict("Kim", "correct", transcript="a gap")
    assert store.live.answer(said.id, verdict)
    assert not store.live.answer(said.id, Verdict("Lee", "hint"))
    turn = store.turns.get(said.id)
    assert (store.live.verdict(said.id), turn.gold, turn.transcript) == (verdict, "correct", "a gap")


def test_a_turn_leaves_the_queue_when_it_is_decided_or_its_student_goes(store, session, ask):
    first, second = ask("one"), ask("two")
    store.turns.decide(decision(first))
    assert not store.live.answer(first.id, Verdict("Lee", "hint"))
    assert [each.turn for each in store.live.queue()] == [second.id]
    store.live.leave(session.id)
    assert store.live.queue() == []
