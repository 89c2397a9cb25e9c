"""A report as one web page, with no script and nothing to fetch."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10
from pathlib import Path
from time import time

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec import Struct

from beetle_tui.analysis.report import sections
from beetle_tui.analysis.report.figures import Report
from beetle_tui.printable import printable

_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 400, 14, 180  # the plot's edges, in the template's 440 × 225 view box
_TICKS = 4


class Line(Struct, frozen=True):
    name: str
    points: list[tuple[float, float, str]]  # x, y and the value in words


class Chart(Struct, frozen=True):
    title: str
    x_title: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    lines: list[Line]


def render(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html").render(
        report=report,
        sections=sections.sections(report),
        charts={"tests": _test_charts(report), "speech": _speech_charts(report)},
        today=sections.day(time()),
        percent=sections.percent,
        counted=sections.counted,
    )
    return printable(page)


def _test_charts(report: Report) -> list[Chart]:
    if report.tests is None:
        return []
    both = [one for one in report.students if one.pre_test is not None and one.post_test is not None]
    bands = range(5)
    scores = {"Pre-test": [one.pre_test for one in both], "Post-test": [one.post_test for one in both]}
    counts = {
        test: [sum(min(int(5 * (score or 0) + 1e-9), 4) == band for score in marks) for band in bands]
        for test, marks in scores.items()
    }
    names = [f"{20 * band}–{20 * band + 19 + (band == 4)}%" for band in bands]
    return [_chart("Students at each score", "Score", names, counts, "{:.0f}", least_step=1)]


def _speech_charts(report: Report) -> list[Chart]:
    stages, across = report.speech, "Each student's spoken turns"
    names = [stage.stage for stage in stages]
    errors = {"First pass": [s.first_pass.rate for s in stages], "Final": [s.final.rate for s in stages]}
    waits = {"95th percentile": [s.slow_latency for s in stages], "Median": [s.median_latency for s in stages]}
    return [
        _chart("Word error rate", across, names, errors, "{:.0%}", least_step=0.01),
        _chart("Wait after speaking", across, names, waits, "{:.2f} s", least_step=0.05),
    ]


def _chart(
    title: str,
    x_title: str,
    names: Sequence[str],
    series: Mapping[str, Sequence[float | None]],
    style: str,
    least_step: float,
) -> Chart:
    highest = max((value or 0 for values in series.values() for value in values), default=0)
    step = _round_up(max(highest / _TICKS, least_step))
    top = step * max(ceil(highest / step), 1)
    xs = [round(_LEFT + (_RIGHT - _LEFT) * (place + 0.5) / len(names), 1) for place in range(len(names))]

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / top, 1)

    lines = [
        Line(
            name, [(x, y(value), style.format(value)) for x, value in zip(xs, values, strict=True) if value is not None]
        )
        for name, values in series.items()
    ]
    y_ticks = [(y(step * tick), style.format(step * tick)) for tick in range(round(top / step) + 1)]
    return Chart(title, x_title, list(zip(xs, names, strict=True)), y_ticks, lines)


def _round_up(step: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** floor(log10(step))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= step - 1e-12)
