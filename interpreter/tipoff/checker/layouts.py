"""Checks card layouts and notations, with their formulas and their own checks."""

from collections import Counter

from tipoff.checker.checker import Checker, Scope, unreserved
from tipoff.checker.declarations import dice_at, limits_in, read_type
from tipoff.checker.formulas import formula, template
from tipoff.checker.signatures import bare_scope, giving
from tipoff.errors import AlreadyReported, Place, mistake
from tipoff.ir.build import const, equals, literal, local, narrowed, together
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Assign, Expr, Helper, Local, Op, Part, Step, Var, expressions
from tipoff.language.fields import read_field, read_value
from tipoff.language.located import range_at, reading
from tipoff.language.notation import read_label
from tipoff.language.templates import split_template
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import hole_parts
from tipoff.model.ranges import EMPTY
from tipoff.model.templates import holes
from tipoff.model.types import FLAG, RANGE, TEXT, UNSET, ColumnOf, Field, Labels, ListOf, Maybe, OrUnset, Record, maybe
from tipoff.ruleset.book import Definition

_ALWAYS_THERE = {"player_card": ["name"], "team_card": ["id", "name"]}


def check_layout(checker: Checker, definition: Definition) -> Record:
    record = Record(definition.name, about=definition.body.text("about"))
    for name in _ALWAYS_THERE.get(record.name, ()):
        record.fields.append(Field(name, TEXT, definition.place, name, name, quiet=True))
    members = [each for each in checker.book.definitions if each.owner == record.name]
    bodies = {each.name: each.body for each in members if each.kind == "field"}
    if definition.kind == "notation":
        _read_forms(checker, record, definition.body.scalars("forms"), bodies)
    formulas: dict[Field, Mapping] = {}
    fields = [each for each in members if each.kind == "field"]
    for member in fields:
        with checker.findings.collecting():
            checker.skip_if_spoiled(member)
            field = checker.fields[member] = _read_field(checker, record, member)
            if field.has_formula:
                formulas[field] = member.body
    if not all(member in checker.fields for member in fields):
        raise AlreadyReported
    for line in definition.body.scalars("like"):
        with checker.findings.collecting():
            read_value(line, record)
    record.like = definition.body.texts("like")
    if formulas:
        params = [
            Var(each.name, OrUnset(each.type) if each.has_formula else each.type) for each in record.written_fields
        ]
        scope = bare_scope(checker, "layout", definition.key, *params, before_play=True)
        scope.routine.returns, checker.makers[record] = record, scope.routine
        record.maker = checker.add_entry(f"make {record}", scope.routine)
        checker.postpone(lambda: _check_formulas(scope, record, formulas))
    if checks := [each for each in members if each.kind == "check"]:
        checker.postpone(lambda: _check_checks(checker, record, checks))
    return record


def _read_forms(checker: Checker, record: Record, forms: list[Scalar], bodies: dict[str, Mapping]) -> None:
    """A part is optional if it lies inside `<...>`, or if some form lacks it."""
    required_in: Counter[str] = Counter()
    for form in forms:
        with reading(form):
            record.forms.append(pieces := split_template(form.text))
            for hole, is_optional in holes(pieces):
                name, sign, kind = hole_parts(hole)
                place = form.place_at(hole.offset, hole.offset + len(hole.text))
                part = FLAG if sign == "=" else read_type(checker, form, kind)
                if (known := record.named(name)) is None:
                    record.fields.append(Field(unreserved(Scalar(name, place)), part, place, name))
                if (known and known.type != part) or (isinstance(part, Record) and not part.forms):
                    raise mistake(place, "wrong-type", f"`{name}` must be one line of the same type in every form.")
                if not is_optional:
                    required_in[name] += 1
    for field in record.fields:
        stated = bodies.get(field.name, ())
        if required_in[field.name] < len(forms) and "default" not in stated and "formula" not in stated:
            if field.type is FLAG:
                field.default = False
            elif field.type is RANGE:
                field.default = EMPTY
            else:
                field.default, field.type = None, maybe(field.type)


