"""What goes wrong in play, and where in the rules."""

from types import TracebackType

from tipoff.errors import FileError, Place, mistake
from tipoff.model.types import LARGEST

COMPILED = "<rules>"
"""The file name of compiled code, whose line numbers index a table of places."""


class Failure(Exception):
    """A rule cannot be carried out. Its place is found afterwards, from the traceback."""


_WRONG_KINDS = (TypeError, AttributeError, NameError)
FAILURES = (Failure, ArithmeticError, LookupError, ValueError, MemoryError, RecursionError, *_WRONG_KINDS)


def locate(error: BaseException, places: list[tuple[Place, str]]) -> FileError | None:
    """The error at its innermost rule, or None if no rule was running."""
    line, traceback = None, error.__traceback__
    while isinstance(traceback, TracebackType):
        if traceback.tb_frame.f_code.co_filename == COMPILED:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    if line is None:
        return None
    place, name = places[line]
    return mistake(place, "rule-error", f"In `{name}`: {_describe(error)}")


def _describe(error: BaseException) -> str:
    match error:
        case ZeroDivisionError():
            return "This divides by zero. Check the number first."
        case KeyError(args=(float() as roll,)) if not roll.is_integer():
            return f"No row covers {roll:.6g}. Make the roll a whole number, with `round` or `floor`."
        case KeyError():
            return f"No row covers {error}. Keep the roll within the chart, with `clamp`."
        case IndexError():
            return "The list has no item of that number. Check its `count` first."
        case Failure():
            return str(error)
        case OverflowError():
            return f"A number here has grown past {LARGEST:,}. Keep it within bounds."
        case RecursionError():
            return "This lies too deep among rules that use one another. Shorten the chain."
        case NameError(name="home" | "away" | "neutral"):
            return f"This is worked out before there is a game, so it cannot use `{error.name}`."
    if isinstance(error, _WRONG_KINDS):
        return "This was given something that it cannot use, such as a card's blank. Check where that comes from."
    return "The arithmetic here has no answer, or one too large. Keep its numbers within bounds."
