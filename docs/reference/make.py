"""Writes the pages beside this file from irrpy's docstrings: `python docs/reference/make.py`.

Names come from the imported package. Signatures come from its source, which keeps the names of type aliases,
and reads the same under every version of Python and NumPy.
"""

import ast
import dataclasses
import enum
import functools
import inspect
import re
import sys
import textwrap
from pathlib import Path

import irrpy as irr

NAMESPACES = irr, irr.core, irr.io, irr.video, irr.scene, irr.gui, irr.quake3, irr.physics, irr.game
NOTICE = "<!-- Written by make.py from the docstrings. Change those, and run it again. -->"
PROTOCOLS = "__call__", "__contains__", "__enter__", "__getitem__", "__iter__", "__len__", "__setitem__"
# A program gets these from the engine, so their constructors may change.
ENGINE_MADE = {
    *("ILogger", "ITimer", "IWriteFile", "IGPUProgrammingServices", "IMaterialRenderer", "IVideoModeList"),
    *("IMeshCache", "IMeshWriter", "ISceneCollisionManager", "IGUIEnvironment", "IGUITreeViewNode"),
    *("IQ3LevelSceneNode", "IQ3ModelSceneNode", "SVarGroup", "Collider2D", "Joint2D", "World2D"),
}


def public(owner):
    """Return what a namespace exports."""
    named = ((name, getattr(owner, name)) for name in sorted(dir(owner), key=str.lower) if name[0] != "_")
    return {name: value for name, value in named if not inspect.ismodule(value)}


def is_ours(kind):
    """Return whether irrpy defines a class."""
    return kind.__module__.startswith("irrpy.")


@functools.cache
def homes():
    """Return the namespace and the name of each public class. One that has aliases goes by its own."""
    found = {}
    for namespace in NAMESPACES:
        for name, kind in public(namespace).items():
            if inspect.isclass(kind) and name == kind.__name__:
                found.setdefault(kind, (namespace, name))
                for inner, value in vars(kind).items():
                    if inspect.isclass(value) and inner[0] != "_":
                        found.setdefault(value, (namespace, f"{name}.{inner}"))
    return found


@functools.cache
def internal_classes():
    """Return the names of the classes that a program cannot import."""
    root = Path(irr.__file__).parent
    sources = {*root.rglob("*.py")} - {*root.glob("apps/**/*.py")}
    names = {name for file in sources for name in re.findall(r"\nclass (\w+)", file.read_text("utf-8"))}
    return names - {kind.__name__ for kind in homes()}


@functools.cache
def definitions(module):
    """Return a module's classes and functions by their dotted names, each with its overloads."""
    found = {}

    def visit(body, prefix):
        for node in body:
            if isinstance(node, ast.ClassDef | ast.FunctionDef):
                found.setdefault(prefix + node.name, []).append(node)
                inside = "." if isinstance(node, ast.ClassDef) else ".<locals>."
                visit(node.body, prefix + node.name + inside)

    visit(ast.parse(Path(sys.modules[module].__file__).read_bytes()).body, "")
    return found


def source_of(thing):
    """Return the definitions of a class or a function: none, if Python or a library has generated it."""
    module = getattr(thing, "__module__", None) or ""
    return definitions(module).get(thing.__qualname__, []) if module.startswith("irrpy.") else []


def shown(value):
    """Return a plain value as a program would write it, or None."""
    if isinstance(value, enum.Enum):
        return value.name
    if type(value) is tuple:
        parts = [shown(part) for part in value]
        return None if None in parts else f"({', '.join(parts)}{',' * (len(parts) == 1)})"
    if type(value) is int and value >= 1 << 24:
        return f"0x{value:08X}"
    return repr(value) if value is None or type(value) in (bool, int, float, str) else None


def written(annotation, owner):
    """Return an annotation's text, without what only its own module knows: prefixes and private aliases."""
    names = vars(sys.modules[owner.__module__])
    text = annotation.value if isinstance(getattr(annotation, "value", 0), str) else ast.unparse(annotation)
    text = re.sub(r"\b_[A-Z]\w*", lambda alias: getattr(names.get(alias[0]), "__name__", alias[0]), text)
    return re.sub(r"(?<![\w.])(?!np\.)[a-z_]+\.(?=\w)", "", text)


