"""Chooses the one thing that would help a player most, and what to do about it.

docs/review.md gives the reason for each threshold.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from statistics import fmean

from sweeper.model.options import Shape
from sweeper.review.account import Item, strong_share
from sweeper.solver.techniques import Technique
from sweeper.training.past import Past, PastGame, Skill, Spot, mean_time, skill_over

ENOUGH_GAMES = 5
_JUDGED_GAMES = 100  # a weakness from before these may be long mended
_JUDGED_WINS = 50
_ROUTED_WINS = 5  # each takes about a second to search
_REVIEWED_WINS = 10  # the example of a habit is one of the latest
_OFTEN_MISSED, _MOSTLY_MISSED = 1 / 3, 1 / 2  # a speed player may gamble on 30% of a pattern
_RELIABLE_CASES, _RELIABLE_SHARE = 10, 1 / 20
_WELL_BEYOND = 0.06  # of a game's time, over a strong player's share
_SLOW_PACE_MS = 1500
_MANY_CLICKS = 1.15  # times the fewest


class Finding(Enum):
    """What a player's games can show."""

    LOSES_TO_TECHNIQUE = "loses to a technique"
    MISSES_TECHNIQUE = "misses a technique"
    LOSES_TIME = "loses time to an item of the account"
    GUESSES_BADLY = "loses to poor or early guesses"
    SLIPS = "loses to slips of the hand"
    SLOW_TECHNIQUE = "is slow at a technique"
    SLOW_PACE = "is slow at plain moves"
    CLICKS = "makes more clicks than the fewest"


class Remedy(Enum):
    """The one thing to do about a piece of advice."""

    TECHNIQUE = "technique"  # the lesson or the drills of `Advice.technique`
    STALL_DRILLS = "stall drills"  # cut from `Advice.stalls`
    FLAG_LESSON = "flag lesson"  # "When a flag pays"
    GUESS_LESSON = "guess lesson"
    REVIEW = "review"  # of `Advice.game`, opened on `Advice.item`


@dataclass(frozen=True)
class Advice:
    """A finding with its evidence, which is `amount` set against `beside`."""

    finding: Finding
    remedy: Remedy
    amount: float
    beside: float
    technique: Technique | None = None
    item: Item | None = None
    game: int | None = None
    stalls: tuple[Spot, ...] = ()  # the most telling first
    shape: Shape | None = None  # if the evidence is from one level alone

    @property
    def name(self) -> str | None:
        """What JSON calls it: a technique, an item of the account, or `clicks`."""
        if self.finding is Finding.CLICKS:
            return "clicks"
        topic = self.item or self.technique
        return topic.value if topic else None


Fewest = Callable[[int], int | None]  # the fewest clicks for a stored game, if they are to be had


def judged_games(past: Past) -> list[PastGame]:
    """The latest games that got beyond their opening."""
    played = (game for game in past.games if any(count.met for count in game.counts.values()))
    return list(played)[:_JUDGED_GAMES]


def reliable(skill: Skill) -> bool:
    """Whether a technique is often met, and hardly ever missed."""
    return skill.met >= _RELIABLE_CASES and skill.missed <= _RELIABLE_SHARE * skill.met


def _games_played(past: Past, judged: Sequence[PastGame]) -> int:
    """The judged games and those between them that ended in their opening, as a player counts."""
    if len(judged) < _JUDGED_GAMES:
        return len(past.games)
    return 1 + next(index for index, game in enumerate(past.games) if game is judged[-1])


def weakness(past: Past) -> Advice | None:
    """The technique that stands out, by the games that it lost, its misses or its time."""
    if len(past.games) < ENOUGH_GAMES:
        return None
    games = judged_games(past)
    return _missed_technique(games, _games_played(past, games)) or _slow_technique(games)


def advise(past: Past, weak: Advice | None, fewest: Fewest) -> Advice | None:
    """Choose the advice: on lost games, lost time, a weak technique, a slow pace, or clicks."""
    games, wins = judged_games(past), past.wins[:_JUDGED_WINS]
    if weak and weak.finding is Finding.LOSES_TO_TECHNIQUE:
        return weak
    played = _games_played(past, games)
    lost_games = _bad_guesses(games, played) or _slips(games, played)
    if len(wins) < ENOUGH_GAMES:
        return lost_games or weak
    # A speed player gambles on a rare hard spot rather than count. That is no habit to mend.
    rare = (
        weak
        and weak.finding is Finding.MISSES_TECHNIQUE
        and weak.amount < max(len(games) / 5, _MOSTLY_MISSED * weak.beside)
    )
    return (
        _lost_time(wins, past.stalls)
        or lost_games
        or (None if rare else weak)
        or _slow_pace(games)
        or _clicks(wins, fewest)
        or weak
    )


