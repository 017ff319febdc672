"""Lays each layer's definitions and changes over those below it."""

from dataclasses import replace
from pathlib import Path

from tipoff.errors import Findings, mistake
from tipoff.model.nodes import Mapping, Node, Scalar, as_items, as_mapping, as_scalar, single
from tipoff.ruleset import parts
from tipoff.ruleset.book import CARD_OF, MAIN_PART, SECTIONS, SINGLES, Book, Definition, a_kind, long_form
from tipoff.ruleset.inside import mark_inside
from tipoff.ruleset.layers import Layer, names_defined
from tipoff.source.bundled import portable_name
from tipoff.source.validation import validate

_MEMBERS = {"fields": "field", "checks": "check"}
_SETTABLE = ("value", "decision", "state", "chart", "play", "event", "modifier", "reaction", "dice", "labels")
_SETTABLE_LAST = ("family", "deck", "notation", "recipe", *SINGLES, "field", "check")
_ALTERNATIVES = ({"is", "cases"}, {"sides", "faces", "of"}, {"roll", "over"}, {"default", "formula"})


def bind(layers: list[Layer], findings: Findings) -> Book:
    binder = _Binder(layers, findings)
    for rank, layer in enumerate(layers):
        binder.lay(layer, rank)
        with findings.collecting():
            mark_inside(binder.book, layer, findings)
    return binder.book


