"""Jobs for the app's worker, which must be able to import them."""

import time

from tipoff.errors import Hint, Message, Place, mistake


def count_to(report, last):
    advance = report.counting("Counting", last)
    for number in range(last):
        advance(1)
        report.partial(number)
    return last


def fail(_):
    error = mistake(Place("a.yaml", 7), "syntax", Message("It is wrong.", Hint("replace")))
    error.texts["a.yaml"] = "x"
    raise error


def linger(_, folder):
    try:
        (folder / "begun").touch()
        while True:
            time.sleep(0.01)
    finally:
        (folder / "tidied").touch()
