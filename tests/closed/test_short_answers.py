import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.course.notation import parse_ask, parse_edits
from beetle_tui.course.schema import Step
from beetle_tui.language.closed.judge import judge_closed
from beetle_tui.language.closed.wording import prompt_after, question_text

THREE = "battery V p n; bulb A p n; bulb B p 1; switch Y 1 n closed; bulb C p n"
PAIR = "battery V p n; switch X p 1 closed; bulb A 1 2; bulb B 2 n"
STRING = "battery V p n; wire W p 1; bulb A 1 2; bulb B 2 3 burned; bulb C 3 4; wire W2 4 n"
MIXED = "battery V p n; bulb A p 1; bulb B 1 n; bulb C 1 n"
SWITCHED = "battery V p n; switch X p 1 open; bulb A 1 n; switch Y p 2 open; bulb B 2 n"


def question(netlist, *asks, change="", **more):
    kind = "table" if len(asks) > 1 else "predict"
    circuit = parse_netlist(netlist)
    return Step("q", kind, "?", circuit=circuit, change=parse_edits(change), asks=tuple(map(parse_ask, asks)), **more)


def grade(text, step, earlier=()):
    diagnosis = judge_closed(text, step, earlier=earlier)
    return "unsure" if diagnosis.unsure else diagnosis.label.split("_")[0]


