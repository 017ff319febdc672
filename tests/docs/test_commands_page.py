"""The manual's page of commands is made from their own help. TIPOFF_REWRITE_DOCS=1 makes it again."""

import textwrap
from collections import Counter

import typer

from manual import IS_REWRITING
from tipoff_tools.cli import diff, lint, main
from toys import ROOT

PAGE = ROOT / "docs/reference/commands.md"
OPENING = """\
# Commands

<!-- Made from the commands' own help by: TIPOFF_REWRITE_DOCS=1 pytest tests/docs/test_commands_page.py -->

Use this page to look up a command or a flag. Any command followed by `--help` prints its own entry, and \
`tipoff --version` prints the release. If you are new to commands, read [Using the terminal](../terminal.md) first.

A word in capitals stands for something that you choose. Whatever is in square brackets may be left out, and \
whatever has three dots after it may be given more than once.

Results go to standard output, and messages to standard error. The exit status is 0 when all is well. It is 1 for \
lint errors, failed examples, rules that differ or a target that cannot be reached, and 2 when the command could not \
do its job.
"""
SHARED_BY = 3
"""What this many commands take is explained once, at the top."""


def commands_of(command, name):
    if not hasattr(command, "commands"):
        yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        if not inner.hidden:
            yield from commands_of(inner, f"{name} {word}")


def parameters_of(command):
    shown = [each for each in command.params if not getattr(each, "hidden", False)]
    return sorted(shown, key=lambda each: each.param_type_name != "argument")


def as_typed(parameter):
    if parameter.param_type_name == "argument":
        return parameter.metavar
    flags = "|".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {parameter.metavar or '|'.join(parameter.type.choices)}"


def usage(name, command):
    words = [name]
    for each in parameters_of(command):
        if each.param_type_name == "argument" or each.required:
            words.append(as_typed(each))
        else:
            words.append(f"[{as_typed(each)}]{'...' if each.multiple else ''}")
    unbroken = " ".join(word.replace(" ", "\0") for word in words)
    return textwrap.fill(unbroken, 90, subsequent_indent="    ", break_on_hyphens=False).replace("\0", " ")


def row(parameter):
    typed = as_typed(parameter).replace("|", r"\|")
    has_default = type(parameter.default) is int and parameter.default > 0
    return f"| `{typed}` | {parameter.help}{f' The default is {parameter.default}.' if has_default else ''} |"


def table(rows):
    return ["\n".join(["| type | meaning |", "|---|---|", *rows])] if rows else []


def commands_page():
    apps = {"tipoff": main.app, "rules-diff": diff.app, "rules-lint": lint.app}
    commands = dict(each for name, app in apps.items() for each in commands_of(typer.main.get_command(app), name))
    uses = Counter(row(each) for command in commands.values() for each in parameters_of(command))
    shared = [each for each, count in uses.items() if count >= SHARED_BY]
    parts = [OPENING.strip(), "## What many commands take", *table(sorted(shared, key=lambda each: "`--" in each))]
    for name, command in commands.items():
        own = [row(each) for each in parameters_of(command) if row(each) not in shared]
        parts += [f"## {name}", command.help, f"```\n{usage(name, command)}\n```", *table(own)]
    return "\n\n".join(parts) + "\n"


def test_the_page_of_commands_is_current():
    current = commands_page()
    if IS_REWRITING:
        PAGE.write_text(current, "utf-8")
    assert PAGE.read_text("utf-8") == current, "A command's help has changed. TIPOFF_REWRITE_DOCS=1 rewrites the page."
    assert "| None" not in current, "Every argument and flag needs its help."
