"""The Difficulty menu, and its dialogs for a custom board, a grade and a range of 3BV."""

import re
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import Request
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.hard import moments_wanted
from sweeper.gui.board.input.keys import accelerator
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.kit.platform import Platform
from sweeper.gui.shell.menus import Entry, Item
from sweeper.gui.shell.shell import KeyList
from sweeper.locale import N_, gettext, ngettext
from sweeper.locale.figures import figure
from sweeper.model.errors import SweeperError
from sweeper.model.options import (
    MAX_SIDE,
    MIN_SIDE,
    NAMED_SHAPES,
    SPEED_BEGINNER,
    STANDARD_SHAPES,
    Grade,
    Mode,
    Shape,
    custom_shape,
)

_LEVEL_KEYS = {shape: str(number) for number, shape in enumerate(STANDARD_SHAPES.values(), 1)}
_CUSTOM_KEY = str(len(_LEVEL_KEYS) + 1)
_FIELDS = {
    "width": (N_("Width"), MIN_SIDE, MAX_SIDE),
    "height": (N_("Height"), MIN_SIDE, MAX_SIDE),
    "mines": (N_("Mines"), 1, MAX_SIDE**2 - 1),
}


def difficulty_entries(games: Games, dialogs: DialogHost) -> list[Entry]:
    return [
        *_shape_entries(games, dialogs),
        None,
        *_mode_entries(games),
        None,
        *_grade_entries(games, dialogs),
    ]


def difficulty_keys(platform: Platform) -> KeyList:
    """The levels' shortcuts. They have a list of their own, which keeps Help's dialog small."""
    rows = [(labels.shape_details(shape), key) for shape, key in _LEVEL_KEYS.items()]
    rows.append((gettext("Custom"), _CUSTOM_KEY))
    shown = [(name, accelerator(key, platform)) for name, key in rows]
    return KeyList(gettext("Difficulty"), shown)


def _shape_entries(games: Games, dialogs: DialogHost) -> list[Entry]:
    def choose(shape: Shape) -> None:
        games.choose(games.level._replace(shape=shape))

    def item(shape: Shape) -> Item:
        return Item(
            labels.shape_details(shape),
            partial(choose, shape),
            _LEVEL_KEYS.get(shape, ""),
            in_help=False,
            checked=lambda: games.level.shape == shape,
            radio=True,
        )

    custom = Item(
        gettext("Custom…"),
        lambda: CustomDialog(dialogs, games.level.shape, choose),
        _CUSTOM_KEY,
        in_help=False,
        checked=lambda: games.level.shape not in NAMED_SHAPES.values(),
        radio=True,
    )
    shapes = sorted(NAMED_SHAPES.values(), key=lambda shape: shape == SPEED_BEGINNER)
    return [*map(item, shapes), custom]


def _mode_entries(games: Games) -> list[Entry]:
    def choose(mode: Mode) -> None:
        grade = games.level.grade if mode.promise.graded else None
        games.choose(games.level._replace(mode=mode, grade=grade), bbbv=games.usual.bbbv)

    def item(mode: Mode) -> Item:
        return Item(
            _mode_label(mode),
            partial(choose, mode),
            checked=lambda: games.level.mode is mode,
            radio=True,
        )

    return [*map(item, Mode)]


def _grade_entries(games: Games, dialogs: DialogHost) -> list[Entry]:
    def choose(grade: Grade | None, bbbv: BbbvRange | None) -> None:
        games.choose(games.level.with_grade(grade), bbbv=bbbv)

    def is_fiendish() -> bool:
        return games.level.grade is Grade.FIENDISH

    return [
        Item(
            gettext("Fiendish: the hardest logic, and no guess"),
            lambda: choose(None if is_fiendish() else Grade.FIENDISH, games.usual.bbbv),
            checked=is_fiendish,
        ),
        Item(
            gettext("Grade and 3BV…"),
            lambda: GradeDialog(dialogs, games.usual, choose),
            checked=lambda: bool(games.usual.bbbv or (games.level.grade and not is_fiendish())),
        ),
    ]


