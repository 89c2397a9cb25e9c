"""The language models that Beetle uses, and the text that each is built from."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from random import Random

from beetle_tui.course.schema import Course, Step
from beetle_tui.errors import BeetleError
from beetle_tui.files import read_text
from beetle_tui.language.acts.scheme import examples
from beetle_tui.speech.lm.arpa import is_arpa, parse_arpa
from beetle_tui.speech.lm.balance import balanced
from beetle_tui.speech.lm.general import general_ngram
from beetle_tui.speech.lm.kneser_ney import count, estimate
from beetle_tui.speech.lm.mixing import adapt, fit_weights
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.ngram import MOST_WORDS, NGram
from beetle_tui.speech.lm.text import CONTRACTIONS, FILLED_PAUSES, Sentence, mended, sentences, written_answers

_SPOKEN = (*FILLED_PAUSES, *CONTRACTIONS)
_DOMAIN_SHARE = 0.9
_MOST_DOMAIN_SHARE = 0.98
_HELD_OUT = 10  # one sentence in this many
_FEWEST_TO_FIT = 100
_MOST_EXTRA = 10_000
_LONGEST_EXTRA = 1000  # characters
_SKILL_WEIGHT, _QUESTION_WEIGHT, _ACT_WEIGHT = 3.0, 0.7, 2.0  # the shipped trigram weighs 1
_UNLIKELY_ACT = 0.03


def general_model() -> LanguageModel:
    return LanguageModel()


def file_model(path: Path) -> LanguageModel:
    """From plain text, a sentence or more to a line, or from an ARPA model."""
    text = read_text(path)
    if is_arpa(text):
        return LanguageModel([(parse_arpa(text, path), 1.0)], _DOMAIN_SHARE)
    return text_model(text.splitlines(), path)


def text_model(lines: Iterable[str], path: Path | None = None) -> LanguageModel:
    text = sentences(lines)
    if len(set(chain.from_iterable(text))) > MOST_WORDS:
        raise BeetleError(f"The text has over {MOST_WORDS:,} different words", "Keep to the domain's text.", path)
    text = mended(text)
    if not text:
        raise BeetleError("There are no English words to build a language model from", "Give a sentence a line.", path)
    share = _DOMAIN_SHARE
    if len(text) >= _FEWEST_TO_FIT:
        training, held_out = _split(text)
        models = estimate(count(training), _SPOKEN), general_ngram()
        share = min(fit_weights([model.text_probabilities(held_out) for model in models])[0], _MOST_DOMAIN_SHARE)
    return LanguageModel([(estimate(count(text), _SPOKEN), 1.0)], share)


def course_model(course: Course, extra_text: Iterable[str] = ()) -> LanguageModel:
    """`extra_text` is what students have typed and said, and text imported. Nothing built from it is kept on disk."""
    lessons = sentences([*chain.from_iterable(map(_step_texts, course.steps())), *course.glossary.values()])
    lessons += sentences([*course.glossary, *(lesson.title for lesson in course.lessons)])
    written = [sentence for _, sentence in written_answers()]
    counts = count(map(balanced, [*written, *lessons]))
    count(sentences(chain.from_iterable(examples().values())), counts)
    shipped = estimate(counts, _SPOKEN)

    texts = list(extra_text)
    sample = Random(0).sample(texts, min(len(texts), _MOST_EXTRA))
    extra = mended(sentences(text[:_LONGEST_EXTRA] for text in sample), [*lessons, *written])
    if not extra:
        return LanguageModel([(shipped, 1.0)], _DOMAIN_SHARE)
    weight = len(extra) / (len(extra) + 3 * _FEWEST_TO_FIT)
    if len(extra) >= _FEWEST_TO_FIT:
        training, held_out = _split(extra)
        fitted = fit_weights([model.text_probabilities(held_out) for model in (_balanced_ngram(training), shipped)])
        weight = min(weight, fitted[0])  # a few students' own sentences flatter their model
    learnt = count(map(balanced, extra))
    return LanguageModel([(adapt(shipped, learnt), 1 - weight), (estimate(learnt), weight)], _DOMAIN_SHARE)


def for_turn(model: LanguageModel, step: Step | None, acts: Mapping[str, float] | None = None) -> LanguageModel:
    """Lean towards the question's topic, and towards the dialogue acts that are expected, by their probabilities."""
    if not model.parts:
        return model
    acts = acts or {"answer": 1.0}
    answering = acts.get("answer", 0.0)
    (shipped, share), *learnt = model.parts
    parts = [(shipped, 1.0)]
    if step is not None:
        parts.append((_question_ngram(tuple(_step_texts(step))), _QUESTION_WEIGHT * answering))
        if topic := _topic_ngram(step.skill if step.kind == "explain" else ""):
            parts.append((topic, _SKILL_WEIGHT * answering))
    parts += [
        (_act_ngram(act), _ACT_WEIGHT * chance)
        for act, chance in acts.items()
        if act != "answer" and act in examples() and chance >= _UNLIKELY_ACT
    ]
    # Real students' text outdoes the written text, so it keeps its share.
    scale = share / sum(weight for _, weight in parts)
    return LanguageModel([*((ngram, weight * scale) for ngram, weight in parts if weight), *learnt], model.domain_share)


def _step_texts(step: Step) -> list[str]:
    return [step.text, *(reference.text for reference in step.references), *step.hints, *step.choices]


def _split(text: Sequence[Sentence]) -> tuple[Sequence[Sentence], Sequence[Sentence]]:
    return [sentence for place, sentence in enumerate(text) if place % _HELD_OUT], text[::_HELD_OUT]


def _balanced_ngram(text: Iterable[Sentence]) -> NGram:
    return estimate(count(map(balanced, text)))


@lru_cache(8)
def _question_ngram(texts: tuple[str, ...]) -> NGram:
    return _balanced_ngram(sentences(texts))


@cache
def _topic_ngram(skill: str) -> NGram | None:
    text = [sentence for skills, sentence in written_answers() if skill in skills]
    return _balanced_ngram(text) if text else None


@cache
def _act_ngram(act: str) -> NGram:
    return estimate(count(sentences(examples()[act])))
