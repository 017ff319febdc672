"""Changes inside one definition: a chart's rows, a deck's cards, a play's cases, a set's labels."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tipoff.errors import mistake
from tipoff.language.located import range_at, rolls_with_zero
from tipoff.language.ranges import is_labels, read_tail
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_items, as_mapping, as_scalar, children
from tipoff.model.ranges import Range
from tipoff.ruleset.grids import cells_of, headings_of

Edit = Callable[[Mapping, Scalar, Node], Mapping]


def add_entry(entries: Mapping, key: Scalar, node: Node) -> Mapping:
    if key.text in entries:
        raise mistake(key, "duplicate-name", f"`{key.text}` exists already. Put it under `replace:`.")
    return entries.with_entry(key, node)


def add_case(entries: Mapping, key: Scalar, node: Node) -> Mapping:
    """Add before the case that it names, or else before `otherwise`, or else last.

    It may have a namesake, since a later release may add one. But a roll or a label can have only one case.
    """
    if key.text in entries and not (isinstance(node, Mapping) and "if" in node):
        return add_entry(entries, key, node)
    names = entries.names
    at = names.index("otherwise") if "otherwise" in names else len(names)
    if isinstance(node, Mapping) and "before" in node:
        at = _position(entries, node.scalar("before"))
        node = node.without("before")
    return Mapping((*entries.pairs[:at], (key, node), *entries.pairs[at:]), entries.place)


def replace_entry(entries: Mapping, key: Scalar, node: Node) -> Mapping:
    old = entries.pairs[_position(entries, key)][1]
    if isinstance(old, Mapping) and "if" in old:
        # A case keeps whichever of its condition and its steps is not given anew.
        result = "is" if "is" in old else "do"
        node = old.merged(node if isinstance(node, Mapping) else [(old.key(result), node)])
    return entries.with_entry(key, node)


def remove_entry(entries: Mapping, key: Scalar, _: Node) -> Mapping:
    _position(entries, key)
    return entries.without(key.text)


def _position(entries: Mapping, key: Scalar) -> int:
    if key.text not in entries:
        raise key.unknown("missing-target", f"There is no `{key.text}` to change.", entries.names)
    return entries.names.index(key.text)


def add_to_part(body: Mapping, part: Scalar, more: Node) -> Mapping:
    """Lengthen a list, or add entries after those that are there."""
    if not isinstance(more, Mapping):
        held = body.scalars(part.text)
        new = [each for each in map(as_scalar, as_items(more)) if each.text not in [name.text for name in held]]
        return body.with_entry(part, Sequence((*held, *new), more.place))
    return body.with_entry(part, body.mapping(part.text).merged(more))


def keeps_nothing(old: Node | None, new: Node) -> bool:
    """Whether a list or mapping of several names is swapped for one that has none of them."""

    def names(node: Node) -> set[str]:
        items = [key for key, _ in node] if isinstance(node, Mapping) else as_items(node)
        return {each.text for each in items if isinstance(each, Scalar)}

    return old is not None and len(names(old)) > 1 and bool(names(new)) and names(old).isdisjoint(names(new))


def each_card(cards: Mapping) -> Iterator[tuple[Scalar, Node]]:
    """A deck's cards, with one copy for each number of a range."""
    for key, node in cards:
        if key.text[:1].isdigit():
            yield from ((Scalar(str(number), key.place), node) for number in range_at(key).ascending)
        else:
            yield key, node


def edit_cards(deck: Mapping, name: Scalar, node: Node, edit: Edit) -> Mapping:
    cards = Mapping(tuple(each_card(deck.mapping("cards"))), deck["cards"].place)
    for key, card in each_card(Mapping(((name, node),), name.place)):
        cards = edit(cards, key, card)
    # The printed size no longer holds once cards come or go.
    return deck.without("size").with_entry(deck.key("cards"), cards)


def edit_cases(body: Mapping, name: Scalar, node: Node, edit: Edit) -> Mapping:
    blocks = list(_case_blocks(body))
    anchor = node.scalar("before") if isinstance(node, Mapping) and "before" in node else name
    if edit is not add_case or anchor is not name:
        known = [case for block in blocks for case in block.names]
        blocks = [block for block in blocks if anchor.text in block]
        if not blocks:
            raise anchor.unknown("missing-target", f"There is no case `{anchor.text}` here.", known)
    if not blocks or (len(blocks) > 1 and edit is add_case):
        mend = "Say which case it goes `before`." if blocks else "React to it, or replace it."
        raise mistake(name.place, "missing-target", f"There is no one list of cases to add this to. {mend}")
    return as_mapping(_substitute(body, blocks[0], edit(blocks[0], name, node)))


