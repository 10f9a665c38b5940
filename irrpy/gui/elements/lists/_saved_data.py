"""What a GUI file keeps of the data that a program attaches to items, cells and nodes."""

import json


def data_to_text(data: object) -> str:
    """Return a number, a truth value or a text as JSON. Anything else is the program's to attach again."""
    return json.dumps(data if isinstance(data, int | float | str) else None, ensure_ascii=False)


def data_from_text(text: str) -> object:
    """Undo `data_to_text`."""
    if text.lstrip().startswith(("[", "{")):
        raise ValueError("an item's data must be a number, a truth value, a text or null")
    return json.loads(text)
