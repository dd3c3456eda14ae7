"""Asks for file names. On X11 the dialog is Tk's own, and needs help with the theme."""

from tkinter import filedialog

from sweeper.gui.window import Window

FileType = tuple[str, str]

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
_DIALOG = ".__tk_filedialog"
_HIDE_DOT_FILES = "auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0"


def ask_to_open(window: Window, types: list[FileType]) -> str:
    _prepare(window)
    return str(filedialog.askopenfilename(parent=window.root, title="Open", filetypes=types) or "")


def ask_to_save(window: Window, title: str, name: str, kind: FileType) -> str:
    _prepare(window)
    chosen = filedialog.asksaveasfilename(
        parent=window.root,
        title=title,
        initialfile=name + kind[1],
        defaultextension=kind[1],
        filetypes=[kind],
    )
    return str(chosen or "")


def _prepare(window: Window) -> None:
    if window.theme.platform.system == "x11":
        colours = window.theme.colours
        size = f"{window.theme.px(480)} {window.theme.px(240)}"
        script = (
            f"after idle {{apply {{{_RECOLOUR}}} {_DIALOG} {colours.card} {colours.text} {size}}}"
        )
        window.root.tk.call("destroy", _DIALOG)  # Tk would reuse it, in the last theme's colours
        window.root.tk.call("bind", "TkFDialog", "<Map>", script)
        window.root.tk.call("bind", "all", "<<ListboxSelect>>", script)
        window.root.tk.eval(_HIDE_DOT_FILES)
