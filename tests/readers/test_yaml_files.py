from typing import Literal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import Struct

from beetle_tui.errors import BeetleError
from beetle_tui.yaml_files import YamlFile, read_yaml


class Item(Struct):
    text: str
    kind: Literal["read", "ask"] = "read"
    extra_practice: bool = False
    volts: float = 1.5
    hints: tuple[str, ...] = ()


class Sheet(Struct):
    items: list[Item] = []
    named: dict[str, Item] = {}


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "sheet.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "sheet.yaml"

    return write


def test_scalars_take_their_type_from_the_struct(written):
    text = "---\nItems:\n- text: no\n  Kind: ASK\n  extra practice: Yes\n  volts: 3\n  hints: [1.50, 010]\n"
    text += "- text: on\n  hints:\n---\n"
    assert read_yaml(written(text), Sheet).items == [Item("no", "ask", True, 3.0, ("1.50", "010")), Item("on")]


def test_aliases_and_merges(written):
    sheet = read_yaml(written("items:\n- &a {text: x, volts: 3}\n- *a\n- {<<: *a, text: y}"), Sheet)
    assert [(item.text, item.volts) for item in sheet.items] == [("x", 3), ("x", 3), ("y", 3)]


def test_a_tag_runs_nothing(written):
    assert YamlFile(written("!!python/object/apply:os.getcwd [x]")).data == ["x"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# nothing\n", None, "empty"),
        ("items:\n- text: a\n  hint: b\n", 3, "Did you mean 'hints'"),
        ("items:\n- text: a\n  text: b\n", 3, "given twice"),
        ("items:\n- text: a\n- kind: read\n", 3, "Missing the key 'text'"),
        ("items:\n- text: a\n  kind: sing\n", 3, "Unknown value 'sing'"),
        ("items:\n- text: a\n  hints:\n  - fine\n  - Think: why?\n", 5, "put quotes"),
        ("named:\n  a: {text: x}\n  b:\n    text: y\n    volts: lots\n", 5, "'volts': Expected a number"),
        ("items:\n- text: Why: this?\n", 2, "Not valid YAML"),
        ("items:\n\t- text: a\n", 2, "not tabs"),
        ("items: []\n\x07", 2, "control character"),
        ("items: []\n---\nitems: []", 3, "second document"),
        ("items: &a [*a]", 1, "Nothing above"),
        ("[" * 100_000, 1, "Nested deeper"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), 17, "aliases"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_name_their_cause_and_line(written, text, line, cause):
    with pytest.raises(BeetleError, match=cause) as caught:
        read_yaml(written(text), Sheet)
    assert caught.value.line == line


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.lists(st.sampled_from(["items", "text", "named", "<<", ": ", "- ", "\n", "  ", *"[]{},?'|", "&a ", "*a"])))
def test_anything_gives_a_value_or_a_fault(written, pieces):
    try:
        assert isinstance(read_yaml(written("".join(pieces)), Sheet), Sheet)
    except BeetleError as error:
        assert error.path
