from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.coach.pages import Mark
from sweeper.coach.verdicts import (
    loss_page,
    survived_text,
    verdict_pages,
    verdict_text,
)
from sweeper.model.game import Game
from sweeper.model.played.recording import record
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.odds import Solver
from tests.review.test_verdicts import (
    WALL,
    coachs_guess,
    needless_guess,
    played,
    poor_guess,
    wrong_chord,
)
from tests.support import board, boards, random_play


def card(recording, coordinates=False):
    return loss_page(judge_loss(recording, Solver()), recording, Solver(), coordinates)


def lesson(recording):
    return verdict_pages(judge_loss(recording, Solver()), recording, Solver())


@pytest.mark.parametrize(
    ("rows", "cells", "line"),
    [
        ("*. .. ..", (5, 0), "Bad luck. A forced guess: no safe move would have settled this"),
        (WALL, (12, 1), "A mistake. The numbers proved that (1, 2) was a mine."),
        ("*.. ... ... ...", (4, 0), "A needless guess, at 12% risk. The cell at (4, 1) was prova"),
        (WALL, (1,), "Bad luck. A forced guess: this board's mines were fixed"),
    ],
)
def test_the_line_after_a_loss(rows, cells, line):
    assert card(record(played(rows, *cells)), coordinates=True).text.startswith(line)


@given(boards(longest=5), st.integers())
def test_a_loss_card_is_short_and_names_its_marks(dealt, seed):
    recording = record(random_play(dealt, seed, undo=True))
    if judge_loss(recording, Solver()):
        page = card(recording)
        for mark, word in {Mark.CLICKED: "circled", Mark.SAFE: "ticked"}.items():
            assert (word in page.text) == (mark in page.marks.values())
        assert all(len(page.text.split()) <= 35 for page in [card(recording), *lesson(recording)])


def test_a_poor_guess_is_not_bad_luck():
    page = card(poor_guess())
    assert page.text.startswith("A poor guess: you had to guess, but took 67% risk with 10% on")
    assert page.marks == lesson(poor_guess())[-1].marks == {1: Mark.CLICKED, 8: Mark.GUESS}


def test_no_lower_risk_is_held_against_the_coachs_own_choice():
    text = card(coachs_guess(), coordinates=True).text
    assert text == "Bad luck. A forced guess at 10% risk, and as good as any on offer."
    assert lesson(coachs_guess()) == []


def test_the_loss_card_and_the_review_show_the_same_cell_and_proof():
    recording, solver = needless_guess(), Solver()
    *_, reviewed = judge_moves(recording, solver)
    pages = verdict_pages(reviewed, recording, solver)
    assert pages == lesson(recording)
    assert card(recording).focus == pages[-1].focus
    assert card(recording).marks[pages[-1].focus] is pages[-1].marks[pages[-1].focus] is Mark.SAFE


def test_a_chord_on_a_wrong_flag_goes_back_to_that_flag():
    recording = wrong_chord()
    moves = tuple(move._replace(ms=1500 * index) for index, move in enumerate(recording.moves))
    assert card(replace(recording, moves=moves), coordinates=True).text == (
        "A mistake. The chord relied on a wrong flag at (1, 1), placed at 1.5 s. "
        "The numbers already proved that cell safe."
    )
    assert card(recording).marks == {0: Mark.CLICKED}
    assert lesson(recording)[-1].marks[0] is Mark.SAFE


def test_a_flag_that_was_only_unproven_gets_its_odds():
    recording = wrong_chord("*.. ... ...", opened=4, flag=1, chord=4)
    assert "It was unproven then: a 12% chance of a mine." in card(recording).text
    assert "Nothing proves the circled cell" in lesson(recording)[0].text


def test_a_missed_start_is_named():
    game = Game(board(WALL, start=12))
    game.open(1)
    recording = record(game)
    assert "safe start was (3, 3)" in verdict_text(judge_loss(recording, Solver()), recording, True)


def test_a_win_counts_the_needless_guesses_that_it_survived():
    lucky = record(played("*.. ... ... ...", 4, 2))
    judgements = list(judge_moves(lucky, Solver()))
    assert survived_text(judgements) == "You survived 1 needless guess."
    assert survived_text(judgements[:1]) == ""
