"""The Difficulty menu, and its dialog for a custom board."""

import re
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.shell.menus import Entry, Item, Submenu
from sweeper.locale import N_, gettext
from sweeper.locale.figures import figure
from sweeper.model.errors import SweeperError
from sweeper.model.options import (
    MAX_SIDE,
    MIN_SIDE,
    NAMED_SHAPES,
    STANDARD_SHAPES,
    Grade,
    Mode,
    Shape,
    custom_shape,
)

_LEVEL_KEYS = [str(number) for number in range(1, len(STANDARD_SHAPES) + 2)]  # the last is Custom's
_FIELDS = {
    "width": (N_("Width"), MIN_SIDE, MAX_SIDE),
    "height": (N_("Height"), MIN_SIDE, MAX_SIDE),
    "mines": (N_("Mines"), 1, MAX_SIDE**2 - 1),
}


def difficulty_entries(games: Games, dialogs: DialogHost) -> list[Entry]:
    return [*_shape_entries(games, dialogs), None, *_mode_entries(games)]


def _shape_entries(games: Games, dialogs: DialogHost) -> list[Entry]:
    numbers = dict(zip(STANDARD_SHAPES.values(), _LEVEL_KEYS, strict=False))

    def choose(shape: Shape) -> None:
        games.choose(games.level._replace(shape=shape))

    def item(shape: Shape) -> Item:
        return Item(
            labels.shape_details(shape),
            partial(choose, shape),
            numbers.get(shape, ""),
            checked=lambda: games.level.shape == shape,
            radio=True,
        )

    custom = Item(
        gettext("Custom…"),
        lambda: CustomDialog(dialogs, games.level.shape, choose),
        _LEVEL_KEYS[-1],
        checked=lambda: games.level.shape not in NAMED_SHAPES.values(),
        radio=True,
    )
    shapes = sorted(NAMED_SHAPES.values(), key=lambda shape: shape not in numbers)
    return [*map(item, shapes), custom]


def _mode_entries(games: Games) -> list[Entry]:
    """The modes, and the grades. In a mode that has no grades, choosing one chooses No-Guess."""

    def choose(mode: Mode, grade: Grade | None) -> None:
        games.choose(games.level._replace(mode=mode, grade=grade))

    def has_grades() -> bool:
        return games.level.mode.promise.graded

    def mode_item(mode: Mode) -> Item:
        return Item(
            _mode_label(mode),
            lambda: choose(mode, games.level.grade if mode is games.level.mode else None),
            checked=lambda: games.level.mode is mode,
            radio=True,
        )

    def grade_item(grade: Grade | None) -> Item:
        return Item(
            _grade_label(grade),
            lambda: choose(games.level.mode if has_grades() else Mode.NO_GUESS, grade),
            checked=lambda: has_grades() and games.level.grade is grade,
            radio=True,
        )

    grades = Submenu(gettext("Grade"), [grade_item(each) for each in (None, *Grade)])
    return [*map(mode_item, Mode), grades]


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


def _grade_label(grade: Grade | None) -> str:
    match grade:
        case None:
            return gettext("Any grade")
        case Grade.EASY:
            return gettext("Easy: one number at a time")
        case Grade.MEDIUM:
            return gettext("Medium: two numbers together")
        case Grade.HARD:
            return gettext("Hard: groups or the mine count")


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
