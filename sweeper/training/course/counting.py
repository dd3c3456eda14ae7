"""The lessons on reasoning that has no fixed pattern."""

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

_TWO_NUMBERS = Lesson.on(
    Technique.TWO_NUMBERS,
    emblem("211S #2## F211"),
    worked(
        5,
        "#211# ##2## 2F211 221.. F1... 11...",
        caption(
            N_(
                "Any two numbers that share covered cells can be compared, like the boxed ones. "
                "Ask how many mines the outlined cells hold, and what that leaves for the others."
            ),
            "...L. ...aa ...L. ..... ..... .....",
            (1, 1),
        ),
    ),
    find_safe(7, ".1#F1. 12#21. ###1.. ###221 ######"),
    find_safe(9, ".1F3# .12## ..1## 1112# F23## #####"),
    whole_board("####*** ######* ##*#### ####S## #*####* ###*##*"),
)

_GROUPS = Lesson.on(
    Technique.GROUPS,
    emblem("##21 ##21 #S##"),
    worked(
        8,
        "111.. 2F211 F33F1 3##21 ###21 #####",
        caption(
            N_(
                "You can know how many mines a group holds without knowing where. Each outlined "
                "group holds one. The boxed 2 touches both, so its last cell is safe."
            ),
            "..... ..... ..... ..a.. ..aL. ..Sbb",
            (1, 1),
            (1, 1),
        ),
    ),
    find_safe(4, "1##1.. #2#1.. #211.. #2#1.. ###1.."),
    Example(
        position(6, "##F1. ##31. ##2.. ##1.. ##21. ##F1."),
        (
            caption(
                N_(
                    "Often you know only a limit. The boxed 1 touches three covered cells, "
                    "so the outlined two hold at most one mine. The sign for that is ≤."
                ),
                "..... ..... .a... .aL.. ..... .....",
                (0, 1),
            ),
            caption(
                N_(
                    "The boxed 2 needs two mines in three cells. Its third cell can hold only "
                    "one, so the outlined two hold at least one. The sign for that is ≥."
                ),
                "..... ..... .aL.. .a... ..... .....",
                (1, 2),
            ),
        ),
    ),
    worked(
        11,
        "..1#2#2 .12#### 12F3#3# 1F34#31 112F#4# ..12###",
        caption(
            N_(
                "Limits add up too. One outlined group holds exactly one mine, and the other at "
                "least one. That is enough for the boxed 2, so its last cell is safe."
            ),
            "...aLb. ...aSb. ....... ....... ....... .......",
            (1, 1),
            (1, 2),
        ),
    ),
    find_safe(13, "1##### ###### ###### 12#### .2##4F 12#FF2 ###321"),
    find_safe(10, "#3#### ##222# 3##1## F31111 F2.... 11.122 ...1FF"),
    whole_board("####### ##S#### ####*#* #*###*# ####### *#**###"),
)

_MINE_COUNT = Lesson.on(
    Technique.MINE_COUNT,
    emblem("#FSS 33## 2F21"),
    worked(
        6,
        "##F## 133## 12F21 1F21. 222.. 1F1..",
        caption(
            N_(
                "The counter above the board says that two mines are not flagged yet. Each "
                "outlined group needs one. That uses up both, so every other cell is safe."
            ),
            "aa.SS ...bb ..... ..... ..... .....",
            (1, 1),
            (1, 1),
        ),
    ),
    find_safe(8, "..1F1. 11111. F22121 3F3F3F ######"),
    find_safe(8, "F2.1F F2.11 23321 2FFF1 ###31 ###1."),
    whole_board("####**# *###### ####### ###S#*# #*##### ####*##"),
)

_WHAT_IF = Lesson.on(
    Technique.WHAT_IF,
    emblem("#### #D#3 2#21"),
    worked(
        11,
        "F421... FFF21.. 3#4F1.. 2#31111 3F3112F #######",
        caption(
            N_(
                "When nothing else works, pretend. Suppose that the diamond is a mine, and follow "
                "what that forces. If something breaks, such as the mine count, the cell is safe."
            ),
            "....... ....... .D..... ....... ....... .......",
        ),
    ),
    find_safe(9, "..112F .12F32 .2F4## 13F### ##3### ###### ##112#"),
    find_safe(13, ".1FF1.. .122222 12322FF 2FFF34# F5##### #####2#"),
    whole_board("####*## ####### ##*###* *###### ##S##** #######"),
)

LESSONS = (_TWO_NUMBERS, _GROUPS, _MINE_COUNT, _WHAT_IF)
