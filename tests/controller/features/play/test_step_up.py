"""When a win invites the player to a harder level, and when it keeps quiet."""

import pytest

from sweeper.controller.core.games.standing import Aid
from sweeper.controller.features.play.step_up import next_level, step_up_from
from sweeper.dealing.daily import WEEK
from sweeper.model.options import EVIL, SPEED_BEGINNER, STANDARD_SHAPES, Grade, Level, Mode, Shape
from tests.sessions import begin, store, win

BEGINNER, INTERMEDIATE, ADVANCED, EXPERT = STANDARD_SHAPES.values()
EASY = Level(BEGINNER, Mode.NO_GUESS, Grade.EASY)


@pytest.fixture
def database(start):
    return start().store.database


def ladder(level):
    steps = []
    while level := next_level(level):
        steps.append(level)
    return steps


def test_the_way_up_is_patterns_then_larger_boards_then_harder_logic():
    assert [(level.shape, level.grade.value) for level in ladder(EASY)] == [
        (BEGINNER, "medium"),
        (INTERMEDIATE, "medium"),
        (EXPERT, "medium"),
        (EXPERT, "hard"),
        (EXPERT, "fiendish"),
    ]


@pytest.mark.parametrize("mode", Mode)
def test_the_mode_is_kept(mode):
    assert ladder(Level(BEGINNER, mode)) == [Level(INTERMEDIATE, mode), Level(EXPERT, mode)]


@pytest.mark.parametrize("shape", [SPEED_BEGINNER, ADVANCED, EVIL, Shape(12, 12, 20)])
def test_whoever_chose_another_size_is_left_alone(shape):
    assert next_level(EASY._replace(shape=shape)) is None


def test_only_the_third_tenth_and_thirtieth_wins_invite(database):
    invited = []
    for number in range(1, 34):
        store(database, EASY, started=number)
        invited += [number] if step_up_from(database, EASY) else []
    assert invited == [3, 10, 30]


@pytest.mark.parametrize(
    ("level", "result", "count", "invited"),
    [
        (EASY, "lost", 3, True),
        (EASY, "lost", 4, False),
        (EASY.with_grade(Grade.HARD), "won", 1, False),
        (Level(EXPERT), "won", 1, False),
        (Level(EXPERT), "lost", 1, True),
        (WEEK[-1], "won", 1, True),
    ],
)
def test_whoever_mostly_loses_or_has_won_further_up_is_not_invited(
    database, level, result, count, invited
):
    for number in range(count):
        store(database, level, result, started=10 + number)
    for number in range(3):
        store(database, EASY, started=1 + number)
    assert bool(step_up_from(database, EASY)) is invited


def test_a_win_with_help_neither_counts_nor_invites(start, clock):
    session, steps = start(), []
    for helped in (False, True, False, False, True):
        begin(session)
        if helped:
            session.games.record_help(Aid.HINT)
        steps.append(win(session, clock, 20).step_up)
        session.games.new_game()
    assert [step and step.text for step in steps] == [
        *[None] * 3,
        "That makes 3 wins without help. Ready for Intermediate?",
        None,
    ]
