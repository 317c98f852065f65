#!/bin/sh
# Puts uv in .tools/bin, and changes nothing outside this folder.
set -eu
if python3 -m pip --version >/dev/null 2>&1; then
    python3 -m pip install --quiet --upgrade --target .tools uv
elif python3 -m venv .tools >/dev/null 2>&1; then
    .tools/bin/python -m pip install --quiet uv
else
    curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=.tools/bin sh
fi
test -x .tools/bin/uv
