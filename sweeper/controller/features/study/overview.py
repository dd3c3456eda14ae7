"""Words what the player should know or do next about an edited position, with its marks."""

from sweeper.coach.hints import flag_pages
from sweeper.coach.pages import Mark, Page
from sweeper.controller.features.study.editor import Editor
from sweeper.locale import gettext, join_sentences, ngettext


def describe_board(editor: Editor) -> str:
    """The size and the mines, and how far they are known."""
    position = editor.position
    width, height, mines = position.shape
    if position.cut:
        text = gettext("Part of a board, {width}x{height}")
    elif position.assumed_total:
        text = ngettext(
            "{width}x{height}, {mines} mine assumed",
            "{width}x{height}, {mines} mines assumed",
            mines,
        )
    elif position.total is None:
        text = gettext("{width}x{height}, mines unknown")
    else:
        text = ngettext("{width}x{height}, {mines} mine", "{width}x{height}, {mines} mines", mines)
    return text.format(width=width, height=height, mines=mines)


def overview(editor: Editor) -> Page:
    """The page that stands while no hint is open. It speaks of the most pressing thing only."""
    faults = editor.faults
    doubts = dict.fromkeys(editor.doubtful, Mark.DOUBTFUL)
    if editor.progress is not None:
        return Page(gettext("Reading the picture…"))
    if editor.notice:
        return _page(editor.notice, {}, doubts)
    if editor.look_alikes:
        count = len(editor.look_alikes.cells)
        text = ngettext(
            "{count} circled cell looks the same in the picture. Change it too?",
            "{count} circled cells look the same in the picture. Change them too?",
            count,
        )
        circles = dict.fromkeys(editor.look_alikes.cells, Mark.CLICKED)
        return Page(text.format(count=count), circles, spotlight=False)
    if faults.clash:
        text = ngettext(
            "No layout fits the crossed-out number. Correct it, or a cell beside it.",
            "No layout fits the crossed-out numbers. Correct one, or a cell beside them.",
            len(faults.clash),
        )
        return _page(text, dict.fromkeys(faults.clash, Mark.BROKEN), doubts)
    if faults.wrong_total:
        text = gettext("No layout fits the numbers with a mine total of {total}; check the total.")
        return _page(text.format(total=editor.position.total), {}, doubts)
    question = total_question(editor)
    if editor.editing and editor.to_open:
        text = gettext(
            "Open a circled cell in your game. Then type its number here, or paste a new picture."
        )
        return _page(
            join_sentences(text, question), dict.fromkeys(editor.to_open, Mark.CLICKED), {}
        )
    if faults.overflagged and (pages := flag_pages(editor.field.position(), None)):
        return _page(join_sentences(pages[0].text, question), dict(pages[0].marks), doubts)
    flags = dict.fromkeys(faults.wrong_flags, Mark.WRONG)
    wrong = ngettext("The crossed flag is wrong.", "The crossed flags are wrong.", len(flags))
    note = editor.hints.odds_note or ("" if question and not doubts else _instruction(editor))
    return _page(join_sentences(wrong if flags else "", note, question), flags, doubts)


def total_question(editor: Editor) -> str:
    """Ask whether the assumed total is right, if that would settle a cell. Otherwise empty."""
    mines = editor.position.assumed_total
    if not (mines and editor.faults.needs_total) or editor.notice:
        return ""
    return ngettext(
        "Does this board have {count} mine? If so, more cells are certain.",
        "Does this board have {count} mines? If so, more cells are certain.",
        mines,
    ).format(count=mines)


def _instruction(editor: Editor) -> str:
    if not editor.editing:
        return gettext("Click a covered cell to ask about it.")
    if editor.doubtful:
        text = ngettext(
            "Check the {count} cell with a question mark against the picture.",
            "Check the {count} cells with a question mark against the picture.",
            len(editor.doubtful),
        ).format(count=len(editor.doubtful))
    elif editor.screenshot:
        text = gettext("Does the board match your picture?")
    else:
        text = ""
    how = gettext("To change a cell, click it and pick a tile, or type its number.")
    return join_sentences(text, how)


def _page(text: str, marks: dict[int, Mark], doubts: dict[int, Mark]) -> Page:
    return Page(text, doubts | marks, min(marks, default=None), spotlight=False)
