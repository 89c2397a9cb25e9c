"""The conditions under which a session is run."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from beetle_tui.tutor.policy import Policy, load_policy
from beetle_tui.yaml_files import read_yaml


class Study(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    condition: str = ""
    policy: str = ""  # a shipped policy's name, or a file beside the study file
    replies: tuple[str, ...] = ()  # canned, for the wizard
    reply_delay: Annotated[float, Meta(ge=0, le=60)] = 0  # least seconds to a reply, so that pace betrays no wizard
    freeze_learning: bool = False
    without_wizard: Literal["carry_on", "wait"] = "carry_on"


class Settings(Struct, frozen=True):
    """Stored with each session. The policy is kept whole, since its file may change."""

    study: Study
    policy: Policy


def load_settings(study_file: Path | None = None) -> Settings:
    if study_file is None:
        return Settings(Study(), load_policy())
    study = read_yaml(study_file, Study)
    beside = study_file.parent / study.policy
    return Settings(study, load_policy(str(beside) if beside.is_file() else study.policy))
