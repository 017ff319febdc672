"""Every result of the bundled games gets a sentence, and the cell that decided it can be lit on its card.

TIPOFF_EXPLAINED=20, with pytest's `-s`, plays that many games of each and prints the shares in docs/why.md.
"""

import os
import re
from collections import Counter

import pytest

from depth import mostly_deep
from tipoff.api.pairing import Pairing
from tipoff.runtime.narrator import Narrator
from tipoff_tools.paper.showcase import Showcase
from toys import GAMES

KINDS = {
    "baskets": ("basket_made", "free_throw_made"),
    "misses": ("shot_missed", "shot_blocked", "free_throw_missed"),
    "turnovers": ("turned_over", "stolen"),
    "fouls": ("foul_called", "offensive_foul_called"),
    "rebounds": ("offensive_rebound", "defensive_rebound"),
}
KIND_OF = {topic: kind for kind, topics in KINDS.items() for topic in topics}

SHOOTING_RATINGS = {
    "ptg": {"2PT", "3PT", "FT"},
    "legends": {"2PT", "3PT", "FT"},
    "bankshot": {"OFFENSE", "DEFENSE", "2PG", "3PG", "fast_break", "rare", "rebound"},
    "strat": {"Outside", "Penetration", "Inside", "Fastbreak", "Three", "FT", "X_columns", "Passing", "Block"},
    "replay": {"2PT", "3PT", "FT", "column_2"},
}
"""Where each game settles nearly all its baskets."""


@pytest.fixture
def topics(monkeypatch):
    """The event of the rules behind each line that is said."""
    said, say = [], Narrator.say

    def noting(narrator, hushed, topic, *wordings):
        said.append(topic)
        say(narrator, hushed, topic, *wordings)

    monkeypatch.setattr(Narrator, "say", noting)
    return said


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "ptg", "legends"))
def test_results_have_a_sentence_in_plain_words_and_a_cell_to_light(rules, topics):
    pairing = Pairing.named(rules, "GSW", "CLE")
    games = (pairing.play(seed, explain=True) for seed in range(int(os.environ.get("TIPOFF_EXPLAINED", 1))))
    events = [event for game in games for event in game.events]
    results = [(KIND_OF[topic], event) for topic, event in zip(topics, events, strict=True) if topic in KIND_OF]
    # A foul that a coach orders owes nothing to chance.
    results = [(kind, event.why) for kind, event in results if not event.text.startswith("Intentional")]
    whole, told = Counter(kind for kind, _ in results), Counter(kind for kind, why in results if why)
    cells = [why.cell for _, why in results if why and why.cell]
    print(rules, *(f"{kind} {told[kind] / whole[kind]:.1%} of {whole[kind]}," for kind in KINDS))
    print(f"with a cell {len(cells) / len(results):.1%}")

    assert told["baskets"] == whole["baskets"] > 50
    assert all(told[kind] >= 0.9 * whole[kind] > 0 for kind in KINDS)
    assert len(cells) >= 0.9 * len(results)
    settled_on = Counter(why.cell.field for kind, why in results if kind == "baskets" and why.cell)
    assert sum(settled_on[field] for field in SHOOTING_RATINGS[rules]) >= 0.85 * whole["baskets"], settled_on
    for sentence in (event.why.sentence for event in events if event.why):
        assert len(sentence) < 260
        assert not re.search(r"[a-z]_[a-z]|[{}]|None|True|False|\b(\w{3,}) \1\b|  |,,", sentence)
    showcase = Showcase(pairing.rules, pairing.paths)
    assert [cell.text for cell in set(cells) if showcase.lit(cell).count('class="lit"') not in (1, 2)] == []
