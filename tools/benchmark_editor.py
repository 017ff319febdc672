"""Times an editor's answers as a house rule is edited: `python tools/benchmark_editor.py [GAME...]`."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tipoff.api.rules import bundled_games
from tipoff.api.workspace import Workspace
from tipoff_tools.render.text import aligned

EDITS = 5
RULE = """format: 1
title: A basket by a team that is {behind} behind is worth a point more
for: {game}
reactions:
  catch_up:
    on: any_basket
    when: lead(shooter.team) <= -{behind}
    do: award_points(shooter, 1)
"""


def seconds_after_edit(workspace: Workspace, path: Path, text: str) -> tuple[float, float, float]:
    """Until the first findings, the last findings and a completion."""
    workspace.hold({path: text})
    early: list[float] = []
    start = time.perf_counter()
    findings = workspace.findings(path, so_far=lambda _: early.append(time.perf_counter()))
    checked = time.perf_counter()
    if findings:
        sys.exit(f"The rule should be clean: {findings[0]}")
    workspace.complete(path, 8, 12)
    return early[0] - start, checked - start, time.perf_counter() - checked


def main() -> None:
    rows = [["game", "first findings", "all findings", "completion"]]
    with tempfile.TemporaryDirectory() as folder:
        for game in sys.argv[1:] or [each.id for each in bundled_games()]:
            workspace, path = Workspace(), Path(folder, "rule.yaml")
            texts = [RULE.format(game=game, behind=10 + edit) for edit in range(EDITS + 1)]
            # The first check also reads the game, which an editor does only once.
            _, *edits = [seconds_after_edit(workspace, path, text) for text in texts]
            rows.append([game, *(f"{median(each):.2f} s" for each in zip(*edits, strict=True))])
    print(*aligned(rows), sep="\n")


if __name__ == "__main__":
    main()
