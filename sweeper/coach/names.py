"""What players call the techniques."""

from sweeper.locale import N_, gettext
from sweeper.solver.techniques import Technique

_NAMES = {
    Technique.ONE_NUMBER: N_("One number"),
    Technique.ONE_ONE: N_("The 1-1 pattern"),
    Technique.ONE_TWO: N_("The 1-2 pattern"),
    Technique.ONE_TWO_ONE: N_("The 1-2-1 pattern"),
    Technique.ONE_TWO_TWO_ONE: N_("The 1-2-2-1 pattern"),
    Technique.REDUCED: N_("Reduced numbers"),
    Technique.TWO_NUMBERS: N_("Two numbers"),
    Technique.GROUPS: N_("Groups"),
    Technique.MINE_COUNT: N_("The mine count"),
    Technique.WHAT_IF: N_("What if"),
}


def technique_name(technique: Technique) -> str:
    """The technique's name, as a heading. In a sentence, other languages would inflect it."""
    return gettext(_NAMES[technique])
