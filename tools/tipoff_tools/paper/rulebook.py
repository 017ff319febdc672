"""The rules being printed, and how to say where each part of them came from."""

from functools import cached_property

from tipoff.api.definitions import Definition, Inspector
from tipoff.api.rules import Rules
from tipoff.api.simulation import Machine
from tipoff.errors import Place
from tipoff_tools.paper.faces import Typesetter

OURS = "Our own, not from the rule book."


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.inspector = Inspector(self.rules)
        self.typesetter = Typesetter(self.inspector.fields)
        self.title = rules.folder.title
        self._house_rules = rules.selection.house_rules

    @cached_property
    def machine(self) -> Machine:
        return Machine(self.rules.program("narrated"))

    @property
    def changes(self) -> list[str]:
        """How these rules differ from the game as it comes."""
        house_rules = [path.stem for path in self._house_rules]
        lists = {"Options": self.rules.selection.changed_options, "House rules": house_rules}
        return [f"{title}: {', '.join(names)}" for title, names in lists.items() if names]

    def is_house_rule(self, place: Place) -> bool:
        return any(place.file == str(path) for path in self._house_rules)

    def is_ours(self, definition: Definition) -> bool:
        return self._as_it_came(definition).source == "ours"

    def source_of(self, definition: Definition) -> str:
        if self.is_house_rule(definition.original.place):
            return "A house rule."
        source = self._as_it_came(definition).source
        stop = "." if source[-1:].isalnum() else ""
        said = OURS if source == "ours" else f"Rule book: {source}{stop}" if source else ""
        return f"{said} Changed by a house rule.".strip() if self.is_house_rule(definition.place) else said

    def _as_it_came(self, definition: Definition) -> Definition:
        while definition.replaces and self.is_house_rule(definition.place):
            definition = definition.replaces
        return definition
