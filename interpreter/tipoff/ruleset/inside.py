"""The names that a rule set keeps for itself and is free to change, as `inside:` in its manifest lists them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tipoff.errors import Finding, Findings, Place, did_you_mean, nearest
from tipoff.model.nodes import Mapping as MappingNode
from tipoff.model.nodes import Node, Scalar
from tipoff.ruleset.book import Book, Definition, Inside
from tipoff.ruleset.layers import Layer
from tipoff.source.bundled import bundled_root

_WORKING = ("dials", "where", "carries")


def mark_inside(book: Book, layer: Layer, findings: Findings) -> None:
    """Call it once the layer's definitions are in the book."""
    manifest, *chapters = layer.files
    listed = manifest.mapping("inside")
    if not listed.pairs:
        return
    folder, files = Path(manifest.place.file).parent, [each.place.file for each in chapters]
    inside = Inside(manifest.text("id"), folder, frozenset(listed.texts("except")))
    for name in listed.scalars("files"):
        found = [file for file in files if Path(file).is_relative_to(folder / name.text)]
        book.inside |= dict.fromkeys(found, inside)
        if not found:
            known = [Path(file).relative_to(folder).as_posix() for file in files]
            message = f"These rules have no file or folder `{name.text}`.{did_you_mean(name.text, known)}"
            findings.warn(name, "unknown-name", message, nearest(name.text, known))
    names = [each.name for each in book.definitions if book.inside.get(each.original.place.file) is inside]
    for name in listed.scalars("except"):
        if name.text not in names:
            message = f"Nothing in those files is called `{name.text}`.{did_you_mean(name.text, names)}"
            findings.warn(name, "unknown-name", message, nearest(name.text, names))


def inside_parts(book: Book, definition: Definition) -> list[str]:
    """A recipe keeps its name, but the names in its working may be inside ones."""
    if definition.kind != "recipe" or definition.original.place.file not in book.inside:
        return []
    return [part for part in _WORKING if part in definition.original.body]


def inside_names_used(book: Book, used: Mapping[Definition, Iterable[Place]], within: Path) -> list[Finding]:
    """A notice at the first place where each file names what is inside another's rules.

    What comes with Tipoff gets none, since it is changed along with those rules.
    """
    named = [*book.targets, *((each, place) for each, places in used.items() for place in places)]
    uses = [(place, each.original.key) for each, place in named if book.is_inside(each)]
    uses += [use for recipe in book.of_kind("recipe") for use in _working_named(recipe)]
    nearest_promised = {each.original.key: _promised_for(each) for each, _ in named}
    notices: dict[tuple[str, str], Finding] = {}
    for place, key in sorted(uses, key=lambda use: use[0]):
        inside, file = book.inside.get(key.place.file), Path(place.file)
        if inside is None or file.is_relative_to(inside.folder) or file.is_relative_to(bundled_root() / "rules"):
            continue
        if file.is_relative_to(within):
            message = f"`{key.text}` is an inside name of {inside.id}. It works now, but a later release may change it."
            if promised := nearest_promised.get(key):
                message += f" See whether `{promised}`, which will stay, does what you want."
            notices.setdefault((place.file, key.text), Finding(place, "inside-name", message, "notice", key.text))
    return list(notices.values())


def _promised_for(definition: Definition) -> str:
    return next((each.text("name") for each in definition.original.mix_ups), "")


def _working_named(recipe: Definition) -> Iterator[tuple[Place, Scalar]]:
    """Where a recipe, as changed, sets or reads the working that it had at first."""
    working = {key.text: key for part in _WORKING for key, _ in recipe.original.body.mapping(part)}
    if recipe.body.get("makes") is not recipe.original.body.get("makes"):
        return  # It was replaced whole, and its working is its own.
    for part in (*_WORKING, "fields"):
        for key, node in recipe.body.mapping(part):
            for text in [*_formulas(node), *([key] if part in _WORKING else [])]:
                words = (word for word in re.finditer(r"(?<![\w.])\w+", text.text) if word[0] in working)
                yield from ((text.place_at(*word.span()), working[word[0]]) for word in words)


def _formulas(node: Node) -> list[Scalar]:
    nodes = [inner for _, inner in node.without("about")] if isinstance(node, MappingNode) else [node]
    return [each for each in nodes if isinstance(each, Scalar)]
