"""EVF's numbers. The other replay formats are read into its event codes and modes."""

from enum import IntEnum


class Code(IntEnum):
    """What an event is."""

    END = 0
    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8
    SECOND_DOWN = 9
    LEFT_CHANGES = 10
    RIGHT_CHANGES = 11
    MIDDLE_CHANGES = 12
    SHIFT_LEFT_DOWN = 13  # only AVF and RAWVF have it
    SWITCH_QUESTION_MARKS = 14  # only RAWVF has it
    GAP = 255


WON, OFFICIAL, FAIR, NO_FLAGS, CONVERTED = 0x80, 0x40, 0x20, 0x10, 0x08
NO_QUESTION_MARKS = 0x80

STANDARD, KNOWN_BOARD, CHEAT, DENSITY, OPENING, NO_GUESS, STRONG_NO_GUESS, WEAK_NO_GUESS = range(8)
RECURSIVE_MODES = range(11, 17)
NO_RULES = 0xFFFF
# Ends the program's name in a game of Fair mode, since the mode's field may be taken by
# KNOWN_BOARD or CHEAT, and other programs' WEAK_NO_GUESS has other rules.
FAIR_MODE_TAG = " (Fair mode)"
