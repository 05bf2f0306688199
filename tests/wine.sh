#!/usr/bin/env bash
# Runs the tests on Windows's Python under Wine. Needs wine and micromamba; PIP is the host's.
set -euo pipefail
cd "$(dirname "$0")/.."
home=$PWD/.wine python=$PWD/.wine/python

export WINEPREFIX=$home/prefix WINEDEBUG=-all LANG=C.UTF-8
export WINEDLLOVERRIDES='winedbg.exe=d;ucrtbase=n,b'

if [ ! -e "$home/ready" ]; then
  # Python 3.12 aborts under Wine 8.
  micromamba create -qy -p "$python" --platform win-64 -c conda-forge python=3.11
  "$PIP" install -q uv
  "$(dirname "$PIP")/uv" pip install -q --python-platform x86_64-pc-windows-msvc \
    --python-version 3.11 --target "$python/Lib/site-packages" -r pyproject.toml --all-extras
  wineboot -i
  wine winecfg -v win10
  touch "$home/ready"
fi

# Through pipes, since Wine hands a terminal on to Windows programs badly.
export PYTHONPATH="Z:$PWD"
true | wine "$python/python.exe" -m pytest -q -rs -n 2 "$@" 2>&1 | cat