def signatures(function, name):
    """Return each form of a call. A default is given by its value, since its name may be private."""
    nodes = source_of(function)
    overloads = [node for node in nodes if "overload" in map(ast.unparse, node.decorator_list)]
    parameters, forms = inspect.signature(function).parameters, []
    for node in overloads or nodes[:1]:
        args, parts = node.args, []
        positional = args.posonlyargs + args.args
        defaults = dict(zip(positional[::-1], args.defaults[::-1], strict=False))
        defaults |= zip(args.kwonlyargs, args.kw_defaults, strict=True)
        for arg in filter(None, [*positional, args.vararg, *args.kwonlyargs, args.kwarg]):
            if args.kwonlyargs[:1] == [arg] and not args.vararg:
                parts.append("*")
            text = "*" * (arg is args.vararg) + "**" * (arg is args.kwarg) + arg.arg
            text += f": {written(arg.annotation, function)}" if arg.annotation else ""
            if default := defaults.get(arg):
                value = None if overloads else shown(parameters[arg.arg].default)
                text += f" = {value or ast.unparse(default)}"
            if arg.arg != "self" and (arg.arg != "cls" or arg.annotation):
                parts.append(text)
        result = written(node.returns, function) if node.returns else "None"
        forms.append(f"{name}({', '.join(parts)})" + f" -> {result}" * (result != "None"))
    return forms


def prose(doc):
    """Return a docstring as Markdown. Outside of code, `<` and `*` are only themselves."""
    return re.sub(
        r"`[^`]*`|^    .*|[<*]",
        lambda match: "\\" * (len(match[0]) == 1) + match[0],
        inspect.cleandoc(doc or ""),
        flags=re.MULTILINE,
    )


def item(heads, doc):
    """Return an entry of a list."""
    text = "<br>\n".join(filter(None, [*(f"`{head}`" for head in heads), prose(doc)]))
    return "- " + textwrap.indent(text, "  ").lstrip()


def link(kind, page):
    """Return a link to a public class, from a namespace's page."""
    namespace, name = homes()[kind]
    file = "" if namespace is page else f"{namespace.__name__}.md"
    return f"[`{name}`]({file}#{name.lower().replace('.', '')})"


def fields(kind):
    """Return the type, if it is declared, of each value that a class's source gives to its instances."""
    found = dict.fromkeys(vars(kind).get("__slots__", ()), "")
    for node in source_of(kind)[0].body if source_of(kind) else ():
        if isinstance(node, ast.AnnAssign) and not ast.unparse(node.annotation).startswith("ClassVar"):
            found[node.target.id] = f": {written(node.annotation, kind)}"
        elif isinstance(node, ast.FunctionDef) and node.name == "__init__":
            for part in ast.walk(node):
                if isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store):
                    found = {part.attr: ""} | found if ast.unparse(part.value) == "self" else found
    return found


def member(kind, name, value):
    """Return the heads and the docstring of something that a class holds."""
    if isinstance(value, irr.io.Attribute):
        default = shown(value.default)
        return [name + f" = {default}" * bool(default)], value.doc
    if isinstance(value, property | functools.cached_property):
        getter = value.fget if isinstance(value, property) else value.func
        forms = signatures(getter, name) if inspect.isfunction(getter) else []
        return [forms[0].replace("() ->", ":") if forms else name], value.__doc__
    if inspect.isfunction(function := getattr(value, "__func__", value)):
        called = name if function is value else f"{kind.__name__}.{name}"
        return signatures(inspect.unwrap(function), called) or [called], function.__doc__
    if constant := shown(value):
        return [f"{name} = {constant}"], None
    return [name], getattr(value, "__dict__", {}).get("__doc__")


