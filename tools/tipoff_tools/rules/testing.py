"""Reports on a rule set's examples, and on what none of them reaches."""

from typing import Any

from tipoff.api.examples import Outcome, Spot
from tipoff_tools.render.table import Report, Table
from tipoff_tools.rules.lint import findings


def as_json(outcome: Outcome) -> dict[str, Any]:
    problems = [findings.as_json(problem) for problem in outcome.problems]
    example = outcome.example
    return {"name": example.name, "covers": example.covers, "passed": outcome.passed, "problems": problems}


def describe_failure(outcome: Outcome) -> str:
    lines = [f"FAILED {outcome.example.name} ({outcome.example.key.place})"]
    lines += map(findings.describe, outcome.problems)
    lines += ["What happened:", *(f"  {event.text}" for event in outcome.events[-20:])] if outcome.events else []
    return "\n  ".join("\n".join(lines).split("\n")) + "\n"


def describe_all(outcomes: list[Outcome]) -> str:
    failures = [describe_failure(outcome) for outcome in outcomes if not outcome.passed]
    return "\n".join([*failures, f"{len(outcomes) - len(failures)} passed, {len(failures)} failed"])


def spot_as_json(spot: Spot) -> dict[str, object]:
    return {"kind": spot.kind, "name": spot.name, "file": spot.place.path, "line": spot.place.line}


def describe_coverage(all_spots: list[Spot], missed: list[Spot]) -> Report:
    reached = f"{len(all_spots) - len(missed)} of {len(all_spots)}"
    summary = f"The examples reach {reached} rows, cases, modifiers and reactions."
    rows = [[str(spot.place), spot.kind, spot.name] for spot in missed]
    table = Table("No example reaches", ["Place", "Kind", "Name"], rows, 3, note=summary, is_list=True)
    return [table if missed else summary]
