"""The macOS branch of build.spec, as far as it can be checked without a Mac."""

import runpy
import sys
from unittest.mock import MagicMock

from PIL import Image

from sweeper import __version__
from tests.support import ROOT


def test_macos_gets_a_windowed_one_folder_retina_bundle(monkeypatch):
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        runpy.run_path(str(ROOT / "build.spec"), steps | {"SPECPATH": str(ROOT)})
    executable, bundle = steps["EXE"].call_args.kwargs, steps["BUNDLE"].call_args.kwargs
    assert (executable["exclude_binaries"], executable["console"]) == (True, False)
    assert steps["BUNDLE"].call_args.args == (steps["COLLECT"].return_value,)
    assert (bundle["name"], bundle["version"]) == ("Sweeper.app", __version__)
    assert bundle["info_plist"]["NSHighResolutionCapable"] is True
    with Image.open(bundle["icon"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))