def _read_field(checker: Checker, record: Record, definition: Definition) -> Field:
    body, name, place = definition.body, unreserved(definition.key), definition.place
    field = record.named(name) if record.forms else None
    if field is None:
        if "type" not in body or name in _ALWAYS_THERE.get(record.name, ()):
            problem = "is built in. Remove it" if "type" in body else "needs a `type:`"
            raise mistake(place, "missing-key", f"`{name}` {problem}.")
        field = Field(name, read_type(checker, body.scalar("type")), place, name)
        field.attribute = f"card{len(record.fields)}_{name}"
        field.default = None if isinstance(field.type, Maybe) and "formula" not in body else UNSET
        record.fields.append(field)
    field.printed = body.text("printed", name)
    field.worked_out = "is" in body or "from" in body
    field.has_formula = field.worked_out or "formula" in body
    field.quiet, field.about = body.flag("quiet"), body.text("about")
    field.called = body.text("called")
    field.is_on_paper = body.text("paper") != "none"
    field.limits, field.is_expected = limits_in(body), body.flag("expected")
    field.is_inherited = body.flag("inherited")
    if field.is_inherited:
        checker.postpone(lambda: _check_inherited(checker, record, field, body["inherited"].place))
    if "roll" in body:
        dice = dice_at(checker, body.scalar("roll"))
        if not dice.gives_number:
            raise mistake(body["roll"].place, "wrong-type", f"`{dice.name}` do not give one number. Name dice that do.")
        field.dice, field.rolls, field.digits = dice, dice.rolls, dice.digits
    if "may_hold" in body:
        field.spare_rolls = range_at(body.scalar("may_hold"))
    if "default" in body:
        field.default = read_field(body["default"], field, checker.findings)
    # A field that comes from a form has no attribute.
    if record.forms and field.default is UNSET and not field.has_formula and field.attribute:
        raise mistake(place, "missing-key", f"No form prints `{name}`. Add it to one, or work it out with `is:`.")
    return field


def _check_inherited(checker: Checker, record: Record, field: Field, place: Place) -> None:
    if record.name != "player_card" or field.has_formula or field.default is UNSET:
        message = "Only a player's field that may be left out, and has no formula, can be inherited."
        raise mistake(place, "wrong-type", f"{message} Remove this line.")
    teams = checker.card("team_card").named(field.name)
    if teams is None or teams.type != field.type:
        message = f"The team's card has no `{field.name}` of the same type to inherit. Add one to `team_card`."
        raise mistake(place, "wrong-type", message)


def _check_formulas(scope: Scope, record: Record, formulas: dict[Field, Mapping]) -> None:
    """Each formula sees the fields that have none, and those above it."""
    variables = dict(zip(record.written_fields, scope.routine.params, strict=True))
    inner = Scope(scope.checker, scope.routine).with_vars(*(var for f, var in variables.items() if f not in formulas))
    steps: list[Step] = []
    for field, body in formulas.items():
        place = field.place
        if "from" in body:
            value = _column_from(inner, record, field, body.mapping("from"))
        else:
            value = formula(inner, body["is" if field.worked_out else "formula"], field.type)
        if not field.worked_out:
            written = local(variables[field], place)
            value = Op(
                field.type, place, (equals(written, UNSET), value, narrowed(written, field.type)), Operator.CHOICE
            )
        variables[field] = Var(field.name, field.type)
        steps.append(Assign(place, (local(variables[field], place), value)))
        inner = inner.with_vars(variables[field])
    place = scope.routine.place
    values = tuple(local(variables[field], place) for field in record.fields)
    giving(scope, Op(record, place, values, Operator.RECORD), *steps)


def _column_from(scope: Scope, record: Record, field: Field, rows: Mapping) -> Expr:
    if not isinstance(field.type, ColumnOf) or not isinstance(labels := field.type.item, Labels):
        raise mistake(field.place, "wrong-type", "`from:` makes a column of labels. Write `type: column of ...`.")
    args: list[Expr] = []
    for name, node in rows:
        with reading(name):
            label = const(read_label(name.text, labels), labels, name.place)
        args += [rolls := formula(scope, node, RANGE), label]
        sources = (record.named(each.var.name) for each in expressions(rolls) if isinstance(each, Local))
        field.row_fields.append(next(filter(None, sources), field))
    return Helper(field.type, field.place, tuple(args), Function.COLUMN_FROM)


def _check_checks(checker: Checker, record: Record, checks: list[Definition]) -> None:
    place, card = checks[0].place, Var("card", record)
    roster = [Var("players", ListOf(checker.card("player_card")))] if record.name == "team_card" else []
    scope = bare_scope(checker, "check", checks[0].key, card, *roster, before_play=True)
    fields = [local(Var(field.name, field.type), place) for field in record.fields]
    unpack = [
        Assign(place, (each, Part(each.type, place, (local(card, place),), at))) for at, each in enumerate(fields)
    ]
    scope = scope.with_vars(*(each.var for each in fields))
    verdicts = []
    for check in checks:
        checker.skip_if_spoiled(check)
        body, place, names = check.body, check.place, [field.name for field in record.fields]
        if "field" in body and (named := body.scalar("field")).text not in names:
            raise named.unknown("unknown-field", f"A {record} has no field `{named.text}`.", names)
        details = (literal(body.text("field"), place), literal(body.flag("warning"), place))
        complaint = together((template(scope, body["else"]), *details), place)
        verdict = (formula(scope, body["holds"], FLAG), literal(None, place), complaint)
        verdicts.append(Op(maybe(complaint.type), place, verdict, Operator.CHOICE))
    inspector = giving(scope, together(verdicts, place), *unpack)
    record.inspector = checker.add_entry(f"inspect {record}", inspector)
