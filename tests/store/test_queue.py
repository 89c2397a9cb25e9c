import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.store.queue import Filters, Queue, Selection
from beetle_tui.store.schemes import beetle_scheme, read_scheme
from tests.store.making import begin, take_turn


def texts(store, **chosen):
    queue = Queue(store.db, Selection(chosen.pop("labeller", "Lee"), **chosen))
    turns = queue.first(100)
    assert queue.count() == len(turns)
    return [store.turns.get(turn).utterance.text for turn in turns]


def test_disputes_come_first_then_the_most_uncertain(store, session):
    for text, confidence in (("sure", 0.9), ("unsure", 0.2), ("disputed", 0.95)):
        take_turn(store, session, text, decided={"confidence": confidence})
    take_turn(store, session, "I was right", decided={"act": "dispute", "label": None, "flagged": True})
    take_turn(store, session, "opened switch X", source="bench", decided={"confidence": 0})
    queued = texts(store)
    assert (set(queued[:2]), queued[2:]) == ({"disputed", "I was right"}, ["unsure", "sure"])
    assert texts(store, order="time") == ["sure", "unsure", "disputed", "I was right"]


def test_each_filter_narrows_the_queue(store, session):
    take_turn(store, session, "plain")
    other = begin(store, "Ben")
    decided = {"act": "hint", "label": None, "lesson": "meters"}
    take_turn(store, other, "100% Odd", source="spoken", question="q2", decided=decided)
    fields = {"student": other.student, "session": other.id, "lesson": "meters", "question": "q2", "guess": "hint"}
    for field, value in (fields | {"source": "spoken", "text": "% odd"}).items():
        assert texts(store, filters=Filters(**{field: value})) == ["100% Odd"]


def test_each_showing_holds_its_own_turns(store, session):
    _, mine, theirs, split = (take_turn(store, session, text) for text in ("new", "mine", "theirs", "split"))
    store.labels.add([mine, split], "Lee", "correct")
    store.labels.add([theirs, split], "Kim", "irrelevant")
    store.labels.add([theirs], "Kim", "odd", "note")
    shows = ("unlabelled", "second", "disagreements", "mine", "noted")
    found = [texts(store, show=show, order="time") for show in shows]
    assert found == [["new"], ["theirs"], ["split"], ["mine", "split"], ["theirs"]]
    assert len(texts(store, scheme="another")) == 4


def test_twins_share_words_question_prompt_and_circuit(store, session):
    turn, twin, labelled, corrected = (take_turn(store, session, text) for text in ("a gap", "A Gap", "a gap", "a gap"))
    store.labels.add([labelled], "Kim", "correct")
    store.labels.add([corrected], "Kim", "a cap", "transcript")
    for different in ({"question": "q2"}, {"prompt": "What else?"}, {"circuit": None}):
        take_turn(store, session, "a gap", **different)
    queue = Queue(store.db, Selection("Lee"))
    assert (queue.twins(turn), queue.twins(corrected)) == ([twin], [])


def test_a_sample_is_the_same_for_a_later_labeller(store, session):
    def add_turns():
        with store.db.writing():
            return [take_turn(store, session, str(number)) for number in range(40)]

    everything = add_turns()
    queue = Queue(store.db, Selection("Lee"))
    assert set(queue.draw_sample(99, seed=1)) == set(everything)
    sample = queue.draw_sample(10, seed=1)
    assert len({queue.draw_sample(10, seed) for seed in range(8)}) > 1
    store.labels.add(sample, "Lee", "correct")
    add_turns()
    assert Queue(store.db, Selection("Kim")).draw_sample(10, seed=1) == sample
    assert (len(texts(store, labeller="Kim", sample=sample)), texts(store, sample=sample)) == (10, [])


def test_beetles_own_keys_are_all_different():
    choices = beetle_scheme().choices
    assert len({choice.key for choice in choices}) == len(choices) == 20


def test_a_researchers_scheme_gets_a_key_for_each_act(tmp_path):
    (file := tmp_path / "talk.yaml").write_text("acts:\n  claim: States a fact.\n  check: {key: c}\n  no:\n")
    scheme = read_scheme(file)
    assert scheme.name == "talk"
    assert [(choice.key, choice.value) for choice in scheme.choices] == [("l", "claim"), ("c", "check"), ("n", "no")]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("acts:\n  a: {key: x}\n  b: {key: x}", "line 3: a already has the key x"),
        ("acts:\n  a: {key: /}\n  b:", "line 2: '/' cannot be a key"),
        ("acts:\n  a:", "between 2 and"),
        ("name: beetle\nacts:\n  a:\n  b:", "kept for Beetle's own"),
    ],
)
def test_a_faulty_scheme_is_named_by_line(tmp_path, written, cause):
    (file := tmp_path / "talk.yaml").write_text(written)
    with pytest.raises(BeetleError, match=cause):
        read_scheme(file)


def test_a_filter_that_matches_no_turn_is_named(store, session, beetle):
    take_turn(store, session, "a gap")
    assert "No turn matches --lesson 'gasp'" in beetle("label", "--lesson", "gasp").stderr
    assert "needs a terminal" in beetle("label", "--lesson", "gaps").stderr
