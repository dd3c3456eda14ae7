"""`sweeper skills`."""

import json
from argparse import Namespace

from sweeper.cli.open_history import open_history
from sweeper.cli.parser import Parser
from sweeper.coach.names import technique_name
from sweeper.console.progress import ProgressBar
from sweeper.console.render import draw_table
from sweeper.controller.history.skills import analyse_waiting, skills_report
from sweeper.locale import gettext, join_sentences
from sweeper.storage.database import Database
from sweeper.training.report import SkillsReport, TechniqueReport


def add_arguments(parser: Parser) -> None:
    parser.add_player()
    parser.add_json()


def run(arguments: Namespace) -> int:
    skills_command(arguments.player, arguments.json)
    return 0


def skills_command(player: str | None, as_json: bool) -> None:
    database = open_history(player)
    analyse_games(database, player)
    report = skills_report(database, player)
    if as_json:
        print(json.dumps(_describe(report)))
        return
    print(gettext("Games counted: {count}.").format(count=report.games))
    if rows := [_row(skill) for skill in report.techniques if skill.met]:
        print(draw_table(rows))
    print(report.sentence)


def analyse_games(database: Database, player: str | None) -> None:
    with ProgressBar(gettext("Reviewing")) as progress:
        analyse_waiting(database, progress, player)


def _row(skill: TechniqueReport) -> tuple[str, str]:
    counts = gettext("Met {met}, missed {missed}.").format(met=skill.met, missed=skill.missed)
    time = gettext("Median {ms} ms.").format(ms=skill.median_ms)
    figures = join_sentences(counts, "" if skill.median_ms is None else time)
    return technique_name(skill.technique), figures


def _describe(report: SkillsReport) -> dict[str, object]:
    techniques = [
        skill._asdict()
        | {
            "technique": skill.technique.value,
            "recent": skill.recent._asdict(),
            "earlier": skill.earlier._asdict(),
        }
        for skill in report.techniques
    ]
    return {
        "techniques": techniques,
        "games": report.games,
        "recent_games": report.recent_games,
        "weakest": report.weakest.value if report.weakest else None,
    }
