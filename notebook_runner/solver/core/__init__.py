"""The hot part of the solver, which mypyc compiles. `explorer.py` says how it thinks."""
