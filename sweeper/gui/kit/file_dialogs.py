"""Asks for file names. On X11 the dialog is Tk's own, and needs help with the theme."""

import os
import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import filedialog
from typing import Any

from sweeper.gui.kit.dialogs import DialogHost
from sweeper.locale import N_, gettext

# Tk gives the file list a fixed size and colours, and no option for them, so this reaches
# inside. A Tk that is built differently just keeps its own look.
_RECOLOUR = """{window background text width height} {
    catch {
        set icons $window.contents.icons
        set [info object namespace $icons]::fill $text
        $icons.cHull.canvas configure -background $background -width $width -height $height
        foreach item [$icons.cHull.canvas find all] {
            if {[$icons.cHull.canvas type $item] eq "text"
                    && [$icons.cHull.canvas itemcget $item -fill] eq "black"} {
                $icons.cHull.canvas itemconfigure $item -fill $text
            }
        }
        $window configure -background $background
    }
}"""
_DIALOGS = (".__tk_filedialog", ".__tk_choosedir")
# Translators: the words of Tk's own file dialog. & marks the letter that Alt picks.
_TK_WORDS = (
    *(N_("&Directory:"), N_("File &name:"), N_("File &names:"), N_("Files of &type:")),
    *(N_("&Selection:"), N_("&Open"), N_("&Save"), N_("&OK"), N_("&Cancel"), N_("&Yes"), N_("&No")),
    N_('File "%1$s" already exists.\nDo you want to overwrite it?'),
)
_HIDE_DOT_FILES = "auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0"


def ask_to_open(host: DialogHost, endings: Sequence[str]) -> str:
    title, types = gettext("Open File"), _file_types(endings)
    return str(_ask(host, filedialog.askopenfilename, title=title, filetypes=types))


def ask_for_several(host: DialogHost, endings: Sequence[str]) -> list[str]:
    title, types = gettext("Import"), _file_types(endings)
    return list(map(str, _ask(host, filedialog.askopenfilenames, title=title, filetypes=types)))


def ask_for_folder(host: DialogHost, title: str = "") -> str:
    return str(
        _ask(host, filedialog.askdirectory, title=title or gettext("Import"), mustexist=True)
    )


def ask_to_save(host: DialogHost, name: str) -> str:
    ending = os.path.splitext(name)[1]
    options = {"initialfile": name, "defaultextension": ending, "filetypes": _file_types([ending])}
    return str(_ask(host, filedialog.asksaveasfilename, title=gettext("Save"), **options))


def _file_types(endings: Sequence[str]) -> list[tuple[str, str]]:
    """List the endings in both letter cases, which Tk's own dialog tells apart."""
    both_cases = [*endings, *map(str.upper, endings)] if len(endings) > 1 else endings
    return [(gettext("Minesweeper files"), " ".join(both_cases)), (gettext("All files"), "*")]


def _ask(host: DialogHost, dialog: Callable[..., Any], **options: Any) -> Any:
    """Run a file dialog. The answer is empty after Cancel, or if the window closed meanwhile."""
    release = host.hold()
    try:
        _prepare(host)
        chosen = dialog(parent=host.root, **options)
    except tk.TclError:
        if not host.closed:
            raise
    finally:
        if not host.closed:
            release()
    return "" if host.closed else chosen or ""


def _prepare(host: DialogHost) -> None:
    theme, tcl = host.theme, host.root.tk
    if theme.platform.system == "x11":
        look = f"{theme.colours.card} {theme.colours.text} {theme.px(480)} {theme.px(240)}"
        script = "; ".join(
            f"after idle {{apply {{{_RECOLOUR}}} {name} {look}}}" for name in _DIALOGS
        )
        tcl.call("destroy", *_DIALOGS)  # Tk would reuse them, in the last theme and language
        for name in ("TkFDialog", "TkChooseDir"):
            tcl.call("bind", name, "<Map>", script)
        tcl.call("bind", "all", "<<ListboxSelect>>", script)
        tcl.eval(_HIDE_DOT_FILES)
        locale = tcl.call("::msgcat::mclocale")
        for english in _TK_WORDS:
            tcl.call(
                "namespace", "eval", "::tk", ("::msgcat::mcset", locale, english, gettext(english))
            )
