"""`sweeper review`: a replay's summary, its account of time, and the verdict on each risk."""

import json
from argparse import Namespace
from datetime import datetime

from sweeper.cli.parser import Parser
from sweeper.coach.account import item_name, seconds
from sweeper.coach.summary import Summary
from sweeper.coach.verdicts import missed_pages, verdict_text
from sweeper.console.pages import draw_page
from sweeper.console.render import ProgressBar, draw_table
from sweeper.controller.core import labels
from sweeper.controller.core.games.autosave import note_printed
from sweeper.formats.files import about_file, read_replays
from sweeper.locale import end_sentence, gettext
from sweeper.locale.figures import figure
from sweeper.model.grid import Grid
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.text import printable
from sweeper.review.account import account_of
from sweeper.review.judgements import Judgement, Verdict
from sweeper.review.verdicts import Referee, judge_moves
from sweeper.routes.route import route_without_flags
from sweeper.routes.search import fewest_clicks
from sweeper.solver.odds import Solver

_MOST_EXPLAINED = 50  # mistakes whose reasoning is printed; later ones get their line only


def add_arguments(parser: Parser) -> None:
    parser.options.add_argument("file", metavar="FILE", help="AVF, EVF, EVFS, MVF, RMV")
    parser.options.add_argument(
        "--details",
        action="store_true",
        help=gettext("print speed players' figures for any game"),
    )
    parser.add_json()


def run(arguments: Namespace) -> int:
    with about_file(arguments.file):
        recordings = read_replays(arguments.file)
    for index, recording in enumerate(recordings):
        if index and not arguments.json:
            print()
        print_review(recording, arguments.json, arguments.details)
    return 0


def print_review(recording: Recording, as_json: bool, details: bool = False) -> None:
    solver, judgements = Solver(), []
    with ProgressBar(gettext("Reviewing")) as progress:
        for judgement in judge_moves(recording, solver):
            judgements.append(judgement)
            progress(judgement.move / len(recording.moves))
    note_printed(recording.deal.layout)
    if as_json:
        print(json.dumps(_describe(recording, judgements)))
        return
    summary = Summary(recording, figures_of(recording.game()))
    summary.take_judgements(judgements)
    if recording.player:
        print(gettext("Player: {name}").format(name=printable(recording.player)))
    if date := _date(recording):
        print(gettext("Date: {date}").format(date=date))
    if details or summary.fast:
        _print_details(summary)
    else:
        print(end_sentence(labels.result_line(summary.figures)), *summary.plain_lines(), sep="\n")
        print(gettext("For the figures that speed players use, add --details."))
    _print_risks(recording, judgements, solver)


def _print_details(summary: Summary) -> None:
    figures, layout = summary.figures, summary.recording.deal.layout
    print(end_sentence(labels.summary(figures)))
    clicks = gettext("Clicks: {left} left, {right} right, {chord} chord.")
    print(clicks.format(left=figures.left, right=figures.right, chord=figures.chord))
    if summary.won and summary.flags:
        with ProgressBar(gettext("Reviewing")) as progress:
            summary.route = fewest_clicks(layout, progress)
    elif summary.won:
        summary.route = route_without_flags(layout)
    print("\n".join(summary.speed_lines()))
    print(draw_table([(item_name(item), seconds(ms)) for item, ms in summary.account.ms.items()]))


def _print_risks(recording: Recording, judgements: list[Judgement], solver: Solver) -> None:
    referee, explained = Referee(recording, solver), 0
    # Translators: {verdict} is one or more whole sentences about the move.
    line = gettext("{seconds} s, {cell}: {verdict}")
    for click, judgement in zip(referee.clicks(), judgements, strict=True):
        if judgement.verdict is Verdict.SAFE:
            continue
        clock = figure(recording.moves[click.move].ms / 1000, ".3f")
        cell = referee.game.grid.label(click.cell)
        verdict = verdict_text(judgement, recording, coordinates=True)
        print("\n" + line.format(seconds=clock, cell=cell, verdict=verdict))
        if judgement.teaches and (explained < _MOST_EXPLAINED or judgement is judgements[-1]):
            explained += 1
            position = referee.game.position()
            for page in missed_pages(judgement, position, solver):
                print(draw_page(page, position))


def _date(recording: Recording) -> str | None:
    if not recording.started:
        return None
    try:
        started = datetime.fromtimestamp(recording.started / 1000).astimezone()
    except (OverflowError, OSError, ValueError):  # a damaged file can name any year
        return None
    return started.isoformat(timespec="seconds")


def _describe(recording: Recording, judgements: list[Judgement]) -> dict[str, object]:
    figures, shape = figures_of(recording.game()), recording.deal.shape
    return {
        "result": figures.result,
        "seconds": figures.ms / 1000,
        "3bv": figures.bbbv,
        "left": figures.left,
        "right": figures.right,
        "chord": figures.chord,
        "width": shape.width,
        "height": shape.height,
        "mines": shape.mines,
        "player": recording.player,
        "date": _date(recording),
        "time": {item.value: ms / 1000 for item, ms in account_of(recording).ms.items()},
        "moves": [_describe_move(judgement, shape.grid) for judgement in judgements],
    }


def _describe_move(judgement: Judgement, grid: Grid) -> dict[str, object]:
    move: dict[str, object] = {
        "cell": grid.from_one(judgement.cell),
        "verdict": judgement.verdict.value,
    }
    if judgement.verdict is Verdict.SAFE:
        return move
    move |= {"odds": judgement.risk, "best_odds": judgement.least_risk, "exact": judgement.exact}
    if judgement.quality:
        move["quality"] = judgement.quality.value
    if judgement.needless and judgement.cause:
        move["technique"] = judgement.technique.value if judgement.technique else None
        move["cause"] = judgement.cause.value
    return move