CHOICES = ("One wire is enough", "It needs a wire to each end of the battery", "The bulb does not need a wire")
CASES = [
    (
        question(THREE, "lit", change="open Y"),
        {
            "correct": "A and C|a c|ac|A & C|c, a|A+C|bulb a and bulb c|A and C but not B|all but B|all except b|not B"
            "|everything apart from B|B goes out|b will go off and the others stay on|A and C stay on and B goes out"
            "|only A and C because B's path has a gap|because Y is open, A and C|Y is open so B is off|a and see"
            "|um I think A and uh C|blub a and bubl c|A and B, I mean A and C|A will, B won't, C will|Y turns off B"
            "|A on B off C on|lit: A, C; off: B|all are lit but B|only B goes out|A and C both light|B won't be lit"
            "|A and C, they have their own paths|A and C will stay lit but B will not|not sure, maybe a and c"
            "|A and C are not affected|A yes B no C yes|Y only affects B|only bulbs a and see will be lit",
            "partially": "A|bulb c stays on|A is lit because it has a closed path",
            "contradictory": "A B C|all of them|none|B|only A|they all go out|A and C go out|neither A nor C"
            "|A and B|they stay on|none of them go out|not A|all but A|A and C but also B",
            "unsure": "both|A or C|banana|yes|there is a closed path|it will go out|not all of them||I need a hint"
            "|A is not purple|the other two",
        },
    ),
    (
        question(PAIR, "lit", change="open X"),
        {
            "correct": "none|none of them|neither|no bulbs|nothing|both go out|they'll both be off|neither A nor B|zero"
            "|A and B are off|neither will light|A goes out and so does B|not A and not B|neither of them is lit",
            "partially": "A goes out",
            "contradictory": "both|A and B|A goes out but B doesn't|just B|both stay on",
        },
    ),
    (
        question(THREE, "lights B", change="open Y"),
        {
            "correct": "no|nope|N|it'll go out|it won't|it won't light|off|I don't think so|no, but A stays on"
            "|no because there is a gap|it isn\"t lit|I don't think it will light|yes, wait, no|B goes dark"
            "|no it needs a closed path to work|No, it would only light if Y was closed|probably not",
            "contradictory": "yes|it will|it stays on|no, it stays lit|it won't go out|yeah since A is off",
            "unsure": "yes or no|maybe|A stays on|not sure|no idea",
        },
    ),
    (
        question(STRING, "volts 2 3"),
        {
            "correct": "1.5|1.5V|one point five volts|one and a half|a volt and a half|1,5|-1.5|1.50 V|1500 mV"
            "|it reads 1.5 between 2 and 3|1.5 because terminal 2 is on the positive side|the full voltage|1.5, not 0"
            "|terminal 2 to terminal 3 is 1.5|0, sorry, 1.5",
            "contradictory": "0|zero|no voltage|15|half a volt|.75|nothing",
            "unsure": "0 or 1.5|0 1.5|some|not 0",
        },
    ),
    (
        question(PAIR, "volts A"),
        {"correct": "0.75|point seven five|three quarters|3/4|1.5/2 = 0.75|zero point seventy five"},
    ),
    (
        question(THREE, "milliamps V"),
        {"correct": "450|four hundred and fifty miliamps|0.45 A|450mA", "contradictory": "a hundred and fifty|0.45 mA"},
    ),
    (
        question(MIXED, "brightness A", change="burn C"),
        {
            "correct": "dimmer|it dims|less bright|not as bright|it stays on but gets dimer|A dims and B brightens",
            "contradictory": "brighter|the same|no change|it won't change|it goes out|nothing happens|just as bright",
            "unsure": "brighter or dimmer|not brighter|it stays on|it changes|brighter dimmer same out",
        },
    ),
    (
        question(MIXED, "brighter A B"),
        {
            "correct": "A|a is brighter than b|B is dimmer|bulb A, because it gets all the current|B is dimmer than A",
            "contradictory": "B|same|they're equally bright|neither|A and B are the same|no difference",
            "unsure": "A or B|A B|they are different",
        },
    ),
    (
        question(MIXED, "arrangement B C"),
        {
            "correct": "parallel|they are in paralel|parallel, not series|B is parallel to C",
            "contradictory": "series|neither|neither series nor parallel",
            "unsure": "series or parallel|series parallel|not series",
        },
    ),
    (
        question(MIXED, "short"),
        {
            "correct": "no|it's not a short circuit|no short|it isn't|it is safe",
            "contradictory": "yes|it's a short|it is",
        },
    ),
    (
        question(MIXED, "current V", change="burn C"),
        {"correct": "less|it goes down|it drops", "contradictory": "it drops to zero|stays the same|more"},
    ),
    (question(MIXED, "paths"), {"correct": "2|two paths|there are two", "contradictory": "just one|none"}),
    (
        question(STRING, "same_state +"),
        {
            "correct": "1 and 2|one and two|terminals 1,2|1-2|12|not 3 or 4",
            "partially": "1",
            "contradictory": "1 to 4|all",
        },
    ),
    (
        question(STRING, "burned"),
        {
            "correct": "B|it's b|bee|B is burnt out|A and C are fine|the gap is at B",
            "contradictory": "A|A, B and C|B is fine",
        },
    ),
    (question(THREE, "affects Y"), {"correct": "B|only b|Y controls B|it turns off B|it affects B but not A or C"}),
    (
        Step("q", "identify", "What does a bulb need?", choices=CHOICES, answer=CHOICES[1]),
        {
            "correct": "2|two|the second one|option 2|a wire to each end|2, because it needs a loop|I think number two",
            "contradictory": "1|one wire is enough|the last one|it doesn't need a wire",
            "unsure": "1 2 3|1 or 2|a wire|4|not 2|one wire is not enough",
        },
    ),
    (
        question(SWITCHED, "close X: lit", "close Y: lit", "close X, close Y: lit", "open X, open Y: lit"),
        {
            "correct": "A; B; A and B; none|A, B, both, none|1) a 2) b 3) ab 4) none|1. A 2. B 3. both 4. neither"
            "|A then B then both then none|row 4 none, row 3 both, row 2 B, row 1 A|a / b / a, b / none"
            "|first A second B third both last none",
            "partially": "A|row 3: A and B|with Y closed, only B|when X is open and Y is open none|A. B.",
            "contradictory": "B|A and B|A; B; A; none",
            "unsure": "row 9 A|A; B; A; B; A|hmm",
        },
    ),
    (
        question(STRING, "volts 1 -", "volts 2 -", "volts 3 -", "volts 4 -"),
        {
            "correct": "1.5, 1.5, 0, 0|1.5 1.5 0 0|one point five one point five zero zero|1.5V; 1.5V; 0V; 0V"
            "|1 and 2 are 1.5 and the rest are 0|1: 1.5, 2: 1.5, 3: 0, 4: 0|1) 1.5 2) 1.5 3) 0 4) 0"
            "|1-2 are 1.5, 3-4 are 0|1.5 for 1 and 2, 0 for 3 and 4",
            "partially": "1.5|terminal 3 reads 0|row 4 is zero|1.5 volts at terminal 1",
            "contradictory": "0|all zero|1.5 0 0 0",
        },
    ),
    (
        question(THREE, "lights A", "lights B", "lights C", change="open Y"),
        {"correct": "yes no yes|on, off, on|A and C are lit, B is not lit|B is off and the rest are on|yes; no; yes"},
    ),
]


