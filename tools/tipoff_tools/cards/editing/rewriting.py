"""Puts what is typed for one field into a team's text, in the way that the text already has it."""

from tipoff.api.cards import names_first
from tipoff.model.nodes import Mapping, Node
from tipoff.model.notation import loosely
from tipoff.model.types import Field, Record, present
from tipoff_tools.cards.editing.entries import Entry
from tipoff_tools.cards.editing.pieces import ByReading, ByRoll
from tipoff_tools.cards.sheets.columns import Cells, is_layout
from tipoff_tools.files.yaml_editing import Keys, Value, plain, put, remove, rename


def key_of(field: Field, card: Mapping) -> str:
    """As the card spells it, or else as it prints."""
    spellings = (loosely(field.printed), loosely(field.name))
    if field.printed in card:
        return field.printed
    return next((name for name in card.names if loosely(name) in spellings), field.printed)


def rewritten(text: str, keys: Keys, card: Mapping, entry: Entry, typed: Cells, must_stay: bool) -> str:
    """`card` lies at `keys`. A field that `must_stay` is left blank when it is emptied, and any other is taken out."""
    key, kind = key_of(entry.field, card), present(entry.field.type)
    old, new, keys = card.get(key), entry.value(typed), (*keys, key)
    if new is None:
        return put(text, keys, "") if must_stay else remove(text, keys)
    if not isinstance(old, Mapping) or not old.pairs:
        return text if old is not None and plain(old) == new else put(text, keys, new)
    if isinstance(entry.splitter, ByReading | ByRoll) and () not in typed:
        new = entry.splitter.readings(entry.pieces(typed)) or new
        is_turned = old.names[0][:1].isdigit()
    else:
        is_turned = is_layout(kind) and _is_turned(old, kind)
    if not isinstance(new, dict):
        return put(text, keys, new)
    if is_turned and _can_turn(new):
        return _with_rows(text, keys, old, {rolls: name for name, rolls in new.items()})
    if is_layout(kind) and not is_turned:
        spelt = {key_of(field, old): new.get(field.printed) for field in kind.written_fields}
        strangers = {key.text: plain(node) for key, node in old if key.text not in spelt}
        new = {name: value for name, value in spelt.items() if value is not None} | strangers
        return _with_rows(text, keys, old, new, may_rename=False)
    return _with_rows(text, keys, old, new)


def _is_turned(box: Mapping, kind: Record) -> bool:
    return names_first(box, kind).names != box.names


def _can_turn(rows: dict[str, Value]) -> bool:
    rolls = list(rows.values())
    return all(isinstance(each, str) and each[:1].isdigit() and rolls.count(each) == 1 for each in rolls)


def _with_rows(text: str, keys: Keys, old: Mapping, new: dict[str, Value], may_rename: bool = True) -> str:
    """A row whose rolls have changed keeps its line, and so its comment."""
    kept: dict[str, Node] = {key.text: node for key, node in old}
    gone, come = [name for name in kept if name not in new], [name for name in new if name not in kept]
    if may_rename:
        for was, name in zip(gone, come, strict=False):
            text = rename(text, (*keys, was), name)
            kept[name] = kept.pop(was)
    for name, value in new.items():
        if name not in kept or plain(kept[name]) != value:
            text = put(text, (*keys, name), value)
    for name in (each for each in kept if each not in new):
        text = remove(text, (*keys, name))
    return text
