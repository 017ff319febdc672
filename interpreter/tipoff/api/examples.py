"""Finds and runs scripted examples."""

from tipoff.examples.finding import TEAMS, Example, examples_in, find_examples
from tipoff.examples.running import Outcome, check_examples, run_examples

__all__ = ["TEAMS", "Example", "Outcome", "check_examples", "examples_in", "find_examples", "run_examples"]
