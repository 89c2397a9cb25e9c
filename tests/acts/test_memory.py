from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.acts.reader import read_act
from beetle_tui.language.meaning import Neighbour
from beetle_tui.language.memory import Memory


def test_own_pooled_and_labelled_examples_are_told_apart():
    memory = Memory()
    memory.add("1", "Throw me a bone!", "hint", student="sam", source="own")
    memory.add("2", "throw me a rope", "help", source="labeller")
    assert memory.act_neighbours("throw me a bone", "sam") == (
        Neighbour("2", "help", 0.75, "labeller"),
        Neighbour("1", "hint", 1.0, "own"),
    )
    assert memory.act_neighbours("throw me a bone", "kim")[-1] == Neighbour("1", "hint", 1.0, "pooled")


def test_pooling_can_be_off_and_gives_each_student_one_voice():
    for pooled, voices in ((False, 0), (True, 1)):
        memory = Memory(pooled)
        for number in range(9):
            memory.add(str(number), "zap it", "undo", student="loud", source="own")
        assert len(memory.act_neighbours("zap it", "kim")) == voices


def test_a_taught_phrase_carries_over_to_another_slot():
    memory = Memory()
    memory.add("1", "drop some science on voltage", "define", student="sam", source="own")
    text = "drop some science on terminals"
    reading = read_act(text, ActContext(), memory.act_neighbours(text, "sam"))
    assert (reading.act, reading.slots, reading.menu) == ("define", {"term": "terminals"}, ())


def test_a_student_cannot_teach_a_grade():
    memory = Memory()
    memory.add("1", "the path is open", "answer", "correct", "q", "sam", source="own")
    assert memory.grade_neighbours("the path is open", ["q"]) == ()


def test_grades_belong_to_their_question_and_only_the_same_words_score_one():
    memory = Memory()
    memory.add("1", "on on off", label="correct", question="alias", source="imported")
    assert memory.grade_neighbours("On, on, off.", ["q", "alias"]) == (Neighbour("1", "correct", 1.0),)
    assert memory.grade_neighbours("on off off", ["alias"])[0].similarity < 1
    assert memory.grade_neighbours("on on off", ["q"]) == ()


def test_grading_a_shrug_does_not_make_it_an_answer():
    memory = Memory()
    memory.add("1", "I don't know", "answer", "non_domain", "q")
    assert memory.act_neighbours("I don't know", "sam") == ()


def test_an_old_example_is_found_among_many():
    memory = Memory()
    for number in range(40_000):
        memory.add(str(number), f"phrase number {number:06} of so very many", "social")
    assert memory.act_neighbours("phrase number 000000 of so very many", "sam")[0] == Neighbour("0", "social", 1.0)


TEXTS = st.sampled_from(["zap it", "zap it now", "zap that", "", "?"])


@given(st.lists(st.tuples(st.sampled_from("abc"), st.none() | TEXTS, st.sampled_from(["own", "labeller"]), TEXTS)))
def test_what_is_replaced_or_removed_leaves_no_trace(changes):
    memory, rebuilt, standing = Memory(), Memory(), {}
    for key, text, source, asked in changes:
        standing.pop(key, None)
        if text is None:
            memory.remove(key)
        else:
            standing[key] = (key, text, "undo", "correct", "q", "sam", source)
            memory.add(*standing[key])
        if asked:
            memory.act_neighbours(asked, "sam")
    for example in standing.values():
        rebuilt.add(*example)
    assert set(memory.act_neighbours("zap it", "sam")) == set(rebuilt.act_neighbours("zap it", "sam"))
    assert set(memory.grade_neighbours("zap it", ["q"])) == set(rebuilt.grade_neighbours("zap it", ["q"]))