def _missed_technique(games: Sequence[PastGame], played: int) -> Advice | None:
    skills = {technique: skill_over(games, technique) for technique in Technique}
    lost = Counter(game.lost_to for game in games)
    misses = sum(skill.missed for skill in skills.values())

    def stands_out(technique: Technique) -> bool:
        skill = skills[technique]
        # A champion meets 120 plain moves in a game, and so loses some games to the rarest miss.
        if reliable(skill):
            return lost[technique] >= max(4, played / 4)
        if lost[technique] >= max(3, len(games) / 10):
            return True
        # Misses in only a few games say something only if they are most of the player's.
        in_games = sum(
            technique in each.counts and each.counts[technique].missed > 0 for each in games
        )
        if in_games >= ENOUGH_GAMES and skill.missed >= _MOSTLY_MISSED * skill.met:
            return True
        return skill.missed >= max(2, (misses + 1) / 2, _OFTEN_MISSED * skill.met)

    candidates = filter(stands_out, Technique)
    worst = max(candidates, key=lambda each: (lost[each], skills[each].missed), default=None)
    if worst is None:
        return None
    if lost[worst] >= max(1, len(games) / 20):
        return Advice(Finding.LOSES_TO_TECHNIQUE, Remedy.TECHNIQUE, lost[worst], played, worst)
    skill = skills[worst]
    return Advice(Finding.MISSES_TECHNIQUE, Remedy.TECHNIQUE, skill.missed, skill.met, worst)


def _slow_technique(games: Sequence[PastGame]) -> Advice | None:
    """Find a technique that takes four times as long as a plain move, and a tenth of the time."""
    pace, time = skill_over(games, Technique.ONE_NUMBER).median_ms, sum(game.ms for game in games)
    slowest, most = None, time / 10
    for technique in Technique:
        skill = skill_over(games, technique)
        if pace and skill.median_ms and skill.met >= 5 and skill.median_ms >= 4 * pace:
            cost = (skill.met - skill.missed) * (skill.median_ms - pace)
            if cost > most:
                most, slow = cost, skill.median_ms
                slowest = Advice(Finding.SLOW_TECHNIQUE, Remedy.TECHNIQUE, slow, pace, technique)
    return slowest


def _bad_guesses(games: Sequence[PastGame], played: int) -> Advice | None:
    lost = sum(game.lost_to_guess for game in games)
    if lost < max(3, len(games) / 4):
        return None
    return Advice(Finding.GUESSES_BADLY, Remedy.GUESS_LESSON, lost, played)


def _slips(games: Sequence[PastGame], played: int) -> Advice | None:
    """Everyone who plays fast slips, so it takes half of the games to be a habit."""
    lost = [game for game in games if game.lost_to_slip]
    if len(lost) < max(ENOUGH_GAMES, len(games) / 2):
        return None
    return Advice(Finding.SLIPS, Remedy.REVIEW, len(lost), played, game=lost[0].id)


def _lost_time(wins: Sequence[PastGame], stalls: Sequence[Spot]) -> Advice | None:
    """Find the item that is furthest beyond what a strong player would spend on it."""
    time = mean_time(wins)
    usual = {item: fmean(strong_share(item, win.shape) * win.ms for win in wins) for item in Item}
    item = max(Item, key=lambda each: time[each] - usual[each])
    whole = sum(time.values())
    if time[item] - usual[item] <= _WELL_BEYOND * whole:
        return None
    match item:
        case Item.STALLS if stalls:
            remedy = Remedy.STALL_DRILLS
        case Item.IDLE_FLAGS:
            remedy = Remedy.FLAG_LESSON
        case Item.STALLS | Item.NO_EFFECT | Item.JUMPS | Item.WORK:
            remedy = Remedy.REVIEW
    example = max(wins[:_REVIEWED_WINS], key=lambda win: win.time[item]).id
    return Advice(Finding.LOSES_TIME, remedy, time[item], whole, None, item, example, tuple(stalls))


def _slow_pace(games: Sequence[PastGame]) -> Advice | None:
    plain = Technique.ONE_NUMBER
    pace = skill_over(games, plain).median_ms
    if not pace or pace < _SLOW_PACE_MS:
        return None
    return Advice(Finding.SLOW_PACE, Remedy.TECHNIQUE, pace, 0, plain, Item.WORK)


def _clicks(wins: Sequence[PastGame], fewest: Fewest) -> Advice | None:
    """Compare the clicks with the fewest, in the latest wins at the most played level."""
    time: Counter[Shape] = Counter()
    for win in wins:
        time[win.shape] += win.ms
    shape = max(time, key=time.__getitem__)
    latest = [win for win in wins if win.shape == shape][:_ROUTED_WINS]
    routed = [(win, clicks) for win in latest if (clicks := fewest(win.id))]
    if len(routed) < len(latest):
        return None
    made, needed = fmean(win.clicks for win in latest), fmean(clicks for _, clicks in routed)
    if made < max(_MANY_CLICKS * needed, needed + 2):
        return None
    if all(win.flagless for win in latest):
        return Advice(Finding.CLICKS, Remedy.FLAG_LESSON, made, needed, shape=shape)
    example, _ = max(routed, key=lambda pair: pair[0].clicks - pair[1])
    return Advice(Finding.CLICKS, Remedy.REVIEW, made, needed, game=example.id, shape=shape)
