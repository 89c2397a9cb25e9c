"""Sounds that are not speech."""

import numpy as np

from beetle_tui.speech.devices.files import RATE


def noise(seconds=4.0, level=0.1, slope=0.0, seed=0):
    """White at slope 0, pink at 0.5, brown at 1."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=int(seconds * RATE)))
    samples = np.fft.irfft(spectrum / np.maximum(np.arange(len(spectrum)), 40 * seconds) ** slope)
    return (level * samples / samples.std()).astype(np.float32)


def burst(seconds=4.0, slope=0.0, seed=0):
    loud = np.abs(np.arange(int(seconds * RATE)) / RATE - seconds / 2) < 0.4
    return noise(seconds, 0.2, slope, seed) * np.where(loud, 1, 0.01).astype(np.float32)


def hum(seconds=4.0, hertz=50):
    time = np.arange(int(seconds * RATE)) / RATE
    return (sum(0.05 / k * np.sin(2 * np.pi * hertz * k * time) for k in range(1, 20)) + noise(seconds, 0.001)).astype(
        np.float32
    )


def beep(seconds=4.0, hertz=880):
    time = np.arange(int(seconds * RATE)) / RATE
    return (0.3 * np.sin(2 * np.pi * hertz * time) * (time % 1 < 0.3) + noise(seconds, 0.001)).astype(np.float32)


def clatter(seconds=4.0, seed=0):
    """Keys going down and up: each a click that rings briefly at a few frequencies."""
    random = np.random.default_rng(seed)
    samples = noise(seconds, 0.001, seed=seed)
    time = np.arange(RATE // 8) / RATE
    start = 0
    while (start := start + int(random.uniform(0.04, 0.2) * RATE)) < len(samples) - len(time):
        ring = sum(np.sin(2 * np.pi * hertz * time) for hertz in random.uniform(200, 4000, 4))
        click = (ring / 2 + random.normal(size=len(time))) * np.exp(-time / random.uniform(0.004, 0.02))
        samples[start : start + len(time)] += random.uniform(0.03, 0.25) * click
    return samples