class _Binder:
    def __init__(self, layers: list[Layer], findings: Findings) -> None:
        self.book, self.layers, self.findings = Book(), layers, findings
        self.rank, self.source, self.is_house_rule = 0, "", False
        self.changed: dict[tuple[str, str, str], tuple[int, bool, Scalar]] = {}
        """By space, name and part: the rank of the last layer to change it, whether that is a house rule, and where."""
        self.replaced: dict[tuple[int, str, str], Scalar] = {}
        """By rank, space and name: where it was replaced whole."""

    def lay(self, layer: Layer, rank: int) -> None:
        self.rank, self.is_house_rule = rank, layer.is_house_rule
        for file in layer.files:
            name, title = file.place.file, file.get("title")
            self.book.ranks[name] = rank
            self.book.titles[name] = title.text if isinstance(title, Scalar) else ""
            if layer.is_house_rule:
                self.book.house_rules.add(name)
            if layer.is_for_a_kit:
                self.book.for_kits.add(name)
        phases = {
            "remove": self.remove,
            "": self.define_all,  # New definitions stand under no verb.
            "replace": self.replace_all,
            "add": self.add_parts,
            "set": self.set_all,
            "rows": self.reassign_rows,
        }
        for verb, phase in phases.items():
            for file in layer.files:
                self.source = file.text("source", "house rule" if layer.is_house_rule else "")
                with self.findings.collecting():
                    phase(file.mapping(verb) if verb else file)

    def define_all(self, file: Mapping) -> None:
        for section, kind in SECTIONS.items():
            for key, node in file.mapping(section):
                with self.findings.collecting():
                    self.define(kind, key, long_form(kind, node))
        for kind in SINGLES:
            if kind in file:
                self.define(kind, file.key(kind), file.mapping(kind))

    def define(self, kind: str, key: Scalar, body: Mapping, owner: str = "") -> None:
        for need in self.book.called(key.text):
            if need.kind == "need" and need.body.text("kind") == kind:
                body = _with_signature(body, need.body)
        if kind != "layout" or key.text not in CARD_OF.values():
            new = Definition(kind, key, body, self.rank, body.text("source", self.source), owner)
            self.check_is_new(new)
            self.book.add(new)
        if kind in ("layout", "notation"):
            self.define_members(key.text, body)

    def define_members(self, owner: str, body: Mapping) -> None:
        for section, kind in _MEMBERS.items():
            for key, node in body.mapping(section):
                with self.findings.collecting():
                    self.define(kind, key, long_form(kind, node), owner)

    def check_is_new(self, new: Definition) -> None:
        for old in self.book.called(new.name):
            callable_twins = {old.kind, new.kind} in ({"play", "value"}, {"play", "decision"})
            if old.space != new.space and not callable_twins:
                continue
            if old.rank == new.rank:
                message = f"`{new.name}` is already {a_kind(old.kind)}, at {old.place}. Rename one of them."
                raise mistake(new.key, "duplicate-name", message)
            message = (
                f"The rules below have {a_kind(old.kind)} called `{new.name}` too, and go on using their own. "
                "To change theirs, put this under `set:` or `replace:`."
            )
            self.findings.warn(new.key, "hides-name", message)

    def target(self, key: Scalar, *kinds: str, owner: str | None = None) -> Definition:
        """The definition to change. Among namesakes, the latest layer's, then the first kind's."""
        eligible = [each for each in self.book.of_kind(*kinds) if owner in (None, each.owner)]
        if found := [each for each in eligible if each.name == key.text]:
            is_latest = max(each.rank for each in found) == self.rank
            target = min(found, key=lambda each: (-each.rank if is_latest else 0, kinds.index(each.kind), -each.rank))
            self.book.targets.append((target, key.place))
            return target
        what = " or ".join(kinds) if len(kinds) < 3 else "definition"
        message = f"There is no {what} called `{key.text}` to change."
        if other := self.book.called(key.text):
            raise mistake(key, "missing-target", f"{message} It is {a_kind(other[0].kind)}.")
        for later in (file for layer in self.layers[self.rank + 1 :] for file in layer.files):
            if key.text in names_defined(later):
                first, second = (Path(each.place.file).stem for each in (later, key))
                message = f"`{key.text}` comes from {first}, which is named after {second}. Name {first} first."
                raise mistake(key, "missing-target", message)
        raise key.unknown("missing-target", message, (each.name for each in eligible))

    def change(self, old: Definition, key: Scalar, body: Mapping, part: str) -> None:
        """Put a new body in force. `part` says what changed, so that two changes to it are noticed."""
        mark = (old.space, old.name, part)
        if earlier := self.changed.get(mark):
            rank, by_house_rule, other = earlier
            if rank == self.rank:
                raise mistake(key.place, "duplicate-name", f"{other.place} changes this too. Keep one of them.")
            if by_house_rule and self.is_house_rule:
                where = f"{portable_name(other.place.file)}, line {other.place.line}"
                message = f"This overwrites the change to `{old.name}` in {where}."
                self.findings.warn(key, "overwritten", message)
        self.changed[mark] = (self.rank, self.is_house_rule, key)
        _check_keeps_parameters(old, body, key)
        # A game that replaces a kit's event means all of it; a house rule may only want other words.
        if old.kind == "event" and ("adds" in part.split() or (part == "text" and self.is_house_rule)):
            self.warn_of_dropped_counters(old, body, key)
        is_restated = body.get("source") is not old.body.get("source")
        source = (body.text("source") if is_restated else "") or self.source
        new_key = Scalar(old.name, key.place)
        self.book.swap(old, replace(old, key=new_key, body=body, source=source, replaces=old))

    def warn_of_dropped_counters(self, event: Definition, body: Mapping, key: Scalar) -> None:
        if dropped := event.body.mapping("adds").without(*body.mapping("adds").names).names:
            self.findings.warn(
                key,
                "overwritten",
                f"`{event.name}` no longer adds to {', '.join(f'`{name}`' for name in dropped)}. To add one entry and "
                f"keep the rest, write `add: {{adds: {{{event.name}: {{COUNTER: AMOUNT}}}}}}`. "
                "`replace:` and `remove:` take `adds:` too.",
            )

    def set_all(self, changes: Mapping) -> None:
        for key, node in changes:
            with self.findings.collecting():
                self.set(key, node)

    def set(self, key: Scalar, node: Node) -> None:
        holder, _, name = key.text.rpartition(".")
        named = Scalar(name, key.place_at(len(key.text) - len(name), len(key.text)))
        if key.text == "at_the_table" and not self.book.called("at_the_table"):
            # Every rule set has one, even if it says nothing.
            self.define("at_the_table", key, Mapping((), key.place))
        if holder and holder not in SECTIONS:
            old = self.target(named, *_MEMBERS.values(), owner=holder)
        else:
            kinds = (SECTIONS[holder],) if holder else _SETTABLE + _SETTABLE_LAST
            old = self.target(named, *kinds)
        if not isinstance(node, Mapping):
            if old.kind not in MAIN_PART or old.kind == "field":
                mend = "Use `rows:`." if old.kind == "chart" else "Indent the parts to change under its name."
                raise mistake(named, "wrong-shape", f"`{name}` is {a_kind(old.kind)}, not a value. {mend}")
            node = single(MAIN_PART[old.kind], node)
        body, changed = old.body, list(node.names)
        if (other := self.replaced.get((self.rank, old.space, old.name))) and set(changed) & set(body.names):
            raise mistake(key.place, "duplicate-name", f"{other.place} changes this too. Keep one of them.")
        for part, value in node:
            if old.kind == "report" and self.is_house_rule and parts.keeps_nothing(body.get(part.text), value):
                message = f"This drops all that `{part.text}` held. To add to it, write `add:` in place of `set:`."
                self.findings.warn(part, "overwritten", message)
            if old.kind == "at_the_table" and isinstance(value, Mapping):
                changed += value.names
                value = parts.laid_over(body.mapping(part.text), value)
            rivals = [name for group in _ALTERNATIVES if part.text in group for name in group]
            # Nobody should have to copy a whole recipe to add one field or dial.
            merges = old.kind == "recipe" and isinstance(value, Mapping)
            new = body.mapping(part.text).merged(as_mapping(value)) if merges else value
            body = body.without(*rivals).with_entry(part, new)
        schema = f"{old.kind}.schema.json" if old.kind in SINGLES else f"definitions.schema.json#/$defs/{old.kind}"
        validate(body, schema)
        self.change(old, key, body, " ".join(changed))

    def replace_all(self, replacements: Mapping) -> None:
        for section, entries in replacements:
            for key, node in as_mapping(entries):
                with self.findings.collecting():
                    if section.text in SECTIONS:
                        self.replace(self.target(key, SECTIONS[section.text]), key, node)
                        continue
                    for name, part in as_mapping(node):
                        if section.text in _MEMBERS:
                            self.replace(self.target(name, _MEMBERS[section.text], owner=key.text), name, part)
                        else:
                            self.edit_part(section.text, key, name, part, parts.replace_entry)

    def replace(self, old: Definition, key: Scalar, node: Node) -> None:
        body = _with_signature(long_form(old.kind, node), old.body)
        self.change(old, key, body, MAIN_PART.get(old.kind, ""))
        self.replaced[self.rank, old.space, old.name] = key
        if old.kind in ("layout", "notation"):
            self.remove_members(old.name)
            self.define_members(old.name, body)

    def add_parts(self, additions: Mapping) -> None:
        for section, entries in additions:
            for key, node in as_mapping(entries):
                with self.findings.collecting():
                    if section.text == "report":
                        self.add_to_report(self.target(section, "report"), key, node)
                    elif section.text == "labels":
                        old = self.target(key, "labels")
                        self.change(old, key, parts.add_labels(old.body, node), repr(key.place))
                    elif section.text in _MEMBERS:
                        if key.text not in CARD_OF.values():
                            self.target(key, "layout", "notation")
                        self.define_members(key.text, single(section.text, node))
                    else:
                        for name, part in as_mapping(node):
                            self.edit_part(section.text, key, name, part, parts.add_entry)

    def add_to_report(self, report: Definition, part: Scalar, more: Node) -> None:
        """A name that is taken is no error, since a later release may take any."""
        keys = [key for key, _ in more] if isinstance(more, Mapping) else []
        for key in keys:
            if key.text in report.body.mapping(part.text):
                message = f"`{part.text}` has `{key.text}` already, and this takes its place. To keep both, rename it."
                self.findings.warn(key, "hides-name", message)
        self.change(report, part, parts.add_to_part(report.body, part, more), repr(part.place))

    def remove(self, removals: Mapping) -> None:
        for section, entries in removals:
            if section.text in SECTIONS:
                for key in removals.scalars(section.text):
                    with self.findings.collecting():
                        self.book.remove(old := self.target(key, SECTIONS[section.text]))
                        self.book.removed[key.text] = key.place
                        if old.space == "type":
                            self.remove_members(old.name)
                continue
            for key, names in as_mapping(entries):
                for name in map(as_scalar, as_items(names)):
                    with self.findings.collecting():
                        if section.text in _MEMBERS:
                            self.book.remove(self.target(name, _MEMBERS[section.text], owner=key.text))
                        else:
                            self.edit_part(section.text, key, name, name, parts.remove_entry)

    def remove_members(self, owner: str) -> None:
        for member in [each for each in self.book.definitions if each.owner == owner]:
            self.book.remove(member)

    def edit_part(self, section: str, key: Scalar, name: Scalar, node: Node, edit: parts.Edit) -> None:
        if section == "cards":
            old = self.target(key, "deck")
            body = parts.edit_cards(old.body, name, node, edit)
        elif section == "adds":
            old = self.target(key, "event")
            body = old.body.with_entry(Scalar("adds", name.place), edit(old.body.mapping("adds"), name, node))
        else:
            old = self.target(key, "play", "value", "reaction")
            edit = parts.add_case if edit is parts.add_entry else edit
            body = parts.edit_cases(old.body, name, node, edit)
            if edit is parts.add_case and parts.has_case(old.body, name.text):
                message = f"`{old.name}` has a case `{name.text}` too, and keeps it. To change that, use `replace:`."
                self.findings.warn(name, "hides-name", message)
        self.change(old, name, body, f"{edit.__name__} {name.text}")

    def reassign_rows(self, charts: Mapping) -> None:
        for key, rows in charts:
            with self.findings.collecting():
                old = self.target(key, "chart")
                dice = self.book.find(old.body.text("roll"), old.place, "name")
                zero = dice.body.text("zero") if dice and dice.body.text("read") == "digits" else ""
                body = parts.reassign_rows(old.body, as_mapping(rows), int(zero) if zero.isdecimal() else 0)
                self.change(old, key, body, " ".join(as_mapping(rows).names))


def _with_signature(body: Mapping, model: Mapping) -> Mapping:
    """What replaces a definition, or fills a need, need not repeat its `given` and `gives`."""
    left_out = [name for name in ("given", "gives") if name not in body]
    return body.merged((part, value) for part, value in model if part.text in left_out)


def _check_keeps_parameters(old: Definition, body: Mapping, key: Scalar) -> None:
    def signature(of: Mapping) -> list[tuple[str, str]]:
        return [(name.text, as_scalar(kind).text.partition("=")[0].strip()) for name, kind in of.mapping("given")]

    before, after = signature(old.body), signature(body)
    keeps_result = body.text("gives") == old.body.text("gives") or "gives" not in old.body
    if old.kind != "recipe" and (after[: len(before)] != before or not keeps_result):
        mend = "Leave out `given` and `gives` to keep them."
        message = f"`{old.name}` must keep its parameters and its type, since other rules use it. {mend}"
        raise mistake(key, "changed-type", message)
