"""Reads a user's text file."""

from pathlib import Path

from beetle_tui.errors import BeetleError

MEGABYTE = 1_000_000
_SAVE_AS_UTF8 = 'Save it as UTF-8 text (in a spreadsheet, "CSV UTF-8").'


def read_text(path: Path, limit: int = 50 * MEGABYTE) -> str:
    """The file's UTF-8 text, with every line ending as a newline. `limit` is in bytes."""
    try:
        with path.open("rb") as file:
            # In pieces, since a pipe has no size to ask for and one large read would reserve the whole limit.
            data = bytearray()
            while len(data) <= limit and (piece := file.read(MEGABYTE)):
                data += piece
    except OSError as error:
        raise BeetleError(f"Cannot be read: {error.strerror}", "Check the path and its permissions.", path) from error
    if len(data) > limit:
        raise BeetleError(f"Larger than the limit of {limit / MEGABYTE:g} MB", "Split it into smaller files.", path)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BeetleError("Not UTF-8 text", _SAVE_AS_UTF8, path, data.count(b"\n", 0, error.start) + 1) from error
    if "\0" in text:
        raise BeetleError("Not UTF-8 text", _SAVE_AS_UTF8, path, text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")
