"""Reads widgets as a player would see them."""

DIALOGS = (
    *("Game/Records…", "Game/Preferences…", "Difficulty/Custom…", "Difficulty/Grade and 3BV…"),
    *("Help/How to Play", "Help/Keys", "Help/About Sweeper"),
    *("Game/Import Replays…", "Game/Save or Share…"),
)


def entries(menu):
    """The places of its entries, without the separators."""
    last = menu.index("end")
    return [] if last is None else [at for at in range(last + 1) if menu.type(at) != "separator"]


def bounds(widget):
    return widget.winfo_rootx(), widget.winfo_rooty(), widget.winfo_width(), widget.winfo_height()


def middle_of(widget):
    x, y, width, height = bounds(widget)
    return x + width // 2, y + height // 2


def on_screen(window):
    x, y, width, height = bounds(window)
    right, bottom = window.winfo_screenwidth(), window.winfo_screenheight()
    return 0 <= x <= right - width and 0 <= y <= bottom - height


def descendants(widget):
    for child in widget.children.values():
        yield child
        yield from descendants(child)


def _labelled(widget):
    return [each for each in descendants(widget) if each.winfo_class() in ("TLabel", "TButton")]


def texts_in(widget):
    return [str(each["text"]) for each in _labelled(widget)]


def misfits(dialog):
    """The dialog's title if it leaves the screen, and each text that is cut off."""
    dialog.update_idletasks()
    fits = on_screen(dialog) and dialog.winfo_height() + 70 <= dialog.winfo_screenheight()
    cut_off = [str(each["text"]) for each in _labelled(dialog) if _cramped(each)]
    return cut_off if fits else [dialog.title(), *cut_off]


def _cramped(widget):
    *_, width, height = bounds(widget)
    too_large = widget.winfo_reqwidth() > width or widget.winfo_reqheight() > height
    if str(widget["width"]) == "1":  # it asks for no room, so must get all that it wraps to
        too_large |= widget.winfo_pixels(widget["wraplength"] or 0) > width
    return too_large and bool(widget.winfo_manager())  # one that is put away has no room
