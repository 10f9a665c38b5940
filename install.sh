#!/usr/bin/env bash
# Installs irrpy into .venv. With --dev, the tools that test it too.
# On a Debian or Ubuntu machine that has no OpenGL, it first installs Mesa.
set -euo pipefail
cd "$(dirname "$0")"

case "${1:-}" in
  "") extras="" ;;
  --dev) extras="[dev]" ;;
  *) echo "usage: ./install.sh [--dev]" >&2; exit 2 ;;
esac

if command -v apt-get >/dev/null; then
  missing=()
  python3 -c 'import ctypes; ctypes.CDLL("libEGL.so.1"); ctypes.CDLL("libGL.so.1")' 2>/dev/null ||
    missing+=(libegl1 libopengl0 libgl1 libgl1-mesa-dri libglx-mesa0)
  python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
fi

python3 -m venv .venv
.venv/bin/pip install --quiet --editable ".$extras"
