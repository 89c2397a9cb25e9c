import json

import pytest
import soundfile
import soxr

from beetle_tui.analysis.speech_experiments import Result, trials
from beetle_tui.analysis.speech_plots import plot_smoothing
from beetle_tui.analysis.speech_sets import half, read_manifest
from beetle_tui.speech.wer import Rate

SAID = ["the switch is open", "there is a gap in the path"]


@pytest.fixture
def folder(tmp_path, say):
    soundfile.write(tmp_path / "0.flac", say(SAID[0]), 16000)
    soundfile.write(tmp_path / "1.wav", soxr.resample(say(SAID[1]), 16000, 44100)[:, None].repeat(2, axis=1), 44100)
    soundfile.write(tmp_path / "2.wav", [0.0] * 8000, 8000)
    rows = ["speaker\tpath\ttranscript", f"a\t0.flac\t{SAID[0]}", "b\t1.wav\tnot what was said", "a\t2.wav\t"]
    (tmp_path / "manifest.tsv").write_text("\n".join(rows))
    (tmp_path / "lm.txt").write_text("\n".join(SAID))
    return tmp_path


@pytest.mark.usefixtures("shared_recogniser")
def test_transcribe_hears_the_audio_and_not_the_transcript(beetle, folder):
    run = beetle("transcribe", folder / "manifest.tsv", "--lm-text", folder / "lm.txt", "--json")
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(row["path"], row["text"]) for row in rows] == [("0.flac", SAID[0]), ("1.wav", SAID[1]), ("2.wav", "")]
    assert rows[0]["first_pass"]
    assert rows[0]["latency_s"] >= 0
    assert "WER % on 8 words" in run.stderr


def test_a_missing_recording_is_named_before_any_work(beetle, folder):
    (folder / "1.wav").unlink()
    run = beetle("transcribe", folder / "manifest.tsv")
    assert (run.returncode, run.stdout) == (1, "")
    assert "manifest.tsv, line 3: There is no recording at 1.wav" in run.stderr


def test_tuning_and_reporting_share_no_speaker(folder):
    recordings = read_manifest(folder / "manifest.tsv")
    assert [each.speaker for each in half(recordings, "report")] == ["a", "a"]
    assert [each.speaker for each in half(recordings, "tune")] == ["b"]


def test_eval_gives_a_row_for_each_kind_of_transform(beetle, folder):
    run = beetle("eval", "speech", folder, "--only", "table3", "--json")
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [row["method"] for row in rows] == ["no adaptation", "full", "block-diagonal", "diagonal"]
    assert {row["words"] for row in rows} == {4}


def test_the_plot_names_both_priors(tmp_path):
    results = [
        Result(
            trial.part,
            "made up",
            trial.method,
            trial.adaptation and trial.adaptation.tau,
            1,
            Rate(9, 8, 10),
            None,
            None,
        )
        for trial in trials(["table3", "figure5"])
    ]
    plot_smoothing(results, tmp_path / "plot.svg")
    assert all(name in (tmp_path / "plot.svg").read_text() for name in ("identity prior", "diagonal prior"))
