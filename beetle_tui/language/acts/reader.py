"""Decides an utterance's dialogue act from its words, the context and what has been learnt."""

from collections.abc import Sequence
from math import exp, log

from rapidfuzz.fuzz import ratio

from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.language.acts.command_words import VERBS
from beetle_tui.language.acts.commands import read_command
from beetle_tui.language.acts.context import ActContext, expected_acts
from beetle_tui.language.acts.model import UtteranceModel, shipped_model
from beetle_tui.language.acts.slots import slots_of
from beetle_tui.language.acts.words import abstracted, words_of
from beetle_tui.language.meaning import ActReading, Neighbour
from beetle_tui.language.memory import SAME_BUT_FOR_SLOTS

KEEP_BELOW = 1.5  # perplexities; the paper puts its one threshold between 1.5 and 2
MENU_ABOVE = 1.9
MENU_LENGTH = 4
CONTEXT_WEIGHT = 0.5  # the paper has 1, which buries a rare act in words that the model has not seen

_OF_THE_MOMENT = ("command", "yes", "no")  # the same words may be an answer at the next question
_PROMISED = {"hint", "help", "repeat", "skip", "back", "undo", "lessons", "quit", "i do not know", "tell me the answer"}
_SAME_CHOICE = 85
_WITH_SLOTS = ("define", "navigate")
_PULL = {"labeller": 30.0, "own": 15.0, "pooled": 3.0}  # how far a close example multiplies its act's odds
_ACKNOWLEDGING = frozenset(["ok", "k", "kk", "alright", "thanks", "please", "ahead", "want", "ready", "now", "yet"])
_REQUESTING = {"what", "how", "mean", "meaning", "define", "definition", "explain", "describe", "look", "heard"}
_REQUESTING |= {"me", "please", "lets", "want", "like", "could", "understand"}

Distribution = dict[str, float]


def read_act(
    text: str, context: ActContext, neighbours: Sequence[Neighbour] = (), model: UtteranceModel | None = None
) -> ActReading:
    model = model or shipped_model()
    words = _mended(text, model)
    if any(ratio(" ".join(words), " ".join(words_of(choice))) >= _SAME_CHOICE for choice in context.choices):
        return ActReading("answer", probabilities={"answer": 1.0})
    by_words = dict(zip(model.acts, model.probabilities(words).tolist(), strict=True))
    edits = read_command(words, context.bench)
    if context.choices and context.bench is None and any(edit.verb in ("add", "rewire") for edit in edits):
        return ActReading("answer", probabilities={"answer": 1.0})  # "put it in series", with no circuit to put it in
    if " ".join(words) in _PROMISED:  # one slip of a labeller's finger must not take these from the whole class
        neighbours = [near for near in neighbours if near.label != "answer"]
    taught = _taught(neighbours)
    if edits and not (context.wants_words and (taught == "answer" or _could_be_a_thing(words, edits))):
        return ActReading("command", edits=edits, probabilities={"command": 1.0})

    # A bare yes or no means what the moment makes it mean, whatever it meant when it was stored.
    is_polar = by_words["yes"] + by_words["no"] > 0.5 and taught in ("", "answer", "yes", "no")
    if taught in by_words and not is_polar and not (taught == "command" and edits):
        return _reading(taught, words, edits, {taught: 1.0})
    if (context.wants_words or context.expecting == "measure") and _ACKNOWLEDGING.isdisjoint(words):
        by_words["answer"] += by_words.pop("yes") + by_words.pop("no")
    if edits or (context.wants_words and _states_physics(words)):
        by_words["answer"] += by_words.pop("command") + by_words.pop("define")

    # The paper's equation 4. The utterance model's prior is uniform, so dividing by it changes nothing.
    expected, pull = expected_acts(context), _pull(() if is_polar else neighbours)
    odds = {
        act: probability * expected[act] ** CONTEXT_WEIGHT * pull.get(act, 1.0) for act, probability in by_words.items()
    }
    total = sum(odds.values())
    ranked = {act: odds[act] / total for act in sorted(odds, key=odds.__getitem__, reverse=True)}
    return _reading(next(iter(ranked)), words, edits, ranked)


def read_as(text: str, act: str, bench: Circuit | None = None) -> ActReading:
    """The reading of an utterance whose act is known, as from a menu or a wizard."""
    words = _mended(text, shipped_model())
    return _reading(act, words, read_command(words, bench), {act: 1.0})


def worth_keeping(reading: ActReading) -> bool:
    """Whether the reading is sure enough to be learnt from unasked."""
    return reading.perplexity < KEEP_BELOW and not reading.menu and reading.act not in _OF_THE_MOMENT


def _mended(text: str, model: UtteranceModel) -> list[str]:
    return words_of(" ".join(map(model.speller.mend, words_of(text))))


def _could_be_a_thing(words: Sequence[str], edits: Sequence[Edit]) -> bool:
    """An "open switch" may be what is wrong with a circuit, whereas "open the switch" and "open X" are orders."""
    if words[0] == "switch":  # as in a table's row: "switch X off"
        return words[1] not in ("on", "off") or len(words) < 3
    is_vague = not any(edit.name or edit.nodes or edit.across or edit.after for edit in edits)
    return is_vague and len(words) <= 3 and not {"the", "a", "another", "it", "please"} & set(words)


def _states_physics(words: Sequence[str]) -> bool:
    """Whether the words are about a circuit, and neither ask for anything nor start as an order does."""
    is_order = words[:1] and words[0] in VERBS.split("|") and len(words) <= 6 and "of" not in words[:2]
    return _sounds_like_physics(words) and not is_order and _REQUESTING.isdisjoint(words)


def _sounds_like_physics(words: Sequence[str]) -> bool:
    return any(abstracted(word) != word for word in words)


def _taught(neighbours: Sequence[Neighbour]) -> str:
    """The act that labellers, or else this student, last gave these very words, or the same with another slot."""
    same = [
        near
        for near in neighbours
        if near.source != "pooled" and near.similarity >= (SAME_BUT_FOR_SLOTS if near.label in _WITH_SLOTS else 1)
    ]
    return min(same, key=lambda near: (-near.similarity, near.source != "labeller")).label if same else ""


def _pull(neighbours: Sequence[Neighbour]) -> Distribution:
    pull: Distribution = {}
    for near in neighbours:
        pull[near.label] = pull.get(near.label, 1.0) + _PULL[near.source] * near.similarity**4
    return pull


def _reading(act: str, words: Sequence[str], edits: tuple[Edit, ...], ranked: Distribution) -> ActReading:
    perplexity = exp(-sum(probability * log(probability) for probability in ranked.values() if probability))
    likeliest = {name: round(p, 3) for name, p in list(ranked.items())[:MENU_LENGTH] if p >= 0.01}
    # The diagnoser asks better questions than a menu does about anything that sounds like physics.
    sounds_like_physics = act == "answer" and _sounds_like_physics(words)
    menu: tuple[str, ...] = ()
    if perplexity > MENU_ABOVE and not sounds_like_physics and ranked[act] < 0.7:
        menu = tuple(likeliest) if "answer" in likeliest else (*list(likeliest)[: MENU_LENGTH - 1], "answer")
    edits = edits if act == "command" else ()
    return ActReading(act, slots_of(act, words), edits, likeliest, round(perplexity, 3), menu)
