"""The text of a file that does not say how it is encoded."""

import codecs

# In this order, since the mark of UTF-32 begins with that of UTF-16.
_WIDE_ENCODINGS = "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"


def wide_encoding(data: bytes) -> str | None:
    """Return which UTF-16 or UTF-32 a file is in, by its byte order mark or by a first character in ASCII."""
    for encoding in _WIDE_ENCODINGS:
        mark = "\ufeff".encode(encoding)
        first = data[: len(mark)]
        if first == mark or "\0" < first.decode(encoding, "replace") < "\x7f":
            return encoding
    return None


def decode_text(data: bytes) -> str:
    """Return text from UTF-8, UTF-16, UTF-32 or else Latin-1, with no mark and with only LF to end lines."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, "replace").removeprefix("\ufeff")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