def _mode_label(mode: Mode) -> str:
    match mode:
        case Mode.OPENING:
            return gettext("Opening: the first click clears an area")
        case Mode.CLASSIC:
            return gettext("Classic: the first click is safe")
        case Mode.NO_GUESS:
            return gettext("No-Guess: logic alone clears the board")
        case Mode.FAIR:
            return gettext("Fair: forced guesses are safe, others lose")


def _grade_words(grade: Grade | None, shape: Shape) -> tuple[str, str]:
    """Give a grade's name, and what it asks of the player."""
    match grade:
        case None:
            # Translators: no grade is chosen.
            return gettext("Any"), gettext("Whatever the mode deals.")
        case Grade.EASY:
            return gettext("Easy"), gettext("One number at a time clears the board.")
        case Grade.MEDIUM:
            return gettext("Medium"), gettext("Somewhere you must compare two numbers.")
        case Grade.HARD:
            return gettext("Hard"), gettext("A hard moment: two numbers will not do.")
        case Grade.FIENDISH:
            count = moments_wanted(shape, grade)
            text = ngettext(
                "At least {count} hard moment.",
                "At least {count} hard moments.",
                count,
            )
            # Translators: the grade above Hard.
            return gettext("Fiendish"), text.format(count=count)


class GradeDialog(Dialog):
    """Asks how hard the logic should be, and for a range of 3BV, which it checks as it is typed."""

    def __init__(
        self,
        host: DialogHost,
        usual: Request,
        choose: Callable[[Grade | None, BbbvRange | None], None],
    ) -> None:
        super().__init__(host, "grade", gettext("Grade and 3BV"))
        self._choose = choose
        self._grade = usual.level.grade
        self.grades: dict[Grade | None, ttk.Radiobutton] = {}
        px = self.theme.px
        heading = gettext("A board that has a grade needs no guess.")
        ttk.Label(self.body, text=heading).grid(columnspan=2, sticky="w", pady=(0, px(8)))
        self.tk.call("set", "::grade", str(self._grade))
        for row, grade in enumerate((None, *Grade), 1):
            name, meaning = _grade_words(grade, usual.level.shape)
            button = self.grades[grade] = ttk.Radiobutton(
                self.body,
                text=name,
                value=str(grade),
                style="View.Choice.Toolbutton",
                takefocus=True,
                command=partial(self._pick, grade),
            )
            button["variable"] = "::grade"
            button.grid(row=row, column=0, sticky="ew", pady=px(2))
            label = ttk.Label(self.body, text=meaning, style="Faint.TLabel", wraplength=px(330))
            label.grid(row=row, column=1, sticky="w", padx=(px(12), 0))
        self.range = self._add_range(str(usual.bbbv or ""))
        self.verdict = ttk.Label(self.body, wraplength=px(420), anchor="nw", width=1)
        self.verdict.grid(columnspan=2, sticky="nsew")
        ttk.Frame(self.body, width=px(420)).grid(columnspan=2)
        self.body.rowconfigure(self.verdict.grid_info()["row"], minsize=px(44))
        self.body.columnconfigure(1, minsize=px(330))
        offers = Offer(gettext("Cancel"), self.close), Offer(gettext("Play"), self._play)
        self.finish(*offers, focus=self.grades[self._grade])
        self.range.configure(validate="key", validatecommand=(self.register(self._check), "%P"))
        self._check(self.range.get())

    def _add_range(self, text: str) -> ttk.Entry:
        px, row = self.theme.px, ttk.Frame(self.body)
        row.grid(columnspan=2, sticky="w", pady=(px(18), px(6)))
        ttk.Label(row, text=gettext("Range of 3BV")).pack(side="left", padx=(0, px(12)))
        entry = ttk.Entry(row, width=11)
        entry.insert(0, text)
        entry.pack(side="left")
        return entry

    def _pick(self, grade: Grade | None) -> None:
        self._grade = grade

    def _check(self, text: str) -> bool:
        """Say what the text means, or what is wrong with it. Tk is told to let it stand."""
        try:
            _range_in(text)
        except SweeperError as error:
            self.verdict.configure(text=str(error), style="Bad.TLabel")
            self.buttons[-1].state(["disabled"])
        else:
            help_text = gettext(
                "Such as 120-135, or empty for any. 3BV is the fewest clicks without flags. "
                "A board chosen by it sets no record."
            )
            self.verdict.configure(text=help_text, style="Faint.TLabel")
            self.buttons[-1].state(["!disabled"])
        return True

    def _play(self) -> None:
        self._choose(self._grade, _range_in(self.range.get()))
        self.close()


