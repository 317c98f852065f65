"""Compiles the hot modules with mypyc. Without a C compiler the package installs uncompiled."""

import runpy
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import find_packages, setup

# mypyc's error checks make small functions look too big to inline.
INLINING = ("-finline-limit=1000", "-fno-semantic-interposition", "-fno-plt")

native = runpy.run_path("notebook_runner/native.py")

# A failed build must not leave an older one behind.
for folder in ("notebook_runner", "build"):
    for pattern in ("*.so", "*.pyd"):
        for binary in Path(folder).rglob(pattern):
            binary.unlink()

sources = [str(path.relative_to(native["PACKAGE"].parent)) for path in native["sources"]()]
extensions = mypycify(
    ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", *sources],
    group_name=native["library_name"](),
    debug_level="0",
)
for extension in extensions:
    extension.optional = True
    if sys.platform == "linux":
        extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]

DATA = {"notebook_runner.levels": "levels", "notebook_runner.assets": "assets"}
setup(
    packages=[*find_packages(include=["notebook_runner*"]), *DATA],
    package_dir={"notebook_runner": "notebook_runner", **DATA},
    package_data={"notebook_runner": ["py.typed"], **{name: ["**/*"] for name in DATA}},
    include_package_data=False,
    ext_modules=extensions,
)
