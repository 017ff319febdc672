"""What someone has typed in his own words: the words that matter, and any number, unit and comparison."""

import difflib
import re
from dataclasses import dataclass
from functools import lru_cache

SECONDS = "seconds"
MINUTES = "minutes"
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        """a an the is are was be of to for on in at by it he him his she her we our they their this that and or s
        if when while only has have had with there than got st nd rd th""",
    )
)
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: str(at) for at, word in enumerate(_SPELLED)} | {"fifteen": "15", "twenty": "20", "thirty": "30"}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4"}
_NUMBER = re.compile(rf"(?<![\w.])[0-9]+(?:[.:][0-9]+)?|\b(?:{'|'.join([*_NUMBERS, *_ORDINALS])})\b")
_UNIT = re.compile(r" *(?:(min)(?:ute)?|sec(?:ond)?)s?\b")
_TESTS = {
    "<=": r"at most|no more than|or less|or fewer|or under|up to|within|(?:last|final)(?= \S+ ?(?:min|sec))",
    ">=": r"at least|or more|or over|or later",
    "<": r"under|below|less than|fewer than",
    ">": r"over|above|more than",
    "==": r"exactly|equals?",
}
_DENIAL = re.compile(r"\b(?:not|unless|isn't|aren't)\b")


@lru_cache(maxsize=10_000)
def stems(text: str) -> frozenset[str]:
    """So that `steals` finds `steal`, and `visitors` finds `visiting`."""
    words = set(re.findall(r"[a-z]+", text.lower())) - _FILLERS
    return frozenset(re.sub(r"(?<=\w{3})(ing|ed|er|or)?s?$", "", each) for each in words)


def likeness(word: str, words: str, about: str = "") -> int:
    """How well one stem fits a thing that has those words, and that is explained by `about`."""
    if word in stems(words):
        return 4
    if any(each.startswith(word) for each in stems(words)):
        return 3
    if word in stems(about):
        return 2
    return 1 if difflib.get_close_matches(word, stems(about), cutoff=0.88) else 0


@dataclass(frozen=True)
class Wish:
    words: frozenset[str]
    """Stems, without those that gave the rest."""
    number: str = ""
    spelled: str = ""
    """The word that the number was typed as, which may be no number at all, as in `the second half`."""
    unit: str = ""
    test: str = ""
    is_denial: bool = False

    @property
    def as_time(self) -> str:
        """The number as it is written for something that is counted in seconds."""
        if not self.unit or ":" in self.number:
            return self.number
        minutes, seconds = divmod(round(float(self.number) * (60 if self.unit == MINUTES else 1)), 60)
        return f"{minutes}:{seconds:02}"


def wish_in(typed: str) -> Wish:
    text = re.sub(r"\b(last|final|under|over|than)(?: an?)? (?=minute\b)", r"\1 1 ", typed.lower())
    test = ""
    for sign, pattern in _TESTS.items():
        if not test and _NUMBER.search(text) and (found := re.search(rf"\b(?:{pattern})\b", text)):
            test = sign
            text = f"{text[: found.start()]} {text[found.end() :]}"
    text, denials = _DENIAL.subn(" ", text)
    if (found := min(_NUMBER.finditer(text), key=lambda each: each[0].isalpha(), default=None)) is None:
        return Wish(stems(text), is_denial=bool(denials))
    number = (_NUMBERS | _ORDINALS).get(found[0], found[0])
    rest = text[found.end() :]
    unit = ""
    if ":" in number:
        unit = SECONDS
    if named := _UNIT.match(rest):
        unit = unit or (MINUTES if named[1] else SECONDS)
        rest = rest[named.end() :]
    if found[0] in _ORDINALS or re.match(r"(st|nd|rd|th)\b", rest):
        test = test or "=="
    spelled = found[0] if found[0].isalpha() else ""
    return Wish(stems(f"{text[: found.start()]} {rest}"), number, spelled, unit, test, bool(denials))


def reads_like_english(typed: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9:' -]*", typed) and re.search("[a-z]{2}", typed))
