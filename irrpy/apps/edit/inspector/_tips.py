"""Tool tips, from what the declarations and the doc strings say."""

import functools
import inspect
import re

from irrpy.apps.edit.inspector._numbers import brief
from irrpy.apps.edit.inspector._slots import attributes_of, label_of

_WORTH_SAYING = 1e6  # A limit beyond this only keeps the arithmetic sound.


@functools.lru_cache(maxsize=4096)
def attribute_tip(cls: type, name: str) -> str:
    """Return an attribute's doc, or else that of its methods, and then its name in code and its limits."""
    attribute, stem = attributes_of(cls)[name], name[0].upper() + name[1:]
    methods = (getattr(cls, each, None) for each in (f"set{stem}", f"get{stem}", f"is{stem}", name))
    doc = attribute.doc or next((inspect.getdoc(each) for each in methods if inspect.isfunction(each)), None)
    limits = [
        f"{words} {brief(limit)}"
        for words, limit in (("at least", attribute.minimum), ("at most", attribute.maximum))
        if limit is not None and abs(limit) < _WORTH_SAYING
    ]
    return f"{_as_description(doc or label_of(name))}\n{', '.join([name, *limits])}"


@functools.cache
def field_tip(cls: type, name: str) -> str:
    """Return the doc of a field of a material or a layer, and its name in code."""
    return f"{_as_description(getattr(cls, name).__doc__ or label_of(name))}\n{name}"


def _as_description(doc: str) -> str:
    text = " ".join(doc.partition("\n\n")[0].replace("`", "").split())
    text = re.sub(r"^(Set|Return|Say) (?=the |a |an |whether |how |what |where |which )", "", text)
    return text[:1].upper() + text[1:]
