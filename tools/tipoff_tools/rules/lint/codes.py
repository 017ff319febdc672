"""What the codes of findings mean. Run as a module, it prints docs/reference/lint-codes.md."""

import textwrap
from pathlib import Path

from tipoff.api.files import DISK
from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.nodes import as_mapping, as_scalar


def meanings() -> dict[str, dict[str, str]]:
    """By family, and then by code."""
    # It is YAML, but under another ending so that rules-lint does not take it for a house rule.
    families = DISK.yaml(Path(__file__).with_name("codes.txt"))
    return {
        family.text: {code.text: as_scalar(text).text for code, text in as_mapping(codes)} for family, codes in families
    }


def explain(code: str) -> str:
    known = {code: text for family in meanings().values() for code, text in family.items()}
    code = code.strip("[]").lower()
    if code not in known:
        mend = did_you_mean(code, known, "It is the word in square brackets at the end of a finding.")
        raise TipoffError(f"There is no code `{code}`.{mend}")
    return f"{code}\n\n{textwrap.fill(known[code], 79)}"


def reference_page() -> str:
    made_by = "python -m tipoff_tools.rules.lint.codes > docs/reference/lint-codes.md"
    lines = ["# Lint codes", "", f"<!-- Made by: {made_by} -->", ""]
    lines.append(
        "Each finding of [`rules-lint`](../lint.md) ends in a code. `rules-lint --explain CODE` prints its entry."
    )
    for family, codes in meanings().items():
        rows = (f"| `{code}` | {text} |" for code, text in codes.items())
        lines += ["", f"## {family}", "", "| code | meaning |", "|---|---|", *rows]
    return "\n".join(lines)


if __name__ == "__main__":
    print(reference_page())
