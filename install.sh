#!/usr/bin/env bash
# Installs irrpy into .venv. With --dev, the tools that test it too.
# It needs no OpenGL: 'irrpy info' tells which drivers work, and what to install for the others.
set -euo pipefail
cd "$(dirname "$0")"

case "${1:-}" in
  "") extras="" ;;
  --dev) extras="[dev]" ;;
  *) echo "usage: ./install.sh [--dev]" >&2; exit 2 ;;
esac

if command -v apt-get >/dev/null && ! python3 -c 'import ensurepip' 2>/dev/null; then
  echo "Installing python3-venv"
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root apt-get install -y -qq --no-install-recommends python3-venv
fi

python3 -m venv .venv
.venv/bin/pip install --quiet --editable ".$extras"
# pip leaves an editable package uncompiled, and where Python may not write bytecode each start would pay for it.
.venv/bin/python -m compileall -q irrpy
