"""Words the mend for a call that lacks something: the call as it was written, with what is missing put in."""

from collections.abc import Sequence

from tipoff.checker.formula_context import Formula
from tipoff.errors import FileError, mistake
from tipoff.ir.tree import Var
from tipoff.language.syntax import Syntax
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, TEXT, Labels, ListOf, Maybe, fits

_SAMPLES = {NUMBER: "2", FLAG: "false", RANGE: "1-2", SIDE: "home", PLAYER: "home.stand_in"}


def lacking(
    reader: Formula, name: Syntax, given: Sequence[Syntax], free: Sequence[Var], missing: Sequence[Var], lead: str
) -> FileError:
    """`free` are all the parameters that got nothing, and `lead` is what stands before the name."""
    written = [_as_written(reader, each) for each in given]
    is_in_order = list(free[: len(missing)]) == list(missing) and all(each.kind != "named" for each in given)
    guesses = []
    for param in missing:
        value = _to_hand(reader, param, written) or _sample(param)
        guesses += [f"`{value}`"] if value != param.name else []
        written.append(value if is_in_order else f"{param.name} = {value}")
    message = f"`{name.text}` also needs {' and '.join(each.name for each in missing)}."
    message += f" Write `{lead}{name.text}({', '.join(written)})`"
    message += f", or your own choice in place of {' and '.join(guesses)}." if guesses else "."
    return mistake(reader.word(name), "wrong-arguments", message)


def _as_written(reader: Formula, argument: Syntax) -> str:
    return " ".join(reader.scalar.text[reader.base + argument.offset : reader.base + argument.end].split())


def _to_hand(reader: Formula, param: Var, written: Sequence[str]) -> str:
    """A name that can be seen here: the parameter's own, or for a player or a side, one that is not given yet."""
    names = [name for name, var in reader.scope.vars.items() if fits(var.type, param.type)]
    if param.name in names:
        return param.name
    return next((each for each in names if each not in written and param.type in (PLAYER, SIDE)), "")


def _sample(param: Var) -> str:
    kind = param.type
    if kind is TEXT:
        return f"'{param.name.replace('_', ' ').capitalize()}'"
    if isinstance(kind, Labels):
        return next(iter(kind.printed), param.name)
    if isinstance(kind, Maybe | ListOf):
        return "none" if isinstance(kind, Maybe) else "()"
    return next((text for each, text in _SAMPLES.items() if each is kind), param.name)
