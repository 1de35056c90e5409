"""The text in a file that someone brings, or what the file is instead."""

from katabasis.engine.refusal import Malformed

_UNPACK = "unpack it and choose the file inside"
_NOT_TEXT = {
    b"PK\x03\x04": f"is a zip archive, or a word processor's document; {_UNPACK}, or save it as plain text",
    b"\x1f\x8b": f"is compressed with gzip; {_UNPACK}",
    b"{\\rtf": "is rich text (RTF); save it as plain text (in TextEdit, Format → Make Plain Text)",
    b"%PDF": "is a PDF, not a text file",
    b"SQLite format": "is a whole database; to use it, put it in the data folder",
}


def text_of(data: bytes) -> str:
    """The refusal's reason follows the file's name: "is a PDF"."""
    for start, reason in _NOT_TEXT.items():
        if data.startswith(start):
            raise Malformed(reason)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:2]:
        raise Malformed("is in UTF-16, which Windows calls Unicode; save it as UTF-8")
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Malformed(f"has a character on line {line} that is not UTF-8; save it as UTF-8") from None
