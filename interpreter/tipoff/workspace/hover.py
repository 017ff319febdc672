"""Says what is at a position, in a file of any kind."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tipoff.errors import AlreadyReported, FileError, Findings, Place
from tipoff.model.nodes import Scalar
from tipoff.model.types import Labels, ListOf
from tipoff.ruleset.book import a_kind
from tipoff.source.bundled import portable_name
from tipoff.source.files import Source
from tipoff.workspace.kinds import kind_of
from tipoff.workspace.spots import Spot, on_card, schema_for, spot_at
from tipoff.workspace.symbols import Symbol, Symbols

_PROSE = ("about", "title", "source")


def symbol_at(word: Scalar, source: Source, checked: Callable[[], Symbols | None], is_whole: bool) -> Symbol | None:
    """`source` has the file without the lines that are not YAML, and `is_whole` says that there were none."""
    path = Path(word.place.file)
    try:
        file = source.yaml(path, Findings())
    except FileError:
        return None
    kind, spot = kind_of(path, file, source), spot_at(file, word.place)
    if spot and spot.holder and spot.scalar.text in schema_for(kind, spot.steps[:-1]).get("properties", ()):
        return Symbol(spot.scalar.text, "key", schema_for(kind, spot.steps).get("description", ""))
    if (spot and spot.steps[-1] in _PROSE and not spot.holder) or (is_whole and not spot) or not (symbols := checked()):
        return None
    if kind == "team":
        return _on_card(spot, symbols) if spot else None
    return symbols.of_word(word, is_whole and _is_checked(spot, symbols))


def _is_checked(spot: Spot | None, symbols: Symbols) -> bool:
    is_rule = spot and spot.steps[0] != "examples" and spot.scalar.place.file in symbols.checker.book.ranks
    return bool(is_rule) and not symbols.checker.findings.has_errors


def _on_card(spot: Spot, symbols: Symbols) -> Symbol | None:
    with suppress(AlreadyReported):
        field, kind = on_card(symbols.checker, spot.steps)
        kind = kind.item if isinstance(kind, ListOf) else kind
        if isinstance(kind, Labels) and not spot.holder and (label := symbols.of_label(spot.scalar.text, kind)):
            return label
        return symbols.of_field(field) if field else None
    return None


def heading(symbol: Symbol) -> str:
    """What it is, as in `a value (number)`."""
    kind = "a name that is known here" if symbol.kind == "local" else a_kind(symbol.kind)
    return f"{kind} ({symbol.type})" if symbol.type else kind


def paragraphs(symbol: Symbol) -> list[str]:
    """Its meaning, its scale and its source, in plain text."""
    said = [symbol.about, f"Scale: {symbol.scale}." if symbol.scale else ""]
    if symbol.source:
        said.append(f"Source: {symbol.source.rstrip('.')}.")
    if symbol.places and symbol.kind != "local":
        first, *changes = dict.fromkeys(map(_where, symbol.places))
        said.append(f"Defined in {first}{', and changed in ' if changes else ''}{', '.join(changes)}.")
    if symbol.is_inside:
        said.append("This is an inside name, which a later release may change.")
    return list(filter(None, said))


def _where(place: Place) -> str:
    return f"{portable_name(place.file)}:{place.line}"
