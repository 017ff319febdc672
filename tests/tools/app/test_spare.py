"""A worker that is started ahead measures the files as they are when it is told to."""

import pytest

from tipoff.api.versions import open_version
from tipoff_tools.app.worker import Cancelled, Job, Reporter
from tipoff_tools.app.workshop import work
from tipoff_tools.rules.diff.measuring import Run, comparisons
from toys import MANIFEST, write
from workshop_toy import DARTS

OLD, NEW = ("./darts", None), ("./darts+rule.yaml", None)


@pytest.fixture(autouse=True)
def darts(here):
    write("darts/ruleset.yaml", MANIFEST)
    write("darts/throwing.yaml", DARTS)
    for team in ("RED", "BLU"):
        write(f"darts/cards/club/{team}.yaml", f"format: 1\nfor: toy\nid: {team}\nname: {team}\n")


def scores(comparison):
    score = comparison.measured.effects["score"]
    return score.old, score.new


def test_the_game_may_be_edited_while_the_worker_waits():
    class Late(Reporter):
        def receive(self):
            write("darts/throwing.yaml", DARTS.replace("turns: 4", "turns: 3"))
            write("rule.yaml", "format: 1\nfor: toy\nset: {turns: 5}")
            return NEW

    assert scores(work.compare_when_told(Late(lambda _: None), OLD)) == (6, 10)


def test_a_worker_that_is_never_told_can_be_stopped():
    job = Job(Reporter.receive)
    job.cancel()
    with pytest.raises(Cancelled):
        job.wait()


@pytest.mark.parametrize(
    ("change", "is_shared", "score"),
    [
        ("set: {turns: 5}", True, 10),
        ("state: {luck: {per: side}}\nmodifiers: {m: {changes: aim, to: it + 1 + team.luck}}", True, 12),
        ("set: {usual_aim: 3}", False, 12),
        ("replace: {fields: {team_card: {aim: {type: number, default: 5}}}}", False, 20),
    ],
)
def test_teams_are_read_once_unless_the_rule_changes_how_they_are_read(change, is_shared, score):
    write(
        "darts/throwing.yaml",
        DARTS.replace("default: 2", "is: usual_aim").replace("values:", "values:\n  usual_aim: 2"),
    )
    write("rule.yaml", f"format: 1\nfor: toy\n{change}")
    old, new = open_version(*OLD), open_version(*NEW)
    assert new.reads_cards_as(old) == is_shared
    *_, last = comparisons(old, new, Run(30, 1))
    assert scores(last) == (8, score)
