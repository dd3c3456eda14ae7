"""`pyinstaller build.spec` builds dist/sweeper, dist/Sweeper.exe or dist/Sweeper.app."""

import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(SPECPATH)
ICONS = ROOT / "icons"
VERSION = runpy.run_path(str(ROOT / "sweeper" / "version.py"))["VERSION"]
APP_ID = "app.sweeper.Sweeper"  # plain "sweeper" is KDE's history cleaner, icon and all
CATALOGUES = sorted(ROOT.glob("sweeper/locale/*/LC_MESSAGES/*.mo"))
ENDINGS = ["mbf", "abf", "mine", "avf", "evf", "evfs", "fsvf", "mvf", "rmv", "rawvf"]

# Other packages reach for these, but Sweeper never gets there. Without _hashlib, hashlib uses
# Python's own SHAKE and BLAKE2, and OpenSSL stays out. Pillow's fonts, colour profiles and AVIF
# each bring megabytes of libraries.
UNUSED_MODULES = [
    *("_hashlib", "ssl", "_ssl", "http", "email", "urllib.request", "xml", "xmlrpc", "ftplib"),
    *("bz2", "_bz2", "lzma", "_lzma", "tarfile", "compression.zstd", "_zstd"),
    *("asyncio", "concurrent", "readline", "pydoc", "doctest", "pdb", "unittest", "tracemalloc"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingcms", "PIL.ImageCms"),
    *("PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt", "numpy"),
]
UNUSED_TCL_FOLDERS = {"tzdata", "msgs", "images", "demos", "http1.0", "opt0.4"}

MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware>
      <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
    </windowsSettings>
  </application>
</assembly>
"""


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": "Sweeper",
        "FileDescription": "Sweeper",
        "OriginalFilename": "Sweeper.exe",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


def attached_scripts(binaries):
    """Unpack the scripts that Tcl 9 and Tk 9 carry in their libraries to where Tcl 8 has them.

    strip would drop them, and Tk looks for its own only where it was first installed.
    """
    folder = Path(workpath, "scripts")
    for _, path, _ in binaries:
        if zipfile.is_zipfile(path):
            shutil.unpack_archive(path, folder, "zip")
    for part in ("tcl", "tk"):
        library = folder / f"{part}_library"
        for path in filter(Path.is_file, library.rglob("*")):
            yield str(f"_{part}_data" / path.relative_to(library)), str(path), "DATA"


def stripped(binary):
    """Copy a library without its symbols, which makes the executable far smaller.

    Pillow's libraries come stripped, and were patched in a way that strip can break.
    """
    name, path, kind = binary
    if kind == "SYMLINK" or name.startswith(("PIL", "pillow")) or not shutil.which("strip"):
        return binary
    copy = Path(workpath, "stripped", name)
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "-o", copy, path], check=True)
    return name, str(copy), kind


analysis = Analysis(
    [str(ROOT / "sweeper" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "sweeper" / "gui" / "kit" / "artwork" / "art"), "sweeper/gui/kit/artwork/art"),
        *((str(path), str(path.parent.relative_to(ROOT))) for path in CATALOGUES),
    ],
    excludes=UNUSED_MODULES,
)
scripts = attached_scripts(analysis.binaries) if sys.platform == "linux" else ()
wanted = [*analysis.datas, *scripts]
datas = [entry for entry in wanted if UNUSED_TCL_FOLDERS.isdisjoint(Path(entry[0]).parts)]
program = (PYZ(analysis.pure), analysis.scripts)
contents = (analysis.binaries, datas)

# UPX stays off everywhere: it makes antivirus false alarms more likely.
if sys.platform == "darwin":
    # PyInstaller has deprecated one-file bundles.
    executable = EXE(*program, exclude_binaries=True, name="Sweeper", console=False, upx=False)
    BUNDLE(
        COLLECT(executable, *contents, name="Sweeper", upx=False),
        name="Sweeper.app",
        icon=str(ICONS / "sweeper.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Minesweeper file",
                    "CFBundleTypeExtensions": ENDINGS,
                    "CFBundleTypeRole": "Viewer",
                }
            ],
        },
    )
elif sys.platform == "win32":
    EXE(
        *program,
        *contents,
        name="Sweeper",
        console=False,
        icon=str(ICONS / "sweeper.ico"),
        version=windows_version(),
        manifest=MANIFEST,
        upx=False,
    )
else:
    EXE(*program, list(map(stripped, analysis.binaries)), datas, name="sweeper", upx=False)
    shutil.copy(ICONS / f"{APP_ID}.desktop", DISTPATH)
    shutil.copy(ICONS / "sweeper.png", Path(DISTPATH, f"{APP_ID}.png"))