def _range_in(text: str) -> BbbvRange | None:
    return BbbvRange.parse(text) if text.strip() else None


class CustomDialog(Dialog):
    """Checks the three numbers as they are typed."""

    def __init__(self, host: DialogHost, shape: Shape, choose: Callable[[Shape], None]) -> None:
        super().__init__(host, "custom", gettext("Custom Board"))
        self._choose = choose
        px = self.theme.px
        self.fields: dict[str, ttk.Spinbox] = {}
        for column, (name, (label, least, most)) in enumerate(_FIELDS.items()):
            gap = (px(12) if column else 0, 0)
            ttk.Label(self.body, text=gettext(label)).grid(
                row=0, column=column, sticky="w", padx=gap
            )
            field = ttk.Spinbox(self.body, from_=least, to=most, width=8)
            field["textvariable"] = f"custom{name}"
            field.set(shape[column])
            field.grid(row=1, column=column, padx=gap, pady=px(4), sticky="ew")
            self.fields[name] = field
        self.body.columnconfigure((0, 1, 2), weight=1)
        self.verdict = ttk.Label(self.body, wraplength=px(350), anchor="nw", width=1)
        self.verdict.grid(row=2, column=0, columnspan=3, sticky="nsew", pady=(px(6), 0))
        self.body.rowconfigure(2, minsize=px(48))
        ttk.Frame(self.body, width=px(360)).grid(row=3, column=0, columnspan=3)
        self._trace = self.register(lambda *details: self._check())
        self._watch_fields("add")
        self.fields["width"].selection_range(0, "end")
        offers = Offer(gettext("Cancel"), self.close), Offer(gettext("Play"), self._play)
        self.finish(*offers, focus=self.fields["width"])
        self._check()

    def destroy(self) -> None:
        self._watch_fields("remove")
        super().destroy()

    def _watch_fields(self, change: str) -> None:
        for name in _FIELDS:
            self.tk.call("trace", change, "variable", f"::custom{name}", "write", self._trace)

    def _shape(self) -> Shape:
        texts = [field.get().strip() for field in self.fields.values()]
        if not all(re.fullmatch(r"-?\d{1,9}", text) for text in texts):
            raise SweeperError(gettext("Type a whole number in each box."))
        return custom_shape(*map(int, texts))

    def _check(self) -> None:
        try:
            shape = self._shape()
        except SweeperError as error:
            self.verdict.configure(text=str(error), style="Bad.TLabel")
            self.buttons[-1].state(["disabled"])
        else:
            text = gettext("{share} of the cells are mines. Beginner has {low}, Expert {high}.")
            low, high = _density(STANDARD_SHAPES["beginner"]), _density(STANDARD_SHAPES["expert"])
            text = text.format(share=_density(shape), low=low, high=high)
            self.verdict.configure(text=text, style="Faint.TLabel")
            self.buttons[-1].state(["!disabled"])

    def _play(self) -> None:
        self._choose(self._shape())
        self.close()


def _density(shape: Shape) -> str:
    return figure(shape.mines / (shape.width * shape.height), ".1%")
