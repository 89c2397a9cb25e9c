"""Reads a folder of lessons."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.asks import scene_of, scenes, settle
from beetle_tui.course.schema import Course, Lesson, Misconception, Step
from beetle_tui.course.written import Source, WrittenStep, build_step
from beetle_tui.errors import BeetleError
from beetle_tui.folders import CORPORA
from beetle_tui.yaml_files import YamlFile

OWN_COURSE = CORPORA / "course"
MAX_LESSONS = 500
_NOT_LESSONS = ("course", "situations")


class _Front(Struct):
    """course.yaml. What it leaves out comes from Beetle's own course."""

    title: str = ""
    builtin: bool = False
    glossary: dict[str, str] = {}
    skills: dict[str, str] = {}
    misconceptions: dict[str, Misconception] = {}


class _LessonFile(Struct):
    steps: list[Any]
    title: str = ""
    summary: str = ""
    skill: str = ""
    test: Literal["pre", "post"] | None = None
    circuits: dict[str, str] = {}


@cache
def load_course(folder: Path | None = None) -> Course:
    reader = CourseReader()
    course = reader.read(folder or OWN_COURSE)
    if reader.faults:
        fault = reader.faults[0]
        raise BeetleError(
            fault.title, f"{fault.remedy} 'beetle course check' lists every fault.", fault.path, fault.line
        )
    return course


@cache
def load_situations() -> dict[str, Step]:
    """The explanations that any lesson can pull in with `use`."""
    reader = CourseReader()
    if reader.faults:
        raise reader.faults[0]
    return {name: build_step(*situation, reader.circuits) for name, situation in reader.situations.items()}


class CourseReader:
    """Reads all that it can, keeping every fault and where each step was written."""

    def __init__(self) -> None:
        self.faults: list[BeetleError] = []
        self.sources: dict[str, Source] = {}
        self.situations: dict[str, tuple[WrittenStep, Source]] = {}
        self.circuits: dict[str, Circuit] = {}  # the situations', which every lesson may name
        self._names: dict[str, Source] = {}
        with self._noting_faults():
            file = YamlFile(OWN_COURSE / "situations.yaml")
            content = file.convert(_LessonFile)
            self.circuits = self._circuits(file, content)
            self.situations = {written.id: (written, source) for written, source in self._written(file, content)}

    def read(self, given: Path) -> Course:
        """A folder of lessons, or one lesson with the course.yaml beside it."""
        folder = given if given.is_dir() else given.parent
        own = YamlFile(OWN_COURSE / "course.yaml").convert(_Front)
        front = own if folder == OWN_COURSE else _Front()
        files = _yaml_files(folder)
        if "course" in files and folder != OWN_COURSE:
            with self._noting_faults():
                front = YamlFile(files["course"]).convert(_Front)
        if front.builtin:
            files = _yaml_files(OWN_COURSE) | files
        paths = [files[name] for name in sorted(files, key=_natural_order) if name not in _NOT_LESSONS]
        if given != folder and given.stem.lower() not in _NOT_LESSONS:
            paths = [given]
        if not 0 < len(paths) <= MAX_LESSONS:
            title = f"More than the limit of {MAX_LESSONS} lessons" if paths else "No lessons here"
            raise BeetleError(title, "Give a folder of .yaml lessons; 'beetle course new' starts one.", folder)
        lessons: dict[str, Lesson] = {}
        for path in paths:
            with self._noting_faults():
                lesson = self._lesson(YamlFile(path))
                if lessons.setdefault(lesson.id, lesson) is not lesson:
                    raise BeetleError(f"Another lesson is already named '{lesson.id}'", "Rename this file.", path)
        return Course(
            front.title or (own.title if front.builtin else folder.resolve().name),
            tuple(lessons.values()),
            own.glossary | front.glossary,
            own.skills | front.skills,
            own.misconceptions | front.misconceptions,
        )

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except BeetleError as fault:
            self.faults.append(fault)

    def _circuits(self, file: YamlFile, content: _LessonFile) -> dict[str, Circuit]:
        source = Source(file, ("circuits",))
        return {name: source.netlist(name, text) for name, text in content.circuits.items()}

    def _written(self, file: YamlFile, content: _LessonFile) -> Iterator[tuple[WrittenStep, Source]]:
        key = next(key for key in file.data if key.lower() == "steps")
        for index in range(len(content.steps)):
            with self._noting_faults():
                yield file.convert(WrittenStep, key, index), Source(file, (key, index))

    def _lesson(self, file: YamlFile) -> Lesson:
        content = file.convert(_LessonFile)
        if not content.title or not content.steps:
            raise file.error((), "A lesson needs a title and at least one step", "Add 'title:' and 'steps:'.")
        circuits = self.circuits | self._circuits(file, content)
        steps, reading = [], ""
        for written, source in self._written(file, content):
            with self._noting_faults():
                step = self._step(written, source, circuits)
                if step.kind == "read":
                    reading = step.id
                else:
                    step = replace(step, skill=step.skill or content.skill, reading=step.reading or reading)
                steps.append(step)
        name = re.sub(r"^\d+[a-z]?[-_ ]+(?=.)", "", file.path.stem)
        return Lesson(name, content.title, tuple(steps), content.summary.strip(), content.test)

    def _step(self, written: WrittenStep, source: Source, circuits: dict[str, Circuit]) -> Step:
        if written.use:
            if written.use not in self.situations:
                raise source.error("use", title=f"No situation is named '{written.use[:60]}'", remedy="Check its id.")
            circuits = circuits if written.circuit else self.circuits
            written = replace(self.situations[written.use][0], **written.given())
        step = build_step(written, source, circuits)
        for name in (step.id, *step.aliases):
            first = self._names.setdefault(name.casefold(), source)
            if first is not source:
                place = f"{first.file.path.name}, line {first.file.line(*first.place)}"
                raise source.error("id", title=f"The id '{name}' is already used in {place}", remedy="Choose another.")
        if source.file.path.parent != OWN_COURSE:  # the tests try Beetle's own, which must load at once
            try_on_simulator(step, source)
        self.sources[step.id] = source
        return step


def try_on_simulator(step: Step, source: Source) -> None:
    """Raises if the step names a part or terminal that its circuit lacks."""
    if step.circuit is None:
        return
    source.reading(("change",), apply_edits, step.circuit, step.change)
    key = "rows" if step.kind == "table" else "ask"
    for index, scene in enumerate(source.reading((key,), scenes, step)):
        source.reading((key, index), settle, step.asks[index], scene)
    solved = source.reading(("solution",), apply_edits, step.circuit, step.solution)
    for index, goal in enumerate(step.goals):
        scene = source.reading(("goals", index), scene_of, goal.ask, step.circuit, solved)
        source.reading(("goals", index), settle, goal.ask, scene)


def _yaml_files(folder: Path) -> dict[str, Path]:
    paths = (path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    return {path.stem.lower(): path for path in paths if not path.name.startswith((".", "~"))}


def _natural_order(name: str) -> list[str]:
    return [piece.zfill(9) if piece.isdigit() else piece for piece in re.split(r"(\d+)", name)]
