from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.store.store import Store
from tests.store.making import begin, merge, take_turn


def taught(store):
    return [(each.text, each.act, each.label, each.source) for each in store.learning.changes().kept]


def test_a_label_teaches_at_once_and_withdrawing_it_unteaches(store, session):
    turn = take_turn(store, session, "there is a gap")
    added = store.labels.add([turn], "Lee", "correct")
    first = store.learning.changes()
    assert taught(store) == [("there is a gap", "answer", "correct", "labeller")]
    assert store.learning.changes(first.revision).kept == []
    assert store.learning.text_of(turn) == "there is a gap"
    store.labels.withdraw(added)
    assert store.learning.text_of(turn) is None
    assert store.learning.changes(first.revision).dropped == [turn]
    assert taught(store) == []
    assert store.db.value("SELECT count(*) FROM annotations") == 1


def test_withdrawing_a_second_thought_restores_the_first(store, session):
    turn = take_turn(store, session, "nudge me")
    store.labels.add([turn], "Lee", "help")
    second = store.labels.add([turn], "Lee", "hint")
    assert store.turns.get(turn).gold == "hint"
    store.labels.withdraw(second)
    assert store.turns.get(turn).gold == "help"
    store.labels.add([turn], "Lee", "repeat")
    store.labels.clear(turn, "Lee")
    assert store.labels.on(turn) == taught(store) == []


def test_a_disagreement_teaches_nothing_until_it_is_settled(store, session):
    turn = take_turn(store, session, "it is open")
    store.labels.add([turn], "Lee", "correct")
    store.labels.add([turn], "Kim", "contradictory")
    assert taught(store) == []
    assert store.db.column("SELECT turn FROM disagreements") == [turn]
    store.labels.add([turn], "Lee", "contradictory", "settlement")
    assert taught(store) == [("it is open", "answer", "contradictory", "labeller")]
    assert store.db.column("SELECT turn FROM disagreements") == []


def test_a_labeller_outranks_the_student_whose_example_never_has_a_grade(store, session):
    turn = take_turn(store, session, "nudge me")
    store.learning.keep(turn, "help")
    assert (taught(store), store.learning.phrases(session.student)) == ([("nudge me", "help", "", "own")], 1)
    added = store.labels.add([turn], "Lee", "hint")
    assert taught(store) == [("nudge me", "hint", "", "labeller")]
    store.labels.withdraw(added)
    assert taught(store) == [("nudge me", "help", "", "own")]
    store.learning.drop([turn])
    assert taught(store) == []


def test_a_misheard_turn_stops_teaching_when_the_student_corrects_it(store, session):
    heard = take_turn(store, session, "mint", source="spoken")
    store.learning.keep(heard, "social")
    take_turn(store, session, "hint", corrects=heard)
    assert taught(store) == []
    assert store.learning.sentences().transcribed == ["hint"]


def test_another_scheme_teaches_nothing(store, session):
    store.labels.add([take_turn(store, session, "hm")], "Lee", "hint", scheme="mine")
    assert taught(store) == []


def test_a_corrected_transcript_reaches_every_learner_and_can_be_withdrawn(store, session):
    take_turn(store, session, "typed words")
    turn = take_turn(store, session, "a cap", source="spoken")
    store.adaptation.put(turn, b"old")
    store.labels.add([turn], "Lee", "correct")
    revision = store.learning.text_revision()
    correction = store.labels.add([turn], "Lee", "a gap", "transcript")
    assert store.learning.text_revision() > revision
    sentences = store.learning.sentences()
    assert (sentences.typed, sentences.transcribed) == (["typed words"], ["a gap"])
    assert taught(store)[0][0] == "a gap"
    assert store.adaptation.stale(session.student) == [(turn, "a gap")]
    store.adaptation.put(turn, b"new", "a gap")
    assert (store.adaptation.of(session.student), store.adaptation.stale(session.student)) == ([(turn, b"new")], [])
    store.labels.withdraw(correction)
    assert (store.learning.sentences().transcribed, taught(store)[0][0]) == ([], "a cap")
    assert store.adaptation.stale(session.student) == [(turn, "a cap")]


DEEDS = st.tuples(
    st.sampled_from(["label", "settlement", "transcript", "undo", "keep", "drop", "correct"]),
    st.integers(0, 2),
    st.sampled_from(["Lee", "Kim"]),
    st.sampled_from(["correct", "hint"]),
)


@settings(max_examples=20)
@given(deeds=st.lists(DEEDS, min_size=4, max_size=25))
def test_polling_a_fresh_load_and_a_rebuild_from_the_record_all_agree(tmp_path_factory, deeds):
    folder = tmp_path_factory.mktemp("feed")
    with Store(folder / "one.db") as store, Store(folder / "rebuilt.db") as rebuilt:
        session = begin(store)
        turns = [take_turn(store, session, text) for text in "abc"]
        polled, revision, added = {}, 0, []
        for deed, number, labeller, value in deeds:
            turn = turns[number]
            if deed == "undo":
                store.labels.withdraw(added[-number - 1 :][:1])
            elif deed == "keep":
                store.learning.keep(turn, "help")
            elif deed == "drop":
                store.learning.drop([turn])
            elif deed == "correct":
                take_turn(store, session, value, corrects=turn)
            else:
                added += store.labels.add([turn], labeller, value, deed)
            changes = store.learning.changes(revision)
            polled = {key: each for key, each in polled.items() if key not in changes.dropped}
            polled, revision = polled | {each.key: each for each in changes.kept}, changes.revision
        merge(rebuilt.db, store.path)
        assert set(polled.values()) == set(store.learning.changes().kept) == set(rebuilt.learning.changes().kept)
