import numpy as np
import pytest

from beetle_tui import pretrained
from beetle_tui.errors import BeetleError
from beetle_tui.speech import rescoring
from beetle_tui.speech.beam import BeamSearch, Findings
from beetle_tui.speech.devices.files import RATE
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.networks.ensemble import Ensemble
from beetle_tui.speech.pitch import deepened, median_pitch
from beetle_tui.speech.stretches import Cutter


def voice(hertz, seconds=1.0):
    phase = 2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE
    return sum(0.1 / k * np.sin(k * phase) for k in range(1, 9)).astype(np.float32)


@pytest.mark.parametrize(("hertz", "heard_at"), [(110, 110), (190, 190), (280, 238)])
def test_only_high_voices_are_deepened(hertz, heard_at):
    assert median_pitch(deepened(voice(hertz))) == pytest.approx(heard_at, rel=0.03)


@pytest.fixture
def search(shared_recogniser, language_model, say):
    def search(text, guides=()):
        readings = list(shared_recogniser._networks.listen(say(text)))
        found = BeamSearch(readings, language_model, Settings()).run(3, guides)
        return {words: costs.mean() for words, costs in found.sentences.items()}

    return search


def test_numbers_are_spelt_out_and_guides_are_scored(search):
    guide = ("it", "reads", "one", "point", "nine", "volts")
    scores = search("It reads 1.5 volts.", [guide])
    best = max(scores, key=scores.get)
    assert best[2:5] == ("one", "point", "five")
    assert scores[guide] < scores[best] - 2


def test_letters_are_heard_one_by_one(search):
    scores = search("The code is D, Q, T, W.")
    assert max(scores, key=scores.get)[-4:] == ("d", "q", "t", "w")


@pytest.mark.usefixtures("shared_recogniser")
def test_a_broken_model_names_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(pretrained, "folder", lambda name: tmp_path)
    with pytest.raises(BeetleError, match="beetle models fetch"):
        Ensemble(1)


@pytest.mark.parametrize(
    ("said", "cost", "first_pass", "silence", "heard"),
    [
        ("oh", -2.3, "oh", 0.1, "oh"),
        ("oh", -2.3, "", 0.1, ""),
        ("you", -1.0, "up", 0.9, ""),
        ("loop", -9.0, "flip", 0.1, ""),
        ("the gap", -9.0, "you can locate the gap", 0.1, "the gap"),
        ("the switch is open", -9.0, "", 0.9, "the switch is open"),
    ],
)
def test_a_breath_or_a_rumble_is_not_a_word(language_model, said, cost, first_pass, silence, heard):
    found = Findings({tuple(said.split()): np.full(2, cost)}, [0.5, 0.5], silence)
    assert rescoring.shortlist(found, [tuple(first_pass.split())], 1.0, language_model, Settings())[0].text == heard


def test_a_guide_in_another_script_does_no_harm(search):
    scores = search("The switch is open.", [("the", "开关", "é", "x-ray", "<unk>", "42")])
    assert next(iter(scores)) == ("the", "switch", "is", "open")


def test_speech_without_a_pause_is_cut_and_none_of_it_lost(say):
    sentence = say("both terminals are connected to the battery")[RATE // 3 : -RATE // 2]
    samples = np.concatenate([say("now")[: RATE // 3], np.tile(sentence, 40 * RATE // len(sentence))])
    cutter, stretches = Cutter(), []
    for chunk in np.array_split(samples, len(samples) // 3200):
        cutter.feed(chunk)
        if cutter.should_cut:
            stretches.append(cutter.open)
            cutter.cut()
    assert len(stretches) >= 2
    assert all(11 <= stretch.seconds <= 17.3 for stretch in stretches)
    kept = np.concatenate([stretch.samples for stretch in (*stretches, cutter.open)])
    assert len(samples) - len(kept) < RATE // 10


def test_letters_run_together_lose_to_words_that_are_as_rare(language_model):
    found = Findings({("the", "switch", word): np.zeros(2) for word in ("tjjcl", "giraffe")}, [0.5, 0.5], 0.0)
    best, other = rescoring.shortlist(found, [("the",)], 1.0, language_model, Settings())
    assert best.text == "the switch giraffe" and best.score > other.score + 2
