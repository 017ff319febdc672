"""The first screen."""

from tipoff_tools.app import frame, widgets
from tipoff_tools.rules.listing import describe_rule_sets, rule_sets


@frame.page("/", "Play")
def home() -> None:
    frame.banner("The games that come with Tipoff")
    with frame.body():
        widgets.report(describe_rule_sets(rule_sets()))
