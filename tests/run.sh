#!/bin/sh
# Sets up whatever the tests need, then runs them. Arguments go to pytest.
# PYTHON chooses the interpreter and VENV the folder of its virtual environment.
set -eu
cd "$(dirname "$0")/.."
. tests/setup.sh
unset PYTHONDONTWRITEBYTECODE # many tests start the program, which would compile itself each time
# Each worker needs a screen of its own, which only Linux can give it.
[ "$(uname)" != Linux ] || set -- --numprocesses auto --dist worksteal "$@"
exec "$bin/python" -m pytest "$@"
