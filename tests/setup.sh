# shellcheck shell=sh
# Sourced from the project's top folder. Installs the tools, and sets $bin to their folder.

# need COMMAND:PACKAGE... installs the Debian packages whose commands are missing.
need() {
    missing=
    for pair in "$@"; do
        command -v "${pair%:*}" >/dev/null || missing="$missing ${pair#*:}"
    done
    # shellcheck disable=SC2086 # the list is meant to split
    [ -z "$missing" ] || install_packages $missing
}

install_packages() {
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "Install these and run this again (on Debian: sudo apt-get install $*): $*" >&2
        exit 1
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

python=${PYTHON:-$(command -v python3 || command -v python)}
venv=${VENV:-.venv}

if [ "$(uname)" = Linux ]; then
    need Xvfb:xvfb xdotool:xdotool openbox:openbox setxkbmap:x11-xkb-utils objdump:binutils \
        xrandr:x11-xserver-utils xclip:xclip
    "$python" -c 'import tkinter' 2>/dev/null || install_packages python3-tk
    "$python" -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    # PyInstaller needs Python as a shared library, which Debian's own Python keeps apart.
    if [ "$python" = /usr/bin/python3 ] && ! /sbin/ldconfig -p | grep -q libpython3; then
        install_packages libpython3-dev
    fi
fi

[ -d "$venv" ] || "$python" -m venv "$venv"
bin=$venv/bin
[ -d "$bin" ] || bin=$venv/Scripts
if ! cmp -s pyproject.toml "$venv/installed.toml"; then
    "$bin/python" -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
    cp pyproject.toml "$venv/installed.toml"
fi
