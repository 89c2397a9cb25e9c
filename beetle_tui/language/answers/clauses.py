"""From phrases to clauses, with lists joined, pronouns resolved and what was left unsaid filled in."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from beetle_tui.language.answers.phrases import CONDITIONS, JOINS, LINKS, NOTIONS, UNREAD, VERBS, Phrase
from beetle_tui.language.answers.things import BATTERY, POLES, Things, is_generic, kind

PREDICATES = VERBS | CONDITIONS | {"off", "more"}
FINITE = {"be", "auxiliary", "need"}
PATH_QUALITIES = {"closed", "open", "same", "different", "own"}
SUBJECTS = {"thing", "there", "path", "current"}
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
    def span(self) -> slice:
        return slice(min(phrase.start for phrase in self.phrases), max(phrase.end for phrase in self.phrases))

    @property
    def things(self) -> Things:
        return things_in(self.phrases)

    @property
    def affirms(self) -> bool:
        return affirms(self.phrases)

    @property
    def subject(self) -> Phrase | None:
        first = self.find("thing", "there", *PREDICATES, *NOTIONS, *LINKS)
        return first if first and first.tag == "thing" else None


def things_in(phrases: list[Phrase]) -> Things:
    return tuple(thing for phrase in phrases if phrase.tag == "thing" for thing in phrase.things)[:LONGEST_LIST]


def affirms(phrases: list[Phrase]) -> bool:
    """Two denials cancel, unless the second is the "no" of "doesn't have no gap"."""
    end = len(phrases)
    while end and phrases[end - 1].tag in LINKS | {"thing", "not", "flow"}:
        end -= 1
    # In "it is connected to A, not B", the denial is of B alone.
    tail = [phrase.tag for phrase in phrases[end:]]
    if end and "thing" in tail and tail[-1] == "thing":
        phrases = phrases[: end + tail.index("thing")]
    denials = [phrase for phrase in phrases if phrase.tag in ("not", "prevent", "without")]
    return len(denials) % 2 == 0 and not (denials and denials[-1].value == "no")


def _tag(phrases: list[Phrase], at: int) -> str:
    return phrases[at].tag if 0 <= at < len(phrases) else "stop"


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
        if at == ends[-1] and (is_generic(following) or kind(last) != kind(following) or "the" in phrases[at].marks):
            break
        ends.append(at + 1)
    after = _tag(phrases, ends[-1])
    is_object = has_verb and _tag(phrases, start - 1) in LINKS | VERBS
    if is_object and len(ends) > 1 and after in FINITE | {"have", "make", "affect", "get", "share"}:
        commas = [end for end in ends[:-1] if phrases[end].tag == "comma"]
        between = _tag(phrases, start - 1) == "between" and len(ends) > 2
        plurals = [end for end in ends[:-1] if "plural" in phrases[end + 1].marks]
        return ends[1] if between else (plurals or commas or ends)[0]
    return ends[-1]


def _with_lists(phrases: list[Phrase]) -> Iterator[Phrase]:
    at, has_verb = 0, False
    while at < len(phrases):
        phrase, end = phrases[at], at + 1
        if phrase.tag == "thing":
            end = _list_end(phrases, at, has_verb)
            members = [member for member in phrases[at:end] if member.tag == "thing"]
            marks = phrase.marks if len(members) == 1 else (phrase.marks - CONDITIONS) | {"list"}
            phrase = replace(phrase, end=members[-1].end, things=things_in(members), marks=marks)
        has_verb = phrase.tag not in JOINS and (has_verb or phrase.tag in PREDICATES | {"off"})
        yield phrase
        at = end


def _runs_on(clause: Clause, phrases: list[Phrase], at: int) -> bool:
    """Whether a new clause starts here with no word to announce it."""
    if not (clause.has(*PREDICATES) and clause.has("thing", *NOTIONS)):
        return False
    last, tag, after = clause.phrases[-1].tag, phrases[at].tag, _tag(phrases, at + 1)
    if last in ("gap", "path") and clause.has("make", "there"):
        return "let" in (tag, after) or tag in ("prevent", "break") or (tag in SUBJECTS and after in FINITE)
    return tag in SUBJECTS and after in FINITE and last not in LINKS | {"that", "auxiliary", "why", "make"}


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
                    clauses[-1].phrases.append(phrases[at - 1])
        elif _runs_on(clause, phrases, at):
            clauses.append(Clause([phrase], "comma", "", clause.sentence))
        else:
            clause.phrases.append(phrase)
    return [clause for clause in clauses if clause.phrases]


@dataclass(frozen=True)
class Topic:
    """What "it" and "they" stand for until the answer names something itself."""

    one: Things = ()
    many: Things = ()

    def after(self, clause: Clause) -> "Topic":
        subject = clause.subject
        if subject is None or (clause.opener == "if" and clause.has("damaged", "open", "closed") and self.one):
            return self
        if len(subject.things) > 1 or "plural" in subject.marks:
            return Topic(self.one, subject.things)
        named = tuple(thing for thing in clause.things if thing != BATTERY)
        return Topic(subject.things, named if len(named) > 1 else self.many)


def _referent(phrase: Phrase, thing: str, topic: Topic, clause: Clause) -> Things:
    others = things_in([other for other in clause.phrases if other is not phrase])
    if thing in ("it", "they"):
        things = (topic.one or topic.many) if thing == "it" else (topic.many or topic.one)
        return _besides(things, others) or _besides(topic.many[:2], others) or things
    if thing in ("one", "that"):
        return () if thing == "that" else (kind(topic.one[0]) if topic.one else "bulb",)
    if not is_generic(thing) or thing != kind(thing) or phrase.marks & {"a", "damaged", "working", "same", "different"}:
        return (thing,)
    if "plural" in phrase.marks or "each" in phrase.marks:
        is_topic = (
            len(topic.many) > 1 and all(kind(one) == thing for one in topic.many) and not set(others) & set(topic.many)
        )
        return topic.many if is_topic and (phrase.marks != {"plural"} or not clause.sentence) else (thing,)
    is_topic = len(topic.one) == 1 and kind(topic.one[0]) == thing and topic.one[0] not in others
    is_alone = sum(kind(one) == thing and one not in POLES for one in topic.many) < 2
    return topic.one if is_topic and is_alone and "other" not in phrase.marks else (thing,)


def _besides(things: Things, others: Things) -> Things:
    return tuple(thing for thing in things if thing not in others)


def _resolved(clause: Clause, topic: Topic, notes: list[str], text: str) -> list[Phrase]:
    phrases = []
    for phrase in clause.phrases:
        if phrase.tag == "thing":
            things = tuple(one for thing in phrase.things for one in _referent(phrase, thing, topic, clause))
            if things != phrase.things and things:
                notes.append(f"{text[phrase.start : phrase.end]} = {', '.join(things)}")
            is_guess = len(phrase.things) == 1 and things != phrase.things and "plural" not in phrase.marks
            marks = phrase.marks | ({"plural"} if "they" in phrase.things else {"guessed"} if is_guess else set())
            phrases += [replace(phrase, things=things, marks=marks)] if things else []
            continue
        phrases.append(phrase)
        if phrase.tag == "path" and "own" not in phrase.marks:
            owners = topic.one if "owner:it" in phrase.marks else topic.many if "owner:they" in phrase.marks else ()
            phrases += (
                [replace(phrase, tag="of"), Phrase("thing", "", phrase.start, phrase.end, owners)] if owners else []
            )
    return phrases


def _echoed(clause: Clause, previous: Clause) -> list[Phrase] | None:
    """The whole of "but the bulb is not" or "and not to the battery", from the clause before."""
    thing = clause.find("thing")
    if thing is None or any(phrase.tag not in {"thing", "not"} | FINITE | LINKS for phrase in clause.phrases):
        return None
    places = [at for at, phrase in enumerate(previous.phrases) if phrase.tag == "thing"]
    if not places or clause.opener not in ("and", "but", "comma") or not clause.has("not", *FINITE):
        return None
    place = places[0] if clause.has(*FINITE) and clause.subject else places[-1]
    echo = [replace(phrase, start=thing.start, end=thing.end) for phrase in previous.phrases]
    echo[place] = thing
    if not clause.affirms and previous.marked("own"):
        echo = [replace(phrase, marks=phrase.marks - {"closed"}) for phrase in echo]
    denials = [phrase for phrase in clause.phrases if phrase.tag == "not"]
    return denials + [phrase for phrase in echo if phrase.tag != "not"]


def _partners(things: Things, topic: Topic) -> Things:
    if len(topic.many) == 1:
        return topic.many
    if len(topic.many) == 2 and not set(things).isdisjoint(topic.many):
        return _besides(topic.many, things) or topic.many[:1] * is_generic(topic.many[0])
    return _besides(topic.one or topic.many, things)


def complete(clauses: list[Clause], topic: Topic, notes: list[str], text: str) -> None:
    """Give every clause its subject, and put things in place of pronouns."""
    previous, asked = None, topic
    for clause in clauses:
        clause.phrases = _resolved(clause, topic, notes, text)
        if previous and (echo := _echoed(clause, previous)):
            clause.phrases = echo
        lead = next((phrase for phrase in clause.phrases if phrase.tag not in UNREAD | {"not"}), None)
        if (
            lead
            and lead.tag in VERBS | {"in", "lit", "off", "more"}
            and not clause.marked("why", "what", "let", "matter")
        ):
            inherited = previous.subject if previous and previous.sentence == clause.sentence else None
            if previous and not inherited and previous.has("current", "path") and previous.sentence == clause.sentence:
                inherited = previous.find("current", "path")

            things = topic.many if len(topic.many) > 1 and not topic.one else topic.one
            if inherited or things:
                subject = inherited or Phrase("thing", things=things, marks=frozenset({"guessed"}))
                clause.phrases.insert(0, replace(subject, start=lead.start, end=lead.start))
                clause.elliptical = inherited is None
        if not clause.elliptical:
            clause.partners = _partners(clause.things, asked)
        topic, previous = topic.after(clause), clause