@pytest.mark.parametrize(
    ("step", "answers"), CASES, ids=[case[0].asks[0].what if case[0].asks else "choice" for case in CASES]
)
def test_natural_wordings_are_graded(step, answers):
    wanted = {text: label for label, texts in answers.items() for text in texts.split("|")}
    assert {text: (got, label) for text, label in wanted.items() if (got := grade(text, step)) != label} == {}


def test_partial_answers_add_up():
    step = question(THREE, "lit", change="open Y")
    first = judge_closed("A", step)
    assert prompt_after(step, first) == "Is there another bulb?"
    assert grade("and C too", step, first.claims) == "correct"


def test_listing_every_option_earns_nothing():
    step = question(THREE, "lit", change="open Y")
    listed = judge_closed("A, B and C", step)
    assert (listed.matched, listed.claims) == ((), ())
    assert [finding.clause for finding in listed.contradicted] == ["bulb B will be lit"]
    table = question(STRING, "volts 1 -", "volts 2 -", "volts 3 -", "volts 4 -")
    assert judge_closed("all 0", table).claims == ()


def test_a_table_fills_row_by_row_and_a_wrong_row_stays_empty():
    step = question(SWITCHED, "close X: lit", "close Y: lit", "close X, close Y: lit")
    first = judge_closed("A; A", step)
    assert question_text(step, first.claims) == "?\n1. X closed: A\n2. Y closed: ?\n3. X closed and Y closed: ?"
    assert prompt_after(step, first) == "Row 2: with Y closed, which bulbs are lit?"
    second = judge_closed("B", step, earlier=first.claims)
    assert grade("both", step, second.claims) == "correct"


def test_a_known_wrong_answer_names_its_misconception():
    step = question(PAIR, "brighter A B", traps={"A": "current_used_up"})
    assert judge_closed("A is brighter", step).misconception == "current_used_up"
    assert judge_closed("B is brighter", step).misconception == ""


def test_yes_is_an_answer_only_to_a_yes_or_no_question():
    assert not judge_closed("yes", question(PAIR, "lights A")).unsure
    assert judge_closed("yes", question(PAIR, "lit")).unsure


WORDS = "A b not all but none , . ; 1 2 1.5 point row first or only and it is on off same than @ / ) ² ٣ 0/0 hundred"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=40))
def test_any_text_gets_a_consistent_diagnosis(text):
    for step, _ in CASES:
        diagnosis = judge_closed(text, step)
        assert (diagnosis.label == "contradictory") == bool(diagnosis.contradicted)
        assert diagnosis.label != "correct" or not diagnosis.missing
        assert prompt_after(step, diagnosis)


@pytest.mark.parametrize("text", ["left_lamp", "only LEFT_LAMP", "the left lamp", "L_2 goes out", "all but l 2"])
def test_a_name_of_several_pieces_can_be_given(text):
    netlist = "battery V p n; bulb left_lamp p n; bulb L_2 p 1; switch Y 1 n closed"
    assert grade(text, question(netlist, "lit", change="open Y")) == "correct"


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("its energy has run out", "correct"),
        ("the current runs out", "contradictory"),
        ("the acid runs out", "unsure"),
        ("it does not run out of energy", "unsure"),
    ],
)
def test_a_choice_is_read_in_its_other_wordings_and_never_past_a_strange_word(text, label):
    choices = ("It runs out of current", "Its store turns into heat")
    also = {choices[1]: ("It runs out of energy",)}
    assert grade(text, Step("q", "identify", "Why?", choices=choices, also=also, answer=choices[1])) == label
