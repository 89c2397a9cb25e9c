"""Other recognisers, run as their makers intend. None is a dependency of Beetle."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from beetle_tui import pretrained
from beetle_tui.speech.devices.files import RATE, Samples, to_pcm

Engine = Callable[[Samples, str], str]  # audio and a domain prompt, which only Whisper takes


def pocketsphinx(cache: Path, threads: int) -> Engine:
    from pocketsphinx import Decoder

    decoder = Decoder(loglevel="FATAL")

    def recognise(samples: Samples, prompt: str) -> str:
        decoder.start_utt()
        decoder.process_raw(to_pcm(samples).tobytes(), full_utt=True)
        decoder.end_utt()
        return best.hypstr if (best := decoder.hyp()) else ""

    return recognise


def moonshine(cache: Path, threads: int) -> Engine:
    """Greedy decoding of the quantised model, at the revision that Beetle uses."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    model = pretrained.catalogue()["moonshine"]
    file = partial(hf_hub_download, model.repository, revision=model.revision)
    config = json.loads(Path(file("config.json")).read_text())
    tokenizer = Tokenizer.from_file(file("tokenizer.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.disable_quant_qdq", "1")  # or the weights are unpacked at every step
    encoder = onnxruntime.InferenceSession(file("onnx/encoder_model_quantized.onnx"), options)
    decoder = onnxruntime.InferenceSession(file("onnx/decoder_model_merged_quantized.onnx"), options)
    names = [given.name for given in decoder.get_inputs() if given.name.startswith("past")]
    heads = config["decoder_num_key_value_heads"]

    def recognise(samples: Samples, prompt: str) -> str:
        [hidden] = encoder.run(None, {"input_values": samples[None]})
        past = dict.fromkeys(names, np.zeros((0, heads, 1, config["hidden_size"] // heads), np.float32))
        tokens = [config["decoder_start_token_id"]]
        for step in range(int(6.5 * len(samples) / RATE) + 8):
            fed = {"input_ids": [tokens[-1:]], "encoder_hidden_states": hidden, "use_cache_branch": [step > 0]}
            logits, *present = decoder.run(None, fed | past)
            tokens.append(int(logits[0, -1].argmax()))
            if tokens[-1] == config["eos_token_id"]:
                break
            past |= {name: value for name, value in zip(names, present, strict=True) if not step or "decoder" in name}
        return tokenizer.decode(tokens)

    return recognise


def whisper(cache: Path, threads: int) -> Engine:
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    converted = cache / "whisper-small-int8"
    if not (converted / "tokenizer.json").exists():
        converter = TransformersConverter("openai/whisper-small", copy_files=["tokenizer.json"])
        converter.convert(str(converted), quantization="int8", force=True)
    model = WhisperModel(str(converted), device="cpu", compute_type="int8", cpu_threads=threads)

    def recognise(samples: Samples, prompt: str) -> str:
        segments, _ = model.transcribe(samples, language="en", initial_prompt=prompt or None, without_timestamps=True)
        return " ".join(segment.text for segment in segments)

    return recognise


def parakeet(cache: Path, threads: int) -> Engine:
    import torch
    from transformers import AutoModelForCTC, AutoProcessor

    torch.set_num_threads(threads)
    processor = AutoProcessor.from_pretrained("nvidia/parakeet-ctc-0.6b")
    model = AutoModelForCTC.from_pretrained("nvidia/parakeet-ctc-0.6b", dtype=torch.float32).eval()

    def recognise(samples: Samples, prompt: str) -> str:
        with torch.inference_mode():
            tokens = model.generate(**processor(samples, sampling_rate=RATE, return_tensors="pt"))
        return processor.batch_decode(tokens, skip_special_tokens=True)[0]

    return recognise


ENGINES = {engine.__name__: engine for engine in (pocketsphinx, moonshine, whisper, parakeet)}
