"""From phrases to clauses, with lists of things joined."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.tags import CONDITIONS, JOINS, LINKS, NOTIONS, UNREAD, VERBS
from beetle_tui.language.answers.things import Things, is_generic, kind

PREDICATES = VERBS | CONDITIONS | {"off", "more"}
FINITE = {"be", "auxiliary", "need"}
PATH_QUALITIES = {"closed", "open", "same", "different", "own"}
SUBJECTS = {"thing", "there", "path", "current", "voltage", "resistance", "short"}
ADVERBS = {"only", "always"}
LIGHT_VERBS = FINITE | {"have", "make", "get", "measure"}
LONGEST_LIST = 8


@dataclass
class Clause:
    phrases: list[Phrase] = field(default_factory=list)
    opener: str = ""  # the tag of the word that began it
    sense: str = ""  # and that word's value
    sentence: int = 0
    elliptical: bool = False  # its subject was supplied
    partners: Things = ()  # what "it is in the same path" or "it is connected" leaves unsaid

    def find(self, *tags: str) -> Phrase | None:
        return next((phrase for phrase in self.phrases if phrase.tag in tags), None)

    def has(self, *tags: str) -> bool:
        return self.find(*tags) is not None

    def marked(self, *marks: str) -> bool:
        """Whether such a word is there, on its own or as a modifier."""
        return any(phrase.tag in marks or not phrase.marks.isdisjoint(marks) for phrase in self.phrases)

    def around(self, phrase: Phrase) -> tuple[list[Phrase], list[Phrase]]:
        at = self.phrases.index(phrase)
        return self.phrases[:at], self.phrases[at + 1 :]

    @property
    def path(self) -> Phrase | None:
        """The path that something is said of, in "the circuit has a closed path"."""
        paths = [phrase for phrase in self.phrases if phrase.tag == "path"]
        return max(paths, key=lambda path: bool(path.marks & PATH_QUALITIES), default=None)

    @property
    def is_tangled(self) -> bool:
        """Whether it has more in it than any one reading accounts for."""
        cues = {phrase.tag for phrase in self.phrases} & (NOTIONS | VERBS - LIGHT_VERBS)
        is_odd = self.has("path", "gap") and self.has("change", "find", "use", "keep", "let", "give", "matter")
        return self.has(*UNREAD) or len(cues) > 2 or is_odd or {"gap", "flow"} <= cues or self.marked("mismatched")

    @property
    def span(self) -> slice:
        return slice(min(phrase.start for phrase in self.phrases), max(phrase.end for phrase in self.phrases))

    @property
    def things(self) -> Things:
        return things_in(self.phrases)

    @property
    def affirms(self) -> bool:
        return affirms(self.phrases)

    @property
    def instance(self) -> Phrase | None:
        """The subject of a remark on any part in some condition, as in "an open switch stops the current"."""
        subject = self.subject
        is_any = subject and "a" in subject.marks and subject.marks & {"open", "closed", "damaged"}
        return subject if is_any and subject and subject.things in (("bulb",), ("switch",)) else None

    @property
    def subject(self) -> Phrase | None:
        first = self.find("thing", "there", *PREDICATES, *NOTIONS, *LINKS)
        return first if first and first.tag == "thing" else None


def things_in(phrases: list[Phrase]) -> Things:
    return tuple(thing for phrase in phrases if phrase.tag == "thing" for thing in phrase.things)[:LONGEST_LIST]


def affirms(phrases: list[Phrase]) -> bool:
    """Two denials cancel, unless the second is the "no" of "doesn't have no gap"."""
    end = len(phrases)
    while end and phrases[end - 1].tag in LINKS | {"thing", "not", "flow", "half"}:
        end -= 1
    # In "it is connected to A, not B", the denial is of B alone.
    tail = [phrase.tag for phrase in phrases[end:]]
    if end and "thing" in tail and tail[-1] != "not":
        is_adjunct = tail[0] in ("with", "without") and phrases[end - 1].tag in NOTIONS
        phrases = phrases[: end if is_adjunct else end + tail.index("thing")]
    denials = [phrase for phrase in phrases if phrase.tag in ("not", "prevent", "without")]
    return len(denials) % 2 == 0 and not (denials and denials[-1].value == "no")


def _tag(phrases: list[Phrase], at: int) -> str:
    return phrases[at].tag if 0 <= at < len(phrases) else "stop"


def _past_adverbs(phrases: list[Phrase], at: int) -> str:
    return _tag(phrases, at + (_tag(phrases, at) in ADVERBS))


def _list_end(phrases: list[Phrase], start: int, has_verb: bool) -> int:
    """Where a list of things ends. In "it is in a path with A and B is off", B begins a new clause."""
    ends = [start + 1]
    while len(ends) < LONGEST_LIST:
        at = ends[-1]
        while _tag(phrases, at) in ("and", "comma") and at < ends[-1] + 2:
            at += 1
        is_finished = len(ends) > 2 and phrases[ends[-1] - 2].tag == "and" and _tag(phrases, start - 1) == "between"
        if _tag(phrases, at) != "thing" or is_finished:
            break
        last, following = phrases[ends[-1] - 1].things[0], phrases[at].things[0]
        is_unlike = is_generic(following) or kind(last) != kind(following) or "the" in phrases[at].marks
        is_whole = len(ends) > 1 and phrases[ends[-1] - 2].tag == "and"  # speech has no stop after "B and C"
        is_comment = following in ("it", "they") and phrases[at - 1].tag == "comma"
        if is_comment or (at == ends[-1] and (is_unlike or (is_whole and has_verb))):
            break
        ends.append(at + 1)
    after = _past_adverbs(phrases, ends[-1])
    is_object = has_verb and _tag(phrases, start - 1) in LINKS | VERBS | {"not"}
    is_verb = after in VERBS or (after in UNREAD and _tag(phrases, ends[-1] + 1) not in JOINS)
    is_verb = is_verb or after in ("off", "lit") or (after == "possessive" and _tag(phrases, ends[-1] + 2) in FINITE)
    if after in ("open", "closed") and kind(phrases[start].things[0]) != "switch":
        is_verb = kind(phrases[ends[-1] - 1].things[0]) == "switch"  # "with the battery and Y opened"
    if is_object and len(ends) > 1 and is_verb:
        commas = [end for end in ends[:-1] if phrases[end].tag == "comma"]
        between = _tag(phrases, start - 1) == "between" and len(ends) > 2
        plurals = [end for end in ends[:-1] if "plural" in phrases[end + 1].marks]
        unjoined = [end for end in ends[:-1] if phrases[end].tag == "thing"]
        return ends[1] if between else (plurals or commas or unjoined or ends)[0]
    return ends[-1]


def _with_lists(phrases: list[Phrase]) -> Iterator[Phrase]:
    at, has_verb = 0, False
    while at < len(phrases):
        phrase, end = phrases[at], at + 1
        if phrase.tag == "thing":
            end = _list_end(phrases, at, has_verb)
            members = [member for member in phrases[at:end] if member.tag == "thing"]
            marks = phrase.marks if len(members) == 1 else (phrase.marks - CONDITIONS) | (members[-1].marks & {"each"})
            phrase = replace(phrase, end=members[-1].end, things=things_in(members), marks=marks)
        # In "the path that holds A and B is closed", the main verb is still to come.
        is_relative = (
            _tag(phrases, at - 1) == "that" and _tag(phrases, at - 2) == "path" and _tag(phrases, at - 3) in JOINS
        )
        has_verb = phrase.tag not in JOINS and not is_relative and (has_verb or phrase.tag in PREDICATES | {"off"})
        yield phrase
        at = end


def _runs_on(clause: Clause, phrases: list[Phrase], at: int) -> bool:
    """Whether a new clause starts here with no word to announce it."""
    if not (clause.has(*PREDICATES) and clause.has("thing", *NOTIONS)):
        return False
    last, tag, after = clause.phrases[-1].tag, phrases[at].tag, _past_adverbs(phrases, at + 1)
    is_whole = last in NOTIONS | {"thing"} and clause.has(*LINKS, "affect") and clause.has(*VERBS)
    is_denial = tag == "auxiliary" and after == "not" and clause.subject and clause.opener not in ("that", "if")
    if is_whole and (is_denial or (tag == "more" and after in SUBJECTS)):
        return True
    if last in ("gap", "path") and clause.has("make", "there"):
        return "let" in (tag, after) or tag in ("prevent", "break") or (tag in SUBJECTS and after in FINITE)
    is_then = clause.opener == "if" and last in CONDITIONS | {"off", "connect", "separate", "path", "gap", "state"}
    is_verb = after in (VERBS if is_whole else FINITE) or (is_then and after in PREDICATES | {"off"})
    return tag in SUBJECTS and is_verb and last not in LINKS | {"that", "auxiliary", "why", "make"}


def _is_exclusion(phrases: list[Phrase], start: int) -> bool:
    """Whether the words from here only leave things out, as "and does not contain Y" or "but there is no bulb" do."""
    tags = list(
        takewhile(lambda tag: tag not in JOINS - {"but"}, (phrase.tag for phrase in phrases[start : start + 8]))
    )
    is_bare = set(tags) <= {
        "but",
        "not",
        "without",
        "auxiliary",
        "have",
        "there",
        "be",
        "thing",
        "with",
        "through",
        "flow",
        "in",
    }
    denials = [at for at, tag in enumerate(tags) if tag in ("not", "without")]
    return is_bare and bool(denials) and "thing" in tags and denials[0] < tags.index("thing")


def _continues(clause: Clause, phrases: list[Phrase], at: int) -> bool:
    """Whether a joining word stays inside its clause, as in "a path that holds A"."""
    phrase, before, after = phrases[at], _tag(phrases, at - 1), _tag(phrases, at + 1)
    if phrase.tag == "that" and not clause.affirms and not clause.has(*NOTIONS) and before != "thing":
        return True  # "I would not say that..." denies what follows
    if clause.has("matter") and (phrase.tag == "if" or before == "matter"):
        return phrase.tag in ("if", "that")
    if phrase.tag == "that" or (phrase.tag == "if" and before == "in"):
        return before in ("path", "in", "reaction") and clause.has("path", "reaction")
    if phrase.tag in ("and", "but", "comma") and clause.has("path") and _is_exclusion(phrases, at + 1):
        return True
    if phrase.tag == "and" and clause.has("between") and before == after == "thing" and _tag(phrases, at + 2) in JOINS:
        return True
    if phrase.tag == "comma":
        return before in ("path", "gap") and after in ("with", "between", "without", "have")
    return phrase.tag == "and" and before in CONDITIONS and after == "path"


def _antecedent(clause: Clause) -> list[Phrase]:
    """What a "that" or "which" after the clause stands for."""
    last = clause.phrases[-1]
    if [phrase.tag for phrase in clause.phrases] == ["thing", "be", "not", "thing"]:
        return [last, clause.phrases[2]]  # "it is not A that"
    return [last]


def split_clauses(phrases: list[Phrase]) -> list[Clause]:
    phrases = list(_with_lists(phrases))
    clauses = [Clause()]
    for at, phrase in enumerate(phrases):
        clause = clauses[-1]
        if phrase.tag in JOINS and not _continues(clause, phrases, at):
            if phrase.value == "retracts":
                clauses = [earlier for earlier in clauses if earlier.sentence != clause.sentence]
            sentence = clause.sentence + (phrase.tag == "stop")
            if clause.phrases or phrase.tag in ("stop", "if", "so"):
                clauses.append(Clause([], phrase.tag, phrase.value, sentence))
                if phrase.tag == "that" and _tag(phrases, at - 1) == "thing" and _tag(phrases, at + 1) in PREDICATES:
                    clauses[-1].phrases += _antecedent(clause)
        elif _runs_on(clause, phrases, at):
            clauses.append(Clause([phrase], "comma", "", clause.sentence))
        else:
            clause.phrases.append(phrase)
    return [clause for clause in clauses if clause.phrases]
