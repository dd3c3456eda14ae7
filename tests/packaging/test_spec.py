"""build.spec, as far as it can be checked without building, or without a Mac."""

import ast
import runpy
import subprocess
import sys
from tempfile import TemporaryFile
from unittest.mock import MagicMock

import pytest
from PIL import Image

from sweeper import __version__
from sweeper.formats.documents import BOARD_ENDINGS, POSITION_ENDING, REPLAY_ENDINGS
from tests.support import ROOT

ONLY_ON_WINDOWS = "sys.platform == 'win32'"
IMPORT_WITHOUT = """
import sys
for name in sys.argv[1].split():
    sys.modules[name] = None
exec(sys.stdin.read())
"""


@pytest.fixture
def steps(monkeypatch):
    """What the spec asks of PyInstaller on macOS. Linux leaves out the same modules."""
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        runpy.run_path(str(ROOT / "build.spec"), steps | {"SPECPATH": str(ROOT)})
    return steps


def imports(node):
    """Every import statement, those inside functions included."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield ast.unparse(node)
    on_windows = isinstance(node, ast.If) and ast.unparse(node.test).startswith(ONLY_ON_WINDOWS)
    for child in node.orelse if on_windows else ast.iter_child_nodes(node):
        yield from imports(child)


def try_without(modules, statements):
    program = "\n".join(sorted(set(statements) - {"from __future__ import annotations"}))
    command = [sys.executable, "-c", IMPORT_WITHOUT, " ".join(modules)]
    with TemporaryFile() as errors:  # Wine's desktop would inherit a pipe, and hold it open
        subprocess.run(command, input=program.encode(), stderr=errors, cwd=ROOT, timeout=120)
        errors.seek(0)
        return errors.read().decode(errors="replace")


def test_the_source_needs_no_module_that_is_left_out(steps):
    left_out = set(steps["Analysis"].call_args.kwargs["excludes"])
    paths = [path for path in ROOT.glob("sweeper/**/*.py") if path.stem != "windows_console"]
    statements = [line for path in paths for line in imports(ast.parse(path.read_bytes()))]
    assert "import sqlite3" in statements
    assert try_without(left_out, statements) == ""
    assert "ssl" in try_without(left_out, ["import ssl"])


def test_macos_gets_a_windowed_one_folder_retina_bundle(steps):
    executable, bundle = steps["EXE"].call_args.kwargs, steps["BUNDLE"].call_args.kwargs
    assert (executable["exclude_binaries"], executable["console"]) == (True, False)
    assert steps["BUNDLE"].call_args.args == (steps["COLLECT"].return_value,)
    assert (bundle["name"], bundle["version"]) == ("Sweeper.app", __version__)
    assert bundle["info_plist"]["NSHighResolutionCapable"] is True
    with Image.open(bundle["icon"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


def test_macos_is_told_every_kind_of_file_that_opens(steps):
    (kind,) = steps["BUNDLE"].call_args.kwargs["info_plist"]["CFBundleDocumentTypes"]
    told = {f".{ending}" for ending in kind["CFBundleTypeExtensions"]}
    assert told == {*BOARD_ENDINGS, POSITION_ENDING, *REPLAY_ENDINGS}
