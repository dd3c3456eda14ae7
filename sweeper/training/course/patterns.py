"""The lessons on one number, and on the patterns that two or more numbers make."""

from sweeper.locale import N_
from sweeper.solver.techniques import Technique
from sweeper.training.course.lesson import Lesson
from sweeper.training.course.notation import (
    caption,
    emblem,
    find_safe,
    position,
    whole_board,
    worked,
)
from sweeper.training.exercises.guided import Example
from sweeper.training.exercises.one_move import FindMine

_ONE_NUMBER = Lesson.on(
    Technique.ONE_NUMBER,
    emblem("11S# .1M# .111"),
    Example(
        position(4, "##### ##### 112## ..1## ..111 ....."),
        (
            caption(
                N_(
                    "A number with just enough covered neighbours has a mine under each. "
                    "The boxed 1 touches only one covered cell, so that is a mine."
                ),
                "..... ..... ..... ...M. ..L.. .....",
            ),
            caption(
                N_(
                    "A number that touches all its mines has only safe neighbours left. This "
                    "boxed 1 touches that mine, so the ticked cell is safe. Most moves are one "
                    "of these two."
                ),
                "..... ..... ...S. ..LK. ..... .....",
            ),
        ),
    ),
    FindMine(position(6, "..... ..111 223## ##### ##### #####")),
    find_safe(6, "##### ##### ##### 111## ..12# ...11"),
    find_safe(5, "..... ...11 ...2# ...2# 1233# 1####"),
    whole_board("######* ####S## ####### **#**## ####### ####*##"),
)

_ONE_ONE = Lesson.on(
    Technique.ONE_ONE,
    emblem("##S# 1111 ...."),
    worked(
        5,
        "##1.. ##1.. ##1.. ##221 ##### #####",
        caption(
            N_(
                "The upper boxed 1 has its mine in the outlined cells. The 1 below it touches "
                "both of them, so that is its mine too, and its further cell is safe."
            ),
            ".aL.. .aL.. .S... ..... ..... .....",
            (1, 1),
        ),
    ),
    find_safe(4, "..1### ..1### ..1### 111### ######"),
    find_safe(4, "...... ...... 111111 ###### ######"),
    find_safe(5, "##1... ##1... ##1.11 ##112F ######"),
    whole_board("####### ##S###* ####### #*##*#* ####### #*###*#"),
)

_ONE_TWO = Lesson.on(
    Technique.ONE_TWO,
    emblem("S##M 1122 ...."),
    worked(
        6,
        "##F1. ##31. ##2.. ##1.. ##21. ##F1.",
        caption(
            N_(
                "The boxed 1 and 2 can share only one mine, in the outlined cells. So the 2's "
                "own cell is a mine, and the 1's own cell is safe."
            ),
            "..... .M... .aL.. .aL.. .S... .....",
            (1, 1),
        ),
    ),
    find_safe(6, "###F1. ###32. 122F1. ..1121 ....1F"),
    find_safe(7, "..1## ..2## .12## .1F## .24## .1F##"),
    find_safe(9, "####### ####### #11112# #1...1# #32122# #######"),
    whole_board("#*##### *###### ##S#*## ####### ####**# ###*###"),
)

_ONE_TWO_ONE = Lesson.on(
    Technique.ONE_TWO_ONE,
    emblem("MSMS 1211 ...."),
    worked(
        5,
        "###### ###### ###### 112121 ......",
        caption(
            N_(
                "When 1-2-1 lies along a wall of covered cells, the mines face the two 1s. "
                "The cell that faces the 2 is safe, and so are the cells beyond the ends."
            ),
            "...... ...... SMSMS. .LLL.. ......",
        ),
    ),
    find_safe(5, "##1.. ##1.. ##2.. ##1.. ##2.. ##1.."),
    find_safe(8, "###1. ###2. ###1. ###2. ###1. ###1."),
    find_safe(4, "...... 11.... F21211 ###### ######"),
    whole_board("*###### #*##*#* ####### *####S# ####### *##*#*#"),
)

_ONE_TWO_TWO_ONE = Lesson.on(
    Technique.ONE_TWO_TWO_ONE,
    emblem("SMMS 1221 ...."),
    worked(
        4,
        "...... ...... 122111 ###### ######",
        caption(
            N_(
                "When 1-2-2-1 lies along a wall of covered cells, the mines face the two 2s. "
                "Every other cell that touches the 1s is safe."
            ),
            "...... ...... LLLL.. SMMSS. ......",
        ),
    ),
    find_safe(5, "..1## ..2## ..2## ..1## .12## .1F##"),
    find_safe(8, "###### ###### F21221 11.... ......"),
    find_safe(4, "..1## ..1## ..1## ..2## ..2## ..1##"),
    whole_board("*###### ###*### ###*### *####S# *###### ###*###"),
)

_REDUCED = Lesson.on(
    Technique.REDUCED,
    emblem("##S# 112F ..11"),
    worked(
        5,
        "..1### .12### .1F### .12### ..1###",
        caption(
            N_("The boxed 2 touches a flag, so it needs only one more mine."),
            "...... ..L... ..K... ...... ......",
        ),
        caption(
            N_(
                "Take the known mine off, and the 2 acts as a 1. With the 1 above it, that is "
                "the 1-1 pattern. So the patterns that you know turn up among bigger numbers."
            ),
            "..L... ..1... ..K... ...... ......",
        ),
    ),
    find_safe(6, "..1F1 ..111 .111. 12F21 ##### #####"),
    find_safe(8, ".2F### .3F### .2F### .12### ..1###"),
    find_safe(6, "##### ##### 123## .1F21 .111. ....."),
    whole_board("####### ##S#### ####*** #*###*# ##*#### #######"),
)

LESSONS = (_ONE_NUMBER, _ONE_ONE, _ONE_TWO, _ONE_TWO_ONE, _ONE_TWO_TWO_ONE, _REDUCED)