def has_case(body: Mapping, name: str) -> bool:
    return any(name in block for block in _case_blocks(body))


def _case_blocks(node: Node) -> Iterator[Mapping]:
    """Outer blocks come before those inside them."""
    if isinstance(node, Mapping) and isinstance(cases := node.get("cases"), Mapping):
        yield cases
    for child in children(node):
        yield from _case_blocks(child)


def _substitute(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    if isinstance(node, Mapping):
        return Mapping(tuple((key, _substitute(value, old, new)) for key, value in node), node.place)
    if isinstance(node, Sequence):
        return replace(node, items=tuple(_substitute(item, old, new) for item in node.items))
    return node


def reassign_rows(chart: Mapping, new_rows: Mapping, zero: int) -> Mapping:
    """Take the new rows' rolls away from the rows that had them. `zero` is what the dice count 00 as."""
    old_rows, new_rows = (as_mapping(rolls_with_zero(each, zero)) for each in (chart.mapping("rows"), new_rows))
    if headings := headings_of(chart):
        new_rows = Mapping(tuple(_whole_rows(old_rows, new_rows, headings)), new_rows.place)
    taken = {roll for key, _ in new_rows for roll in _rolls(key)}
    tails = [tail for key, _ in new_rows if (tail := read_tail(key.text))]

    def is_taken(roll: int | str) -> bool:
        return roll in taken or (isinstance(roll, int) and any(roll in tail for tail in tails))

    rows = []
    for key, result in old_rows:
        if own := read_tail(key.text):
            if not any(own.end in tail and own.is_upward == tail.is_upward for tail in tails):
                rows.append((key, result))
        elif kept := [roll for roll in _rolls(key) if not is_taken(roll)]:
            rows.append((Scalar(_as_key(kept), key.place), result))
    return chart.with_entry(chart.key("rows"), Mapping((*rows, *new_rows), new_rows.place))


def _whole_rows(old_rows: Mapping, new_rows: Mapping, headings: list[Scalar]) -> Iterator[tuple[Scalar, Node]]:
    """A row of a two-way chart that names only some cells keeps the others, from each row that had its rolls."""
    for key, row in new_rows:
        if not isinstance(row, Mapping):
            yield key, row
            continue
        shares: dict[Scalar, list[int | str]] = {}
        if key.text in old_rows and (key.text == "otherwise" or read_tail(key.text)):
            shares[old_rows.key(key.text)] = []
        else:
            for roll in _rolls(key):
                shares.setdefault(_row_with(roll, old_rows, key), []).append(roll)
        if not shares:
            raise mistake(key, "missing-target", f"The chart has no row `{key.text}`. List the rolls to change.")
        for at, (old, rolls) in enumerate(shares.items()):
            cells = cells_of(key, row, headings, cells_of(old, old_rows[old.text], headings))
            # A row is known by its place, so each needs one of its own.
            place = replace(key.place, column=key.place.column + at, end=None)
            yield Scalar(_as_key(rolls) or key.text, place), Sequence(tuple(cells), row.place)


def _row_with(roll: int | str, rows: Mapping, asked: Scalar) -> Scalar:
    keys = [key for key, _ in rows]
    tails = [
        (abs(tail.end - roll), at)
        for at, key in enumerate(keys)
        if isinstance(roll, int) and (tail := read_tail(key.text)) and roll in tail
    ]
    holding = [key for key in keys if roll in _rolls(key)]
    holding += [keys[at] for _, at in sorted(tails)]
    holding += [key for key in keys if key.text == "otherwise"]
    if not holding:
        raise mistake(asked, "missing-target", f"No row of the chart has {roll}. Give the new row all its cells.")
    return holding[0]


def _rolls(key: Scalar) -> list[int] | list[str]:
    if read_tail(key.text):
        return []
    return [word.strip() for word in key.text.split(",")] if is_labels(key.text) else range_at(key).ascending


def _as_key(rolls: list[int | str]) -> str:
    return Range(roll for roll in rolls if isinstance(roll, int)).printed() or ", ".join(map(str, rolls))


def label_entries(node: Node) -> Mapping:
    if isinstance(node, Mapping):
        return node
    return Mapping(tuple((name, name) for name in map(as_scalar, as_items(node))), node.place)


def add_labels(labels: Mapping, additions: Node) -> Mapping:
    entries = label_entries(labels["are"]).merged(label_entries(additions))
    return labels.with_entry(labels.key("are"), entries)


def laid_over(below: Mapping, entries: Mapping) -> Mapping:
    """A kit, a game and an option each add their entries to the table's parts. A blank one takes its namesake away."""
    for key, node in entries:
        is_blank = isinstance(node, Scalar) and node.is_blank
        below = below.without(key.text) if is_blank else below.with_entry(key, node)
    return below
