"""Prints the runner's tree of states as a Mermaid diagram, for docs/architecture.md."""

from itertools import pairwise

from notebook_runner.engine.states import STATES

edges = dict.fromkeys(edge for state in STATES for edge in pairwise(state.name.split(".")))
print("graph LR", *(f"  {parent} --> {child}" for parent, child in edges), sep="\n")
