"""The window's first moments."""

import shutil
import sys
import tkinter as tk

import pytest

from tests.support import sweeper


@pytest.mark.skipif(sys.platform != "linux" or tk.TkVersion >= 9, reason="spoils Tcl 8's scripts")
def test_a_tk_that_cannot_find_its_scripts_says_so(screen, tmp_path):
    library = shutil.copytree(tk.Tcl().eval("info library"), tmp_path / "tcl")
    with open(library / "init.tcl", "a") as script:
        script.write("proc tcl_findLibrary args {error {no usable tk.tcl}}\n")
    result = sweeper(env=screen.environment(TCL_LIBRARY=str(library)), timeout=30)
    assert "The window cannot open: no usable tk.tcl" in result.stderr
