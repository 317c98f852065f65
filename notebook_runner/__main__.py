"""Lets `python -m notebook_runner` stand in for the command."""

from notebook_runner.cli import main

if __name__ == "__main__":
    main()
