"""What a page says and draws, held against every layout that fits its position."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby, pairwise
from string import ascii_uppercase

import pytest

from sweeper.coach.hints import hint_pages, start_pages, why_pages
from sweeper.coach.pages import GREY, HUES, Mark, Page, group_letter
from sweeper.coach.reasoning.proofs import step_pages
from sweeper.coach.reasoning.sketch import Letters, fitted
from sweeper.console.pages import draw_page
from sweeper.dealing.dealer import SeededDealer
from sweeper.formats.files import read_document
from sweeper.model.game import Game
from sweeper.model.options import Mode
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.hints import first_click
from sweeper.solver.odds import Solver, percent
from sweeper.solver.proofs.patterns import pair_step
from sweeper.solver.proofs.steps import Notes
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from tests.solver.positions import solved_positions
from tests.support import EXPERT, FIXTURES, position

WORDS = {
    Mark.LOOK: r"boxed|(each|both|the) [12]s?\b",
    Mark.SAFE: "tick",
    Mark.SPARE: "striped",
    Mark.CLICKED: "circled",
    Mark.GUESS: "target",
    Mark.BROKEN: "crossed-out",
}
EXPERT_SEEDS = (*range(10), 16, 23, 89, 117)  # the last four have what-ifs, rings and overlaps


def hard_position(name):
    return read_document(str(FIXTURES / "hints" / f"{name}.mine"))


@cache
def explanations():
    """The hint for each position, and the answer for a few of its cells."""
    found = []
    for index, (seen, layouts) in enumerate(solved_positions()):
        solver, covered = Solver(), [at for at, tile in enumerate(seen.tiles) if tile >= COVERED]
        found.append((seen, layouts, hint_pages(seen, solver)))
        found += [(seen, layouts, why_pages(seen, at, solver)) for at in covered[index % 7 :: 7]]
    return found


def stuck_on_expert(seed):
    """Each position of one game in which single numbers open nothing. A guess never loses."""
    game, solver = Game(SeededDealer(EXPERT, Mode.OPENING, seed)), Solver()
    game.open(first_click(EXPERT, Mode.OPENING))
    while not game.over:
        seen = game.position()
        if not (safe := (plain := read_position(seen)).safe):
            for mine in plain.mines if seed % 2 else ():
                seen = seen._replace(
                    tiles=seen.tiles[:mine] + bytes([FLAG]) + seen.tiles[mine + 1 :]
                )
            yield seen
            odds = solver.odds(seen)
            clear = (cell for cell in sorted(plain.unknown) if not game.deal.layout.mined[cell])
            safe = odds.safe or [min(clear, key=odds.chance)]
        for cell in safe:
            game.open(cell)


@cache
def real_hints():
    real = [read_document(str(path)) for path in sorted((FIXTURES / "hints").iterdir())]
    real += [seen for seed in EXPERT_SEEDS for seen in stuck_on_expert(seed)]
    ring = position("HHHHHHHH 12HH22HH H1111HHH H1001HHH H1111HHH HHHHHHHH HHHHHHHH", 11)
    return [(seen, None, hint_pages(seen, Solver())) for seen in (*real, ring)]


def readings():
    return [(seen, pages) for seen, _, pages in (*explanations(), *real_hints())]


@cache
def drawings():
    """Each page, with the words of all its neighbours that have the same drawing."""
    return [
        (seen, replace(drawing, text=" ".join(page.text for page in run)))
        for seen, pages in readings()
        for drawing, run in groupby(pages, lambda page: replace(page, text=""))
    ]


def drawn_groups(page):
    return [group for group in page.groups if group.cells]


def lettered(page):
    places = enumerate(page.groups)
    return {group_letter(at): group for at, group in places if group.cells and group.lettered}


def test_the_sample_holds_every_technique():
    assert {page.technique for _, page in drawings()} >= set(Technique)


def test_all_that_is_drawn_holds_in_every_layout():
    for seen, layouts, pages in explanations():
        for page in pages:
            safe = {cell for cell, mark in page.marks.items() if mark is Mark.SAFE}
            assert all(page.mines <= layout and not safe & layout for layout in layouts)
            supposed = page.text.startswith("Way") or page.technique is Technique.WHAT_IF
            for group in () if supposed else page.groups:
                least, most = {"≥": (1, 0), "≤": (0, 1)}.get(group.badge[0], (1, 1))
                held, badge = {len(group.cells & each) for each in layouts}, group.badge.strip("≥≤")
                assert not least or min(held) >= int(badge), page.text
                assert not most or max(held) <= int(badge), page.text
            for cell, need in page.reduced.items():
                drawn = len(page.mines.intersection(page.marks, seen.grid.neighbours(cell)))
                assert need < seen.tiles[cell] <= need + drawn


def test_a_page_is_short_and_whole():
    for _, pages in readings():
        for page in pages:
            assert len(page.text.split()) <= 35
            assert page.text.endswith((".", "?"))
            assert "{" not in page.text


def test_what_the_words_name_is_drawn():
    for seen, page in drawings():
        marks = {*page.marks.values(), *([Mark.CLICKED] if page.asked is not None else [])}
        for mark, words in WORDS.items():
            assert mark in marks or not re.search(words, page.text, re.I), page.text
        assert set(re.findall(r"(?<=[a-z,] )[A-Z]\b", page.text)) <= lettered(page).keys()
        assert drawn_groups(page) or "outlined" not in page.text
        for word, mark in (("boxed", Mark.LOOK), ("crossed-out", Mark.BROKEN)):
            figures = {page.reduced.get(at, seen.tiles[at]) for at in page.marks}
            figures |= {seen.tiles[at] for at, drawn in page.marks.items() if drawn is mark}
            assert set(map(int, re.findall(word + r" (\d)", page.text))) <= figures


def test_a_mark_appears_on_the_page_that_speaks_of_it():
    for _, pages in readings():
        old = set()
        for _, run in groupby(pages, lambda page: replace(page, text="")):
            run = list(run)
            page, text = run[0], " ".join(each.text for each in run)
            for _, mark in set(page.marks.items()) - old:
                if mark in WORDS and page.technique is not Technique.WHAT_IF:
                    assert re.search(WORDS[mark], text, re.I), text
            for at, group in enumerate(page.groups):
                if group.cells and group.cells not in old:
                    assert re.search(rf"\b{group_letter(at)}\b|outlined", text), text
            old |= {*page.marks.items(), *(group.cells for group in page.groups)}


def test_a_group_that_the_words_have_left_is_outside_the_spotlight():
    waiting = 0
    for seen, page in drawings():
        for letter, group in lettered(page).items():
            if group.waiting:
                assert page.lit(seen.grid).isdisjoint(group.cells)
                assert not re.search(rf"(?<=[a-z,] ){letter}\b", page.text)
                waiting += 1
    assert waiting > 50


def test_no_cell_carries_two_badges():
    for _, page in drawings():
        groups = drawn_groups(page)
        assert all(first.cells.isdisjoint(other.cells) for first, other in combinations(groups, 2))
        assert all(group.home in group.cells.difference(page.marks) for group in groups)


def test_no_group_only_states_its_own_size():
    for _, page in drawings():
        for group in drawn_groups(page):
            assert group.fewest or group.most < len(group.cells), page.text


def test_a_letter_keeps_its_cells():
    for _, pages in proofs():
        named = {(name, group.cells) for page in pages for name, group in lettered(page).items()}
        assert len(named) == len(dict(named)) == len({cells for _, cells in named})


def test_every_group_of_a_count_has_a_letter():
    for _, pages in proofs():
        for page in pages:
            assert page.technique is Technique.WHAT_IF or all(each.lettered for each in page.groups)


def test_a_number_is_said_to_touch_a_whole_group_only_if_it_does():
    said = [
        (seen, page)
        for seen, page in drawings()
        if re.search("[A-Z] [a-z ]*gives? it|touches every", page.text)
    ]
    assert said
    for seen, page in said:
        around = set(seen.grid.neighbours(*page.numbers))
        assert all(group.waiting or group.cells <= around for group in page.groups)


def test_the_words_agree_with_the_badges():
    claim = r"(exactly|at least|at most|only) (?:[\d +]+= )?(\d+)"
    between = r"(?:[a-z]+| |\. Together|,|:){1,16}?"
    checked = 0
    for _, page in drawings():
        groups, text = lettered(page), page.text
        said = re.findall(rf"(?:Groups?|marked) ((?:[A-Z]\b(?:, | and )?)+){between}{claim}", text)
        said += [(name, *rest) for *rest, name in re.findall(claim + r" for .{10}marked (.)", text)]
        claims = [
            ([groups[at] for at in re.findall("[A-Z]", names)], *rest) for names, *rest in said
        ]
        for words in (rf"outlined cells hold {claim}", f"as just counted, hold {claim}"):
            claims += [(page.groups, *rest) for rest in re.findall(words, text)]
        for named, kind, count in claims:
            fewest, most = sum(each.fewest for each in named), sum(each.most for each in named)
            assert kind in ("at most", "only") or fewest == int(count), text
            assert kind == "at least" or most == int(count), text
            checked += 1
    assert checked > 1000


def test_a_long_mine_count_keeps_a_running_total():
    counted = 0
    for _, pages in proofs():
        totals = re.findall(r"so far: (\d+) of", " ".join(page.text for page in pages))
        final = re.findall(r"as just counted, hold \D+(\d+)", " ".join(page.text for page in pages))
        if len(final) == 1:
            assert totals[-1] == final[0] and len(set(totals)) == len(totals)
            counted += 1
    assert counted


def test_the_counter_agrees_with_the_words_and_with_the_mines_drawn():
    checked = 0
    for seen, page in drawings():
        for left in re.findall(r"(\d+) (?:mines? (?:is|are) )?left\b", page.text):
            drawn = [mark in (Mark.KNOWN, Mark.SUPPOSED_MINE) for mark in page.all_marks.values()]
            assert page.mines_left == int(left) == seen.shape.mines - sum(drawn), page.text
            checked += 1
    assert checked > 50


def test_plain_mines_stay_out_of_the_spotlight():
    seen = hard_position("count-5")
    last = hint_pages(seen, Solver())[-1]
    assert (len(last.mines), last.mines_left) == (94, 5)
    assert last.mines.isdisjoint(last.lit(seen.grid))


def proofs():
    """The pages that argue, without those that lead in or out."""
    for seen, pages in readings():
        yield seen, [page for page in pages if page.technique and "remove it" not in page.text][1:]


def test_a_badge_keeps_its_cell_and_its_hue_until_it_turns_grey():
    for _, pages in proofs():
        groups = [group for page in pages for group in drawn_groups(page)]
        homes = {(group.cells, group.home) for group in groups}
        hues = {(group.cells, group.hue) for group in groups if group.hue != GREY}
        assert len(homes) == len(dict(homes)) and len(hues) == len(dict(hues))


def test_no_two_groups_on_a_page_share_a_colour():
    crowded = 0
    for _, page in drawings():
        hues = [group.hue for group in drawn_groups(page)]
        if len(hues) > HUES:
            hues, crowded = [hue for hue in hues if hue != GREY], crowded + 1
        assert len(hues) == len(set(hues))
    assert crowded


def test_a_proven_mine_stays_in_view():
    for _, pages in proofs():
        assert all(before.mines <= page.mines for before, page in pairwise(pages))


def test_groups_go_without_letters_when_those_run_out():
    letters = Letters()
    assert "".join(letters.of(frozenset([at])) for at in range(30)) == ascii_uppercase
    assert letters.of(frozenset([1])) == "B"


def test_many_plain_mines_have_one_worked_example():
    examples = [(seen, page) for seen, page in drawings() if "one example" in page.text]
    assert examples
    for seen, page in examples:
        (box,) = page.numbers
        around = [page.marks.get(at) for at in seen.grid.neighbours(box)]
        assert around.count(Mark.KNOWN) == seen.tiles[box]


def test_a_group_is_not_proven_twice_running():
    seen = position("HHHHHHHHH HH22HHHHH H212HHH2H HH11H32HH HH32111HH HHHHHHHHH", 14)
    notes, pages, letters, (one, two, three) = Notes(seen), [Page("")], Letters(), (30, 21, 32)
    for greater, lesser in ((two, one), (three, two)):
        step = pair_step(notes.clue(greater), notes.clue(lesser), notes)
        pages += step_pages(step, notes, pages[-1].groups, letters)
    text = " ".join(page.text for page in pages)
    assert text.count("Group A gives it exactly 1") == 2
    assert text.count("marked A. Together they hold exactly 1") == 1


def test_groundwork_is_announced_and_so_is_the_way_back():
    texts = [" ".join(page.text for page in pages) for _, pages in readings()]
    returns = [text for text in texts if "for the main argument" in text]
    assert returns
    for text in returns:
        assert "pattern." not in text[text.index("one stage") : text.index("main argument")]


def test_only_a_proven_flag_is_called_correct():
    checked = 0
    for seen, page in drawings():
        for count in re.findall(r"has (\d) correct flag", page.text):
            (box,) = page.numbers
            known = [at for at in seen.grid.neighbours(box) if page.marks.get(at) is Mark.KNOWN]
            assert [seen.tiles[at] for at in known] == [FLAG] * int(count)
            checked += 1
    assert checked > 50


def test_every_sum_adds_up():
    texts = " ".join(page.text for _, page in drawings())
    sums = re.findall(r"((?:\d+ \+ )+\d+) = (\d+)", texts)
    differences = re.findall(r"(\d+) in all, (\d+) known, so (\d+) left", texts)
    reductions = re.findall(r"(\d) has (\d) (?:known mine|correct flag)s?, so it needs (\d)", texts)
    assert sums and differences and reductions
    assert all(sum(map(int, terms.split("+"))) == int(total) for terms, total in sums)
    assert all(int(a) - int(b) == int(c) for a, b, c in differences + reductions)


def test_a_what_if_shows_its_chain_up_to_what_breaks():
    chains = [
        [
            page
            for page in pages[1:]
            if page.technique is Technique.WHAT_IF and re.search("would|were|But|cannot", page.text)
        ]
        for _, _, pages in explanations()
        if pages[0].technique is Technique.WHAT_IF
    ]
    assert chains
    for first, *_, broken, last in chains:
        assert first.text.startswith("What if")
        supposed = Mark.SUPPOSED_MINE if "were a mine" in first.text else Mark.SUPPOSED_SAFE
        assert first.marks[first.focus] is supposed
        assert broken.text.startswith("But then")
        assert last.text.startswith("That cannot be")


def test_each_link_of_a_what_if_can_be_counted_on_its_page():
    links = "would have its|more mines?, with|That would fill|get only"
    met = set()
    for seen, page in drawings():
        said = re.search(links + "|too many mines|room for", page.text)
        if not said or page.technique is not Technique.WHAT_IF or page.mines_left is not None:
            continue
        shared = drawn_groups(page)
        for cell in page.numbers:
            covered = {at for at in seen.grid.neighbours(cell) if seen.tiles[at] >= COVERED}
            around = [page.marks.get(at) for at in covered.difference(*(g.cells for g in shared))]
            mines = around.count(Mark.KNOWN) + around.count(Mark.SUPPOSED_MINE)
            mines += sum(group.most for group in shared)
            if said[0] == "too many mines":
                assert mines > seen.tiles[cell] and f": {mines}." in page.text
            elif said[0] == "room for":
                room = mines + around.count(None)
                assert room < seen.tiles[cell]
                assert (f"only {room} of" if room else "no room") in page.text
            else:
                assert (mines, around.count(None)) == (seen.tiles[cell], 0)
        met.add(said[0])
    assert len(met) >= 5


def test_three_numbers_in_full():
    assert [page.text for page in hint_pages(hard_position("groups-1"), Solver())[2:]] == [
        "The boxed 1 needs 1 mine. That mine is in one of the cells marked B. "
        "Together they hold exactly 1.",
        "The boxed 2 needs 2 mines. Groups A and B give it exactly 1 + 1 = 2. "
        "That is all it needs. So the ticked cell is safe.",
    ]


def test_a_counted_group_is_erased_and_the_others_keep_their_letters():
    last = hint_pages(hard_position("groups-4"), Solver())[-1]
    assert list(lettered(last)) == ["C"]
    assert "Group C already gives it at least 1." in last.text


@pytest.mark.parametrize(
    ("rows", "mines", "words"),
    [
        ("HHHHH 11111", 2, "This is the 1-1 pattern"),
        ("HHHHH 11211", 2, "This is the 1-2-1 pattern"),
        ("HHHHHHHH 11122111", 4, "This is the 1-2-2-1 pattern"),
    ],
)
def test_patterns_are_named(rows, mines, words):
    assert any(words in page.text for page in hint_pages(position(rows, mines), Solver()))


def test_the_first_page_spoils_little_and_the_last_ends_on_a_safe_cell():
    first, *_, last = hint_pages(position("HHHHH 11211", 2), Solver())
    assert set(first.marks.values()) == {Mark.LOOK}
    assert last.marks[last.focus] is Mark.SAFE


def test_the_first_page_boxes_every_number_of_a_plain_proof():
    first, *steps = hint_pages(position("1H1H", 1), Solver())
    boxed = {cell for page in steps for cell, mark in page.marks.items() if mark is Mark.LOOK}
    assert set(first.marks) == boxed == {0, 2}


def test_a_wrong_flag_comes_first():
    first, *_, last = hint_pages(position("HHHHF 11211", 2), Solver())
    assert first.text.startswith("One of your flags is wrong.")
    assert (last.marks, "remove it" in last.text) == ({4: Mark.SAFE}, True)


def test_too_many_flags_come_before_that():
    first, *_ = hint_pages(position("HHHFF 11211", 2), Solver())
    assert first.text.startswith("The crossed-out 1 touches 2 flags")
    assert first.marks == {8: Mark.BROKEN}


@pytest.mark.parametrize(
    ("cell", "words", "mark"), [(0, "is safe", Mark.SAFE), (1, "is a mine", Mark.MINE)]
)
def test_why_proves_the_cell_that_was_asked_about(cell, words, mark):
    first, *_, last = why_pages(position("HHHHH 11211", 2), cell, Solver())
    assert (words in first.text, first.marks) == (True, {cell: Mark.CLICKED})
    assert last.marks[cell] is mark


def test_why_gives_the_odds_and_their_reason():
    first, group = why_pages(position("HHH H1H HHH HHH", 2), 0, Solver())
    assert "12%" in first.text and "exactly 1 in 8" in group.text
    assert (len(group.groups[0].cells), group.groups[0].badge, group.asked) == (8, "1", 0)
    (far,) = why_pages(position("HHH H1H HHH HHH", 2), 11, Solver())
    assert "33%. No number touches it" in far.text


def test_a_simple_safe_move_comes_before_the_reasons_for_a_chance():
    answers = [pages for _, _, pages in explanations() if "no need to guess" in pages[0].text]
    assert answers
    for _, *pages in answers:
        opened = next(at for at, page in enumerate(pages) if "open the ticked cell" in page.text)
        assert all(page.technique <= Technique.TWO_NUMBERS for page in pages[:opened])
        assert "%" in " ".join(page.text for page in pages[opened:])


def test_a_guess_that_is_not_the_safest_says_why():
    said = 0
    for seen, _, pages in (*explanations(), *real_hints()):
        if Mark.GUESS in pages[-1].marks.values():
            odds = Solver().odds(seen)
            least = percent(min(map(odds.chance, odds.puzzle.unknown)))
            riskier = least < percent(odds.chance(pages[-1].focus))
            assert riskier == (f"Another cell risks only {least}%, but" in pages[-1].text)
            said += riskier
    assert said


def test_the_way_with_fewer_mines_is_shown_to_be_likelier():
    seen = position("H1H1HHHHHHHHHHH", 3)
    first, count, one, two, total = why_pages(seen, 2, Solver())
    assert "82%" in first.text and "2 ways" in count.text
    assert one.text.startswith("Way 1 needs 1 mine, and has a chance of 82%.")
    assert [two.marks[at] is Mark.SUPPOSED_MINE for at in (0, 2, 4)] == [True, False, True]
    assert "4.5 times less likely" in total.text


def test_the_ways_shown_are_all_the_layouts_and_have_their_chances():
    checked = 0
    for _, layouts, pages in explanations():
        ways = [page for page in pages if page.text.startswith("Way")]
        fitting = [[each for each in layouts if follows(each, way)] for way in ways]
        for way, its_layouts in zip(ways, fitting, strict=True):
            assert f"chance of {percent(len(its_layouts) / len(layouts))}%" in way.text
        assert not ways or sum(map(len, fitting)) == len(layouts)
        checked += len(ways)
    assert checked > 100


def follows(layout, way):
    diamonds = {Mark.SUPPOSED_MINE: True, Mark.SUPPOSED_SAFE: False}
    cells = ((at in layout) == diamonds[mark] for at, mark in way.marks.items() if mark in diamonds)
    return all(cells) and all(len(group.cells & layout) == group.most for group in way.groups)


def test_too_many_ways_are_called_that():
    seen = position("HHHHHHHHH H2H2H2H2H HHHHHHHHH HHHHHHHHH", 9)
    assert "too many ways to show" in why_pages(seen, 2, Solver())[1].text


@pytest.mark.parametrize("anywhere", [True, False])
def test_the_start_is_ticked(anywhere):
    (page,) = start_pages(7, anywhere)
    assert page.marks == {7: Mark.SAFE} and "ticked" in page.text
    assert ("always safe" in page.text) == anywhere


def test_the_console_draws_a_cut_of_the_board_with_letters():
    seen = hard_position("groups-1")
    lines = draw_page(hint_pages(seen, Solver())[-1], seen).splitlines()[1:]
    assert [" ".join(line.split()) for line in lines] == [
        "1 2 3 4",
        "3 . 1 2 #",
        "4 . 1 a #",
        "5 1 [2] a #",
        "6 b b + #",
        "[ ] Boxed: (5, 2).",
        "+ Ticked, and safe: (6, 3).",
        "a Group A holds exactly 1: (4, 3), (5, 3).",
        "b Group B holds exactly 1: (6, 1), (6, 2).",
    ]


def test_a_page_without_spaces_is_carried_over_too():
    sentence = "雷" * 30
    assert len(fitted(Page(""), sentence, sentence)) == 1
    assert len(fitted(Page(""), sentence, sentence, sentence)) == 2


def test_a_what_if_that_forks_is_followed_one_way_at_a_time():
    seen = hard_position("what-if-3")  # two chains, round the left and the right of an opening
    links = [page for page in hint_pages(seen, Solver()) if "Then the boxed" in page.text]
    jumps = [seen.grid.distance(*one.numbers, *other.numbers) > 2 for one, other in pairwise(links)]
    assert len(links) > 6 and sum(jumps) == 1
    assert jumps == ["the other way" in page.text for page in links[1:]]


def test_the_sum_with_the_striped_cells_leaves_the_rest_to_the_new_group():
    sums = [
        (page, found)
        for _, page in drawings()
        if (found := re.search(r"that makes only (\d+)\. So the cells marked", page.text))
    ]
    assert sums
    for page, found in sums:
        given = re.search(r"(?:can give it only|at most|exactly) (?:[\d +]+= )?(\d+)", page.text)
        striped = list(page.marks.values()).count(Mark.SPARE)
        assert int(found[1]) == striped + (int(given[1]) if given else 0)
