"""A setting as a house rule."""

import json
from pathlib import Path

from tipoff.api.files import FORMAT, YAML_ENDINGS
from tipoff.api.varying import Variable
from tipoff.api.versions import Version
from tipoff.errors import TipoffError
from tipoff.model.notation import spaced
from tipoff_tools.rules.solve.settings import Setting, printed


def house_rule(version: Version, variable: Variable, setting: Setting) -> str:
    """Its text. If another house rule declares the value, this one is named after that."""
    definition, selection = variable.definition, version.rules.selection
    is_state, home = definition.kind == "state", definition.original.place.file
    title = f"{spaced(definition.name).capitalize()} {'starts at' if is_state else 'is'} {printed(setting)}"
    options = [name for name in selection.options_on if str(selection.options[name]) == home]
    lines = [f"format: {FORMAT}", f"title: {json.dumps(title, ensure_ascii=False)}", f"for: {selection.folder.id}"]
    lines += [f"requires: [{name}]" for name in options]
    return "\n".join([*lines, "set:", f"  {'state.' if is_state else ''}{definition.name}: {printed(setting)}", ""])


def check_is_spare(out: Path, version: Version) -> None:
    """The answer is one line, and must not take the place of the rules that it was found for."""
    path, selection = out.resolve(), version.rules.selection
    if path in (*selection.overlays, *version.files) or any(path in each.chapters for each in selection.lineage):
        raise TipoffError(f"`{out}` is part of these rules. Name a new file for the answer.")
    if out.suffix.lower() not in YAML_ENDINGS:
        raise TipoffError(f"A house rule's name ends in .yaml, as in {out.stem or 'answer'}.yaml.")