def members(kind):
    """Return the entries of what a class adds to its public bases, or says anew. Mixins count as its own."""
    inherited = {base for parent in kind.__mro__[1:] if parent in homes() for base in parent.__mro__}
    known = {name for base in inherited if is_ours(base) for name in (*vars(base), *fields(base))}
    defaults = dict(getattr(kind, "_field_defaults", {}))
    if dataclasses.is_dataclass(kind):
        defaults = {field.name: field.default for field in dataclasses.fields(kind)}
    values, calls = {}, {}
    for base in (base for base in kind.__mro__[::-1] if is_ours(base) and base not in inherited):
        for name, annotation in fields(base).items():
            default = shown(defaults.get(name, ...))
            values[name] = [name + annotation + f" = {default}" * bool(default)], None
        for name, value in vars(base).items():
            if name[0] != "_" and name not in fields(base) and not inspect.isclass(value):
                heads, doc = member(kind, name, value)
                is_call = inspect.isfunction(getattr(value, "__func__", value))
                (calls if is_call else values)[name] = heads, doc or calls.get(name, (0, None))[1]
            elif name in PROTOCOLS and value and value.__doc__ and source_of(value):
                calls[name] = member(kind, name, value)
    return [
        item(heads, doc)
        for name, (heads, doc) in [*values.items(), *sorted(calls.items(), key=lambda each: each[0].lower())]
        if (name[0] != "_" or name in calls) and (doc or name not in known)
    ]


def constructor(kind):
    """Return the entry for calling a class, unless that is for the engine alone."""
    if kind.__name__ in ENGINE_MADE or not inspect.isfunction(kind.__init__):
        return []
    forms = signatures(kind.__init__, kind.__name__)
    if not forms or internal_classes() & set(re.findall(r"\w+", " ".join(forms))):
        return []
    return [item(forms, kind.__init__.__doc__)]


def class_section(kind, page):
    """Return a class's paragraphs."""
    bases = [base for base in kind.__mro__[1:] if base in homes()]
    nearest = [base for base in bases if not any(base in other.__mro__[1:] for other in bases)]
    aliases = [f"`{name}`" for name, value in public(page).items() if value is kind and name != kind.__name__]
    notes = [f"Inherits {' and '.join(link(base, page) for base in nearest)}."] * bool(nearest)
    notes += [f"Also named {' and '.join(aliases)}."] * bool(aliases)
    entries = "\n".join(constructor(kind) + members(kind))
    return [f"## {homes()[kind][1]}", " ".join(notes), prose(kind.__doc__), entries]


def enum_entry(kind):
    """Return an enum on a few lines. Its members are named at the top of its namespace too."""
    names = textwrap.fill(", ".join(f"`{name}`" for name in kind.__members__), 108)
    return item([homes()[kind][1]], kind.__doc__) + "<br>\n" + textwrap.indent(names, "  ")


def page(namespace):
    """Return the text of a namespace's page."""
    kinds = [kind for kind, (home, _) in homes().items() if home is namespace]
    classes = [kind for kind in kinds if not isinstance(kind, enum.EnumType)]
    enums = [kind for kind in [*public(namespace).values(), *kinds] if isinstance(kind, enum.EnumType)]
    functions, constants = [], []
    for name, value in public(namespace).items():
        if inspect.isfunction(value):
            functions.append(item(signatures(value, name), value.__doc__))
        elif inspect.isclass(value) and value not in enums:
            constants += [f"- `{name}` is {link(value, namespace)}"] * (homes()[value][0] is not namespace)
        elif not isinstance(value, enum.Enum | enum.EnumType):
            text = shown(value) or ""
            constants.append(item([name + f" = {text}" * (0 < len(text) < 60)], None))
    lists = {
        "Functions": functions,
        "Constants": constants,
        "Enums": [*map(enum_entry, dict.fromkeys(enums))],
    }
    contents = [link(kind, namespace) for kind in classes]
    contents += [f"[{title}](#{title.lower()})" for title, entries in lists.items() if entries]
    parts = [NOTICE, f"# {namespace.__name__}", prose(namespace.__doc__), " ·\n".join(contents)]
    parts += [part for kind in classes for part in class_section(kind, namespace)]
    parts += [f"## {title}\n\n" + "\n".join(entries) for title, entries in lists.items() if entries]
    return "\n\n".join(filter(None, parts)) + "\n"


def pages():
    """Return the text of each page by its file."""
    return {Path(__file__).with_name(f"{each.__name__}.md"): page(each) for each in NAMESPACES}


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, "utf-8", newline="\n")
