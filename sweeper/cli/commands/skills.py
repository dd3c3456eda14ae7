"""`sweeper skills`: how each technique is going, where the time goes, the peers, and the advice."""

import json
from argparse import SUPPRESS, Namespace
from contextlib import suppress
from dataclasses import asdict

from sweeper.cli.parser import Parser, UsageError
from sweeper.cli.streams import open_history, print_imported_players
from sweeper.coach.account import item_name, seconds
from sweeper.coach.pages import technique_name
from sweeper.console.render import ProgressBar, draw_table
from sweeper.controller.core.history.analysis import analyse_waiting, skills_report
from sweeper.controller.core.history.players import find_player
from sweeper.controller.core.labels import shape_name
from sweeper.locale import end_sentence, gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.options import NAMED_SHAPES, Shape, shape_named
from sweeper.storage.course import load_attempts
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.games.players import imported_players
from sweeper.storage.skills import note_advice, shapes_played
from sweeper.training.advice import Advice
from sweeper.training.advice_words import (
    change_text,
    conclusion,
    no_peers_text,
    speed_basis,
    speed_table,
)
from sweeper.training.puzzles.player import PlayerRating
from sweeper.training.report import SkillsReport, TechniqueReport
from sweeper.training.speed.peers import Pace, Speed


def add_arguments(parser: Parser) -> None:
    text = gettext("count only this level: {choices}").format(choices=", ".join(NAMED_SHAPES))
    parser.options.add_argument("--level", metavar="NAME", default=SUPPRESS, help=text)
    parser.set_defaults(own_options=("level",))
    parser.add_player()
    parser.add_json()


def run(arguments: Namespace) -> int:
    skills_command(arguments.player, arguments.json, getattr(arguments, "level", None))
    return 0


def skills_command(player: str | None, as_json: bool, level: str | None = None) -> None:
    database = open_history()
    player = find_player(database, player)
    shape = None if level is None else _shape(level, database, player)
    analyse_games(database, player, shape)
    report = skills_report(database, player, shape)
    with suppress(StorageError):  # a history that can only be read still gives its advice
        note_advice(database, report)
    # Puzzles are the owner's, and say nothing of an imported player.
    rating = PlayerRating.after(load_attempts(database).values() if player is None else ())
    if as_json:
        puzzles = {"rating": rating.now, "solved": rating.solved}
        print(json.dumps({**_describe(report), "puzzles": puzzles}))
        return
    print(gettext("Games counted: {count}.").format(count=report.games))
    if rating.attempted:
        print(rating.text)
    if rows := [_row(skill) for skill in report.techniques if skill.overall.met]:
        print(draw_table(rows))
    if report.speed:
        _print_speed(report.speed)
    if wins := report.level_wins:  # a mean over several levels is like none of the games
        time = [(item_name(item), seconds(ms)) for item, ms in wins.time.items()]
        print("\n" + draw_table([(gettext("Average win"), seconds(wins.ms)), *time]))
    print("\n" + join_sentences(*conclusion(report)))
    if report.change:
        print(change_text(report.change))
    if advice := report.advice:
        print(_next_step(advice))
    elif player is None and not report.games:
        print_imported_players(imported_players(database))


def _print_speed(speed: Speed) -> None:
    print("\n" + join_sentences(end_sentence(shape_name(speed.shape)), speed_basis(speed)))
    print(draw_table(speed_table(speed)))
    if not speed.peers:
        print(no_peers_text())


def _next_step(advice: Advice) -> str:
    if advice.technique:
        command = f"sweeper drill --technique {advice.technique.value}"
        return gettext("To practise it, run: {command}").format(command=command)
    return gettext("To work on it, open My Skills on the window's Learn page.")


def analyse_games(database: Database, player: str | None, shape: Shape | None = None) -> None:
    with ProgressBar(gettext("Reviewing")) as progress:
        analyse_waiting(database, progress, player, shape)


def _shape(name: str, database: Database, player: str | None) -> Shape:
    """A level by its name, or by its size and mines, such as `20x10/30`."""
    shapes = (*NAMED_SHAPES.values(), *shapes_played(database, player))
    played = {shape.figures: shape for shape in shapes}
    try:
        return played.get(name) or shape_named(name)
    except SweeperError as error:
        raise UsageError(str(error)) from None


def _row(technique: TechniqueReport) -> tuple[str, str]:
    skill = technique.overall
    counts = gettext("Met {met}, missed {missed}.").format(met=skill.met, missed=skill.missed)
    time = gettext("Median {ms} ms.").format(ms=skill.median_ms)
    figures = join_sentences(counts, "" if skill.median_ms is None else time)
    return technique_name(technique.technique), figures


def _describe(report: SkillsReport) -> dict[str, object]:
    techniques = [
        {
            "technique": skill.technique.value,
            **asdict(skill.overall),
            "recent": asdict(skill.recent),
            "earlier": asdict(skill.earlier),
        }
        for skill in report.techniques
    ]
    wins = report.wins
    return {
        "techniques": techniques,
        "games": report.games,
        "recent_games": report.recent_games,
        "weakest": report.weakest.value if report.weakest else None,
        "time": {item.value: round(ms) / 1000 for item, ms in wins.time.items()} if wins else None,
        "speed": _describe_speed(report.speed) if report.speed else None,
        "advice": report.advice.name if report.advice else None,
    }


def _describe_speed(speed: Speed) -> dict[str, object]:
    return {
        "level": speed.shape.name,
        "wins": speed.wins,
        "style": speed.style.value,
        **_describe_pace(speed.own),
        "behind": speed.behind.value if speed.behind else None,
        "peers": _describe_pace(speed.peers) if speed.peers else None,
    }


def _describe_pace(pace: Pace) -> dict[str, float]:
    factors = {factor.value: round(value, 3) for factor, value in pace.factors.items()}
    return {"3bv_per_second": round(pace.speed, 3), **factors}
