import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.errors import BeetleError
from beetle_tui.files import read_text
from beetle_tui.tables import parse_rows, read_rows

CLEAN = [("1", "it is open, I think"), ("2", "né ✓")]


def read(tmp_path, content, **limits):
    path = tmp_path / "rows.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_rows(path, ["id", "text"], **limits)


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"it is open, I think"\n2,né ✓\n',
        "\ufeffID;Text\r\n1;it is open, I think\r\n2;né ✓\r\n;\r\n",
        "sep=;\rid;text;\r1;it is open, I think;\r\r2;né ✓",
        "Class 7, term 2\n\n text \t id \nit is open, I think\t1\ntext\tid\nné ✓\t2\n",
        '```csv\nid,text\n1,"it is open, I think"\n2,né ✓\n```\n',
        'id, text\n1, "it is open, I think"\n2, né ✓\n',
        '"id"\t"text"\n"1"\t"it is open, I think"\n"2"\t"né ✓"\n',
        '# Class 7\n{"id": 1, "Text": "it is open, I think"}\n\n\ufeff{"id": "2", "text": "n\\u00e9 ✓", "more": [1]}',
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert [(row["id"], row["text"]) for row in read(tmp_path, content)] == CLEAN


def test_a_stray_quote_in_tsv_swallows_nothing(tmp_path):
    rows = read(tmp_path, 'id\ttext\n1\t"closed\n2\tit is 5"\n3\t"a" and "b"\n')
    assert [row["text"] for row in rows] == ['"closed', 'it is 5"', '"a" and "b"']


def test_lines_are_counted_past_titles_and_cells_of_several_lines(tmp_path):
    assert [row.line for row in read(tmp_path, 'Title\nid,text\n1,"a\nb"\n\n2,c\n')] == [3, 6]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", None, "empty"),
        ("id,words\n1,a\n", None, "No column is headed 'text'"),
        ("id,text,Text\n1,a,b\n", 1, "Two columns"),
        ("id,text\n1,a\n2,open, I think\n", 3, "double quotes"),
        ('id,text\n1,"open\n2,b\n', 2, "Close each quote"),
        ('{"id": 1, "text": "a"}\n{"id": 2}', 2, "no 'text'"),
        ('{"id": 1, "text": "a"}\n[1]', 2, "Not a JSON object"),
        ('{"id": 1, "text": ' + "[" * 100_000, 1, "Not a JSON object"),
        ('[{"id": 1, "text": "a"}]', None, "one JSON array"),
        ("id,text\n1,né\n".encode("cp1252"), 2, "UTF-8"),
        ("id,text\n1,a\n".encode("utf-16-le"), 1, "UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_name_their_cause_and_line(tmp_path, content, line, cause):
    with pytest.raises(BeetleError, match=cause) as caught:
        read(tmp_path, content)
    assert caught.value.line == line


def test_a_blank_cell_is_a_fault_only_when_it_is_needed(tmp_path):
    [row] = read(tmp_path, "id,text\n1, \n")
    assert row.get("text", "none") == "none"
    with pytest.raises(BeetleError, match="line 2: 'text' is empty"):
        row["text"]


def test_limits(tmp_path):
    with pytest.raises(BeetleError, match="limit of 2 rows"):
        read(tmp_path, "id,text\n" + "1,a\n" * 3, max_rows=2)
    with pytest.raises(BeetleError, match="Larger than the limit"):
        read_text(tmp_path / "rows.txt", limit=10)
    with pytest.raises(BeetleError, match="row is over the limit"):
        read(tmp_path, '{"id": 1, "text": "a", "more": [' + "[]," * 2_000_000 + "[]]}")
    with pytest.raises(BeetleError, match="Cannot be read"):
        read_text(tmp_path / "absent")


@given(st.lists(st.text('ab ,;\t"\n|é', max_size=8), max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(texts, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows([("id", "text"), *enumerate(texts)])
    rows = parse_rows(file.getvalue(), Path("sheet"), ["id", "text"])
    assert [row.get("text") for row in rows] == [text.strip() for text in texts]


@given(st.sampled_from(["", "id,text\n", "id\ttext\n", '{"id":']), st.text('idtex,;\t"\n{}[]:1\\', max_size=40))
def test_anything_gives_rows_or_a_fault(start, rest):
    try:
        assert all(row.line > 0 for row in parse_rows(start + rest, Path("any"), ["id", "text"]))
    except BeetleError as error:
        assert error.remedy
