import re
from pathlib import Path

import pytest

from beetle_tui.cli.evaluate import EXPERIMENTS
from beetle_tui.cli.main import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("command", [*COMMANDS, *(f"eval {name}" for name in EXPERIMENTS)])
def test_every_command_is_documented_and_has_help(beetle, command):
    assert any(f"beetle {command}" in page.read_text(encoding="utf-8") for page in PAGES)
    assert beetle(*command.split(), "--help").stdout.startswith(f"Usage: beetle {command}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_between_pages_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
