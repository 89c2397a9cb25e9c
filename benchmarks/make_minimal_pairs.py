"""Synthesise right answers, and the same answers made wrong by one word, for minimal_pairs.py. Needs piper-tts.

The right answers are the course's references, which the language model has seen, and students', which it has not.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random

import click
import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperVoice
from scipy.signal import fftconvolve

from beetle_tui.cli.options import FOLDER
from beetle_tui.cli.output import with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.course.schema import Step
from beetle_tui.language.answers.corpus import read_answers
from beetle_tui.language.judge import judge
from beetle_tui.speech.devices.files import RATE, Samples, read_audio
from beetle_tui.speech.lm.general import general_ngram
from beetle_tui.speech.wer import normalise

VOICES = ("bryce", "john", "kristin", "ljspeech", "norman")
ROOMS = ("office", "hotel_room", "seminar_room")
NOISE_DB = {"quiet": 35, "cafe": 15}  # how far below the speech
LONGEST_WORDS = 18
SWAPS = {
    "open/closed": {"a closed": "an open", "an open": "a closed", "closed": "open", "open": "closed"},
    "is/is not": {"is not": "is", "is": "is not", "are not": "are", "are": "are not", "was not": "was"},
    "A/B/C": {"bulb a": "bulb b", "a and c": "b and c", "a and b": "a and c", "b": "c", "c": "b"},
    "positive/negative": {"positive": "negative", "negative": "positive"},
    "other": {"is a gap": "is no gap", "no gap": "a gap", "the same": "a different", "series": "parallel"},
}
_LETTER_A = re.compile(r"(?:(?<=bulb )|(?<=bulbs ))a\b|\ba(?= (?:and|or|is|was|will|has|are|b)\b|$)")


def pairs(data: Path, count: int, random: Random) -> list[tuple[str, Step, str, str]]:
    """Those that the tutor grades as right and as not right when they are typed, evenly by kind while they last."""
    course = load_course()
    texts = [(step, each.text) for step in course.steps() if step.kind == "explain" for each in step.references]
    for answer in read_answers(data / "beetle" / "train.jsonl", labelled=True):
        if answer.label == "correct" and (found := course.find(answer.question)):
            texts.append((found[1], answer.text))
    random.shuffle(texts)
    by_kind, used = defaultdict(list), set()
    for step, text in texts:
        words = normalise(text)
        right = " ".join(words)
        if right in used or len(words) > LONGEST_WORDS or not all(word in general_ngram().ids for word in words):
            continue
        used.add(right)
        if (grade := judge(right, step)).label == "correct" and not grade.unsure:
            for kind, wrong in swapped(right):
                if (grade := judge(wrong, step)).label != "correct" and not grade.unsure:
                    by_kind[kind].append((kind, step, right, wrong))
    return list(islice(filter(None, chain.from_iterable(zip_longest(*by_kind.values()))), count))


def swapped(text: str) -> Iterator[tuple[str, str]]:
    for kind, swaps in SWAPS.items():
        if found := re.search(rf"\b({'|'.join(swaps)})\b(?!'| no )", text):
            wrong = text[: found.start()] + swaps[found[0]] + text[found.end() :]
            if not re.search(r"\b([abc]) (?:and|or) (?:bulb )?\1\b", wrong):
                yield kind, wrong


def spoken(voice: PiperVoice, text: str) -> Samples:
    chunks = list(voice.synthesize(_LETTER_A.sub("A-", text) + "."))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.pad(soxr.resample(samples, chunks[0].sample_rate, RATE), RATE // 3)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument("output", type=Path)
@click.option("--pairs", "count", default=320, show_default=True)
def main(data: Path, output: Path, count: int) -> None:
    random = Random(0)
    chosen = pairs(data, count, random)
    random.shuffle(chosen)
    cafe = read_audio(data / "rooms" / "cafe.flac")
    output.mkdir(parents=True, exist_ok=True)
    rows = []
    speakers = [(name, setting) for name in VOICES for setting in NOISE_DB]
    for number, (name, setting) in enumerate(with_progress(speakers, "Speaking")):
        stem = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
        voice = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", stem + end) for end in ("", ".json")))
        room = read_audio(data / "rooms" / f"{ROOMS[number % len(ROOMS)]}.flac")
        turns = [(*pair[:2], text) for pair in chosen[number :: len(speakers)] for text in pair[2:]]
        random.shuffle(turns)
        for place, (kind, step, text) in enumerate(turns):
            samples = spoken(voice, text)
            if setting == "cafe":
                samples = fftconvolve(samples, room)[: len(samples)]
            noise = np.resize(np.roll(cafe, random.randrange(len(cafe))), len(samples))
            samples = samples / samples.std() + noise / noise.std() / 10 ** (NOISE_DB[setting] / 20)
            path = f"{name}-{setting}-{place:03}.flac"
            soundfile.write(output / path, 0.5 * samples / np.abs(samples).max(), RATE)
            rows.append((f"{name}-{setting}", path, text, step.id, kind, setting))
    with (output / "manifest.tsv").open("w", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(
            [("speaker", "path", "transcript", "question", "kind", "setting"), *rows]
        )


if __name__ == "__main__":
    main()
