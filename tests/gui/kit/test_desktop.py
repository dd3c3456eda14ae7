import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from sweeper.gui.kit import platform as desktop
from sweeper.gui.kit.platform import prefers_dark


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script in the place of a system's command."""
    if sys.platform == "win32":
        pytest.skip("the stand-ins are shell scripts")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(system, command, script):
        monkeypatch.setattr(sys, "platform", system)
        (tmp_path / command).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / command).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("scheme", "theme", "dark"),
    [
        ("prefer-dark", "Adwaita", True),
        ("prefer-light", "Yaru-dark", False),
        ("default", "Adwaita", False),
        ("default", "Mint-Y-Dark", True),
        ("", "Yaru-dark", True),
        ("", "", None),
    ],
)
def test_gnome(install, scheme, theme, dark):
    script = f"""[ "$3" = color-scheme ] && v={scheme} || v={theme}; [ "$v" ] && echo "'$v'" """
    install("linux", "gsettings", script)
    assert prefers_dark() is dark


@pytest.mark.parametrize(("script", "dark"), [("echo Dark", True), ("exit 1", False)])
def test_macos(install, script, dark):
    install("darwin", "defaults", script)
    assert prefers_dark() is dark


@pytest.mark.parametrize(("light", "dark"), [(0, True), (1, False), (None, None)])
def test_windows(monkeypatch, light, dark):
    def query(key, name):
        if light is None or name != "AppsUseLightTheme":
            raise FileNotFoundError
        return light, 4

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=1, OpenKey=lambda *path: nullcontext(), QueryValueEx=query
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "platform", "win32")
    assert prefers_dark() is dark


def test_a_missing_or_hanging_command_gives_no_answer(install, monkeypatch):
    install("linux", "other", "")
    assert prefers_dark() is None
    monkeypatch.setattr(desktop, "_TIMEOUT_SECONDS", 0.05)
    install("linux", "gsettings", "echo prefer-dark; exec /bin/sleep 5")
    assert prefers_dark() is None


@pytest.mark.parametrize("original", ["", "/opt/lib"])
def test_the_bundles_libraries_are_kept_from_the_command(install, monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    install("linux", "gsettings", f'[ "$LD_LIBRARY_PATH" = "{original}" ] && echo prefer-dark')
    assert prefers_dark() is True
