"""The lessons on choices that no proof settles: which guess to make, and whether to flag."""

from sweeper.locale import N_
from sweeper.training.course.lesson import Lesson
from sweeper.training.course.notation import caption, cells, emblem, position, whole_board
from sweeper.training.exercises.flags import FlagOrClick, chord_marks
from sweeper.training.exercises.guided import Caption, Example
from sweeper.training.exercises.one_move import WALLED_IN, FiftyFifty, SafestGuess
from sweeper.training.exercises.whole_board import ChordBoard

SAFEST_GUESS, FIFTY_FIFTY, FLAG_PAYS = "safest-guess", "fifty-fifty", "flag-pays"


def _safest(mines: int, picture: str) -> SafestGuess:
    return SafestGuess(position(mines, picture), cells(picture, "o"))


def _fifty_fifty(mines: int, picture: str) -> FiftyFifty:
    return FiftyFifty(position(mines, picture), cells(picture, "o"))


def _flag_or_click(mines: int, picture: str, row: int, column: int) -> FlagOrClick:
    start = position(mines, picture)
    return FlagOrClick(start, start.grid.cell(row - 1, column - 1))


def _chord_example(text: str, choice: FlagOrClick) -> Example:
    return Example(choice.position, (Caption(text, chord_marks(choice.position, choice.number)),))


_SAFEST_GUESS = Lesson(
    SAFEST_GUESS,
    emblem("#G## #1## ###1"),
    (
        # No two numbers share a cell, so plain counting gives each chance exactly.
        Example(
            position(8, "###### ###### 1##### ###### #####1"),
            (
                caption(
                    N_(
                        "Sometimes no cell is certain, and you must guess. Compare the risks. "
                        "The boxed 1 has its mine in three cells, so each is a risk of 1 in 3."
                    ),
                    "...... ...... ...... ....aa ....aL",
                    (1, 1),
                ),
                caption(
                    N_(
                        "This boxed 1 has its mine in five cells, so each is a risk of 1 in 5. "
                        "More cells for one mine make a safer guess."
                    ),
                    "...... aa.... La.... aa.... ......",
                    (1, 1),
                ),
            ),
        ),
        _safest(9, "1##### #####2 ###### #ooo## #o1o##"),
        _safest(13, "1###### ###ooo# ###o2o# ###ooo# #2#####"),
        whole_board("**###*# #*##### *####S# #**#### **##*## #######"),
    ),
    N_("The safest guess"),
)

_FIFTY_FIFTY = Lesson(
    FIFTY_FIFTY,
    emblem("1GF# 1GF# 12F#"),
    (
        Example(
            position(10, "..1##### .13##### .1FFF### .125F### ...2F###"),
            (
                caption(WALLED_IN, "...a.... ...a.... ..KKK... ........ ........", (1, 1)),
                caption(
                    N_(
                        "You must guess there in the end, so guess now, on either target. "
                        "It saves time, and may reveal a useful number."
                    ),
                    "...G.... ...G.... ........ ........ ........",
                ),
            ),
        ),
        _fifty_fifty(9, "####1... ####3321 ###2FFF1 #####o31 #####o1."),
        _fifty_fifty(10, ".111. 13F2. ooF3. ##F42 ##3FF ##### ##### #####"),
        whole_board("####### #####*# ####### #####S# ##**### #***###"),
    ),
    N_("A 50/50 that cannot wait"),
)

_FLAG_PAYS = Lesson(
    FLAG_PAYS,
    emblem("1FS# 11S# SSS#"),
    (
        _chord_example(
            N_(
                "A flag costs a click, and so does a chord. One flag and a chord on the boxed "
                "number are two clicks, and open three ticked cells. So this flag pays."
            ),
            _flag_or_click(9, "#####1. #####1. ####31. ####1.. ####11. #####1.", 5, 5),
        ),
        _chord_example(
            N_(
                "Here two flags and a chord would be three clicks, for just two ticked cells. "
                "Flag only when the cells outnumber the flags plus one."
            ),
            _flag_or_click(9, "#####1. #####1. ####21. ####2.. ####2.. ####2..", 3, 5),
        ),
        _flag_or_click(9, "####1.. #3221.. #2..... #311122 #2##1## #####3#", 5, 5),
        _flag_or_click(9, "##1.... ##31... ###211. #####1. #####2. #####1.", 3, 5),
        _flag_or_click(9, "####### ####2## ####222 ###11.. ###1... ###1...", 2, 5),
        whole_board("*#####* ###*### S###### #####*# *###### #*###*#", ChordBoard),
    ),
    N_("When a flag pays"),
    has_drills=True,
)

LESSONS = (_SAFEST_GUESS, _FIFTY_FIFTY, _FLAG_PAYS)
