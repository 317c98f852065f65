"""Decides whether the compiled modules or their sources run.

The compiled library is named after a checksum of its sources. After an edit no library of that
name exists, so the sources run: a stale binary cannot shadow them. `setup.py` reads this file too.
"""

import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
FOLDERS = ("engine", "solver/core")
# Plain data stays plain, so that it pickles, copies and prints like any Python value.
NEVER_COMPILED = ("__init__.py", "level.py")


def sources() -> list[Path]:
    """The modules that mypyc compiles."""
    return [path for path in _modules() if path.name not in NEVER_COMPILED]


def library_name() -> str:
    """The name that a library built from today's sources has."""
    checksum = zlib.crc32(b"".join(path.read_bytes() for path in _modules()))
    return f"notebook_runner.built_{checksum:08x}"


def choose(package_folder: str) -> bool:
    """Hide the binaries unless they are current and wanted. True if they will run."""
    library = library_name().rpartition(".")[2] + "__mypyc"
    current = any((PACKAGE / (library + suffix)).exists() for suffix in EXTENSION_SUFFIXES)
    if current and os.environ.get("NOTEBOOK_RUNNER_INTERPRETED") != "1":
        return True
    for folder in FOLDERS:
        path = str(Path(package_folder, folder))
        sys.path_importer_cache[path] = FileFinder(path, (SourceFileLoader, [".py"]))
    return False


def _modules() -> list[Path]:
    return [path for folder in FOLDERS for path in sorted((PACKAGE / folder).glob("*.py"))]
