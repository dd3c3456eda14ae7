"""What every page of a proof has in common: its numbers, and the cells known around them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from sweeper.coach.pages import NO_GROUP, Group, Mark, Page, group_letter
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.tiles import FLAG
from sweeper.solver.proofs.steps import TOTAL, Bound, Notes
from sweeper.solver.proofs.tallies import MOST_GROUPS
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique

MOST_WORDS = 35
_MOST_TERMS = 8  # a longer sum is given by its result
_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uff60]")  # with its punctuation


def fits(*sentences: str) -> bool:
    return sum(map(word_count, sentences)) <= MOST_WORDS


def word_count(sentence: str) -> float:
    """The length of a text in words. Chinese has no spaces, and about two characters to a word."""
    spaced, characters = _CHINESE.subn(" ", sentence)
    return len(spaced.split()) + characters / 2


def fitted(page: Page, *sentences: str) -> list[Page]:
    """The page with these sentences, carried over to a second one if they are too long."""
    texts = [""]
    for sentence in sentences:
        if not fits(texts[-1], sentence):
            texts.append("")
        texts[-1] = join_sentences(texts[-1], sentence)
    return [replace(page, text=text) for text in texts if text]


def found(mines: Iterable[int], safe: Iterable[int]) -> dict[int, Mark]:
    return dict.fromkeys(mines, Mark.MINE) | dict.fromkeys(safe, Mark.SAFE)


def written_sum(terms: Sequence[int]) -> str:
    """Such as "2 + 1 = 3"."""
    if 1 < len(terms) <= _MOST_TERMS:
        return f"{' + '.join(map(str, terms))} = {sum(terms)}"
    return str(sum(terms))


class Letters:
    """Names the groups of one proof, so that a letter means the same cells on every page."""

    def __init__(self) -> None:
        self._named: list[frozenset[int]] = []  # in the order of the alphabet

    def make_room(self, groups: int) -> None:
        """Begin again at A if so many more groups would use up the alphabet."""
        if len(self._named) + groups > MOST_GROUPS:
            self._named.clear()

    def of(self, cells: frozenset[int]) -> str:
        """The letter of these cells, or "" once none is left. The first to be asked for is A."""
        if cells not in self._named and len(self._named) < MOST_GROUPS:
            self._named.append(cells)
        return group_letter(self._named.index(cells)) if cells in self._named else ""

    def draw(self, spoken: Sequence[Bound], waiting: Sequence[Bound] = ()) -> tuple[Group, ...]:
        """A page's groups: each with a letter in that letter's place, and the others after them."""
        groups = [
            Group(*bound, lettered=bool(self.of(bound.cells)), waiting=bound not in spoken)
            for bound in (*spoken, *waiting)
        ]
        places = {self._named.index(group.cells): group for group in groups if group.lettered}
        lettered = (places.get(at, NO_GROUP) for at in range(max(places, default=-1) + 1))
        return (*lettered, *(group for group in groups if not group.lettered))


class Sketch:
    """Draws clues as they stand in some notes, and says what they need."""

    def __init__(
        self, notes: Notes, technique: Technique | None, letters: Letters | None = None
    ) -> None:
        self.letters = letters or Letters()
        self.notes = notes
        self.technique = technique
        self._tiles = notes.position.tiles

    def page(
        self,
        clues: Collection[Clue],
        news: Mapping[int, Mark] | None = None,
        groups: Sequence[Bound] = (),
        waiting: Sequence[Bound] = (),
    ) -> Page:
        """A page with no text yet. `news` are the marks that it adds. The `waiting` groups are for
        later pages, and stay in view where they are not in the way."""
        numbers = [clue for clue in clues if clue.cell != TOTAL]
        boxes = {clue.cell: Mark.LOOK for clue in numbers}
        page = Page(
            "",
            marks={**self._known_around(clues), **boxes, **(news or {})},
            focus=min(news or boxes or (groups[-1].cells if groups else ()), default=None),
            groups=self.letters.draw(groups),
            reduced={cell: need for cell, _, need in numbers if 0 < need < self._tiles[cell]},
            technique=self.technique,
        )
        for total in (clue for clue in clues if clue.cell == TOTAL):
            mines = frozenset(cell for cell, mine in self.notes.known.items() if mine)
            page = replace(
                page,
                earlier_mines=mines.difference(page.marks),
                also_lit=total.covered,
                mines_left=total.need,
            )
        taken, kept = set(page.lit(self.notes.grid)), []
        for bound in waiting:
            if taken.isdisjoint(bound.cells):
                kept.append(bound)
                taken |= bound.cells
        return replace(page, groups=self.letters.draw(groups, kept))

    def needs(self, clues: Sequence[Clue]) -> str:
        """How many mines some clues that share no cell are still short of, and why."""
        clue = clues[0]
        if len(clues) > 1:
            reduced = any(need < self._tiles[cell] for cell, _, need in clues)
            # Translators: {mines} is a number of mines, or a sum such as "2 + 1 = 3".
            text = gettext(
                "The boxed numbers share no covered cell, so together they need {mines}."
            )
            return join_sentences(
                gettext("A tag shows what a number still needs.") if reduced else "",
                text.format(mines=written_sum([each.need for each in sorted(clues)])),
            )
        if clue.cell == TOTAL or clue.need == self._tiles[clue.cell]:
            return self.needs_in_short(clues)
        number, around = self._tiles[clue.cell], self._known_around(clues)
        if all(self._tiles[cell] == FLAG for cell in around if around[cell] is Mark.KNOWN):
            text = ngettext(
                # Translators: {count} is a number of mines.
                "The boxed {number} has {known} correct flag, so it needs {count} more.",
                "The boxed {number} has {known} correct flags, so it needs {count} more.",
                number - clue.need,
            )
        else:
            text = ngettext(
                # Translators: a known mine is one that has been proven. It is drawn on the board.
                "The boxed {number} has {known} known mine, so it needs {count} more.",
                "The boxed {number} has {known} known mines, so it needs {count} more.",
                number - clue.need,
            )
        return text.format(number=number, known=number - clue.need, count=clue.need)

    def needs_in_short(self, clues: Sequence[Clue]) -> str:
        """The same without the reason, for a page after the one that gave it."""
        cell, need = clues[0].cell, sum(clue.need for clue in clues)
        if len(clues) > 1:
            # Translators: {count} is a number of mines.
            text = gettext("Together, the boxed numbers need {count}.")
            return text.format(count=need)
        if cell == TOTAL:
            text = ngettext("{count} mine is left.", "{count} mines are left.", need)
            return text.format(count=need)
        if need < self._tiles[cell]:
            # Translators: {count} is a number of mines.
            text = gettext("The boxed {number} needs {count} more.")
        else:
            text = ngettext(
                "The boxed {number} needs {number} mine.",
                "The boxed {number} needs {number} mines.",
                need,
            )
        return text.format(number=self._tiles[cell], count=need)

    def aside(self, clues: Collection[Clue]) -> str:
        """Explains the cells around the clues that are not what they seem."""
        cleared = Mark.SAFE in self._known_around(clues).values()
        return join_sentences(
            gettext("Ticks mark cells already proven safe.") if cleared else "",
            self.doubted_flags(clues),
        )

    def doubted_flags(self, clues: Collection[Clue]) -> str:
        if any(self._tiles[cell] == FLAG for clue in clues for cell in clue.covered):
            return gettext("An unproven flag does not count.")
        return ""

    def _known_around(self, clues: Collection[Clue]) -> dict[int, Mark]:
        """Marks for the decided cells that the clues touch, but not for all the board's mines."""
        known = self.notes.known
        return {
            cell: Mark.KNOWN if known[cell] else Mark.SAFE
            for clue in clues
            for cell in self.notes.covered_around(clue.cell)
            if cell in known
            and cell not in clue.covered
            and not (known[cell] and clue.cell == TOTAL)
        }


def so_safe(page: Page) -> str:
    if ticks(page) == 1:
        return gettext("So the ticked cell is safe.")
    return gettext("So the ticked cells are safe.")


def ticks(page: Page) -> int:
    return list(page.marks.values()).count(Mark.SAFE)
