"""The daily board."""

from datetime import date

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.features.daily.attempts import Daily
from sweeper.controller.features.daily.words import DailyOccasion
from sweeper.model.game import Deal


def follow_daily_boards(session: Session, jobs: Jobs) -> Daily:
    """Have a session recognise daily boards, suggest today's, and open a date as its board."""
    daily = Daily(session.games, jobs)
    session.games.occasions.append(DailyOccasion(daily, session.games))
    session.documents.add_viewer(date, daily.play)
    session.documents.add_viewer(Deal, daily.open_board)
    session.documents.add_viewer(Request, daily.open_board)
    session.suggesters.append(daily.suggestion)
    return daily
