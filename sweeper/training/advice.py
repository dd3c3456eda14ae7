"""Chooses the one thing that would help a player most, and what to do about it.

All advice on time rests on medians, and no habit is named on the strength of two games.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from statistics import median

from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.past import Past, PastGame, Skill, Spot, main_level, skill_over
from sweeper.training.speed.peers import ENOUGH_WINS, USUAL_WINS, Factor, Speed, Style, style_of

ENOUGH_GAMES = 5
_JUDGED_GAMES = 100  # a weakness from before these may be long mended
_ODD_GAMES = 2  # anyone has so many
_REVIEWED_WINS = 9  # the example of a habit is the middle one of the latest
_OFTEN_MISSED, _MOSTLY_MISSED = 1 / 3, 1 / 2  # a speed player may gamble on 30% of a pattern
_RELIABLE_CASES, _RELIABLE_SHARE = 10, 1 / 20
_SLOW_FACTOR, _SLOW_SHARE = 4, 1 / 10  # times a plain move, and of all the player's time
_SLOW_PACE_MS = 1500
_EXPLAINS_GAP = 1 / 3  # of the seconds that a factor is behind, for an item to be named as well
# Without peers, an item is named when it takes this share of the usual win. Every game has some
# idle clicks and many jumps, so those take more to be a habit.
_HABITS = {Item.STALLS: 0.1, Item.NO_EFFECT: 0.2, Item.IDLE_FLAGS: 0.1, Item.JUMPS: 0.4}
GUESSES, SLIPS, CLICKS = "guesses", "slips", "clicks"  # names in JSON and the history


class Finding(Enum):
    """What a player's games can show."""

    LOSES_TO_TECHNIQUE = "loses to a technique"
    MISSES_TECHNIQUE = "misses a technique"
    BEHIND_PEERS = "has a factor of 3BV/s that is behind their peers'"
    LOSES_TIME = "loses time to an item of the account"
    GUESSES_BADLY = "loses to poor or early guesses"
    SLIPS = "loses to slips of the hand"
    SLOW_TECHNIQUE = "is slow at a technique"
    SLOW_PACE = "is slow at plain moves"


class Remedy(Enum):
    """The one thing to do about a piece of advice."""

    TECHNIQUE = "technique"  # the lesson or the drills of `Advice.technique`
    STALL_DRILLS = "stall drills"  # cut from `Advice.stalls`
    SEARCH_DRILLS = "search drills"  # cut from those that ended in a plain move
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
    stalls: tuple[Spot, ...] = ()  # the longest first
    speed: Speed | None = None  # if it is about the time of the wins at one level

    @property
    def name(self) -> str:
        """What JSON and the history call it."""
        if topic := self.item or self.technique:
            return str(topic.value)
        if self.speed:
            return CLICKS if self.speed.behind is Factor.THROUGHPUT else Factor.CLICK_RATE.value
        return SLIPS if self.finding is Finding.SLIPS else GUESSES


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


def advise(past: Past, weak: Advice | None, speed: Speed | None) -> Advice | None:
    """Choose the advice: on a technique that loses games, time, other losses, or any technique."""
    games = judged_games(past)
    played = _games_played(past, games)
    lost_games = _bad_guesses(games, played) or _slips(games, played)
    wins = main_level(past.wins)[:USUAL_WINS]
    enough_wins = len(wins) >= ENOUGH_WINS
    if weak and enough_wins and not _is_habit(weak, games):
        weak = None
    if weak and weak.finding is Finding.LOSES_TO_TECHNIQUE:
        return weak
    if not enough_wins:
        return lost_games or weak
    if speed:  # so that the evidence and the example are from the wins that its figures are from
        wins = [win for win in wins if style_of([win.figures]) is speed.style]
    ids = {win.id for win in wins}
    stalls = [spot for spot in past.stalls if spot.game in ids]
    if speed and speed.peers:
        lost_time = _behind_peers(speed, wins, stalls)
    else:
        lost_time = _lost_time(speed, wins, stalls)
    return lost_time or lost_games or weak or _slow_pace(games)


def _is_habit(weak: Advice, games: Sequence[PastGame]) -> bool:
    """Whether a weakness of a player who wins is worth mending.

    A speed player gambles on a rare hard spot rather than count. That is no habit.
    """
    assert weak.technique
    if weak.finding is Finding.SLOW_TECHNIQUE:
        return True
    if weak.finding is Finding.MISSES_TECHNIQUE and weak.amount < max(
        len(games) / 5, _MOSTLY_MISSED * weak.beside
    ):
        return False
    return _games_with_a_miss(games, weak.technique) > _ODD_GAMES


def _games_with_a_miss(games: Sequence[PastGame], technique: Technique) -> int:
    return sum(technique in game.counts and game.counts[technique].missed > 0 for game in games)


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
        in_games = _games_with_a_miss(games, technique)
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
    """Find the technique that costs most time, of those that take far longer than a plain move."""
    pace = skill_over(games, Technique.ONE_NUMBER).median_ms
    if not pace:
        return None
    slowest, most = None, _SLOW_SHARE * len(games) * median(game.ms for game in games)
    for technique in Technique:
        skill = skill_over(games, technique)
        met_in = sum(technique in game.counts for game in games)
        if met_in >= ENOUGH_GAMES and skill.median_ms and skill.median_ms >= _SLOW_FACTOR * pace:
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


def _behind_peers(speed: Speed, wins: Sequence[PastGame], stalls: Sequence[Spot]) -> Advice | None:
    """Advise on the factor that is furthest behind, and on the item that explains it, if any."""
    factor = speed.behind
    if factor is None:
        return None

    def explains(item: Item) -> bool:
        return _usual_ms(wins, item) >= _EXPLAINS_GAP * speed.gain_ms

    item: Item | None
    match factor:
        case Factor.CLICK_RATE:
            item, remedy = Item.STALLS if explains(Item.STALLS) else None, _stall_remedy(stalls)
        case Factor.CORRECTNESS:
            item, remedy = Item.NO_EFFECT, Remedy.REVIEW
        case Factor.THROUGHPUT if speed.style is Style.FLAG and explains(Item.IDLE_FLAGS):
            item, remedy = Item.IDLE_FLAGS, Remedy.FLAG_LESSON
        case Factor.THROUGHPUT:
            item, remedy = None, Remedy.REVIEW
    return Advice(
        Finding.BEHIND_PEERS,
        remedy,
        _usual_ms(wins, item) if item else 0,
        speed.ms,
        item=item,
        game=_example(wins, lambda win: factor.metric.of(win.figures) or 0),
        stalls=tuple(stalls),
        speed=speed,
    )


def _lost_time(
    speed: Speed | None, wins: Sequence[PastGame], stalls: Sequence[Spot]
) -> Advice | None:
    """Find the item that takes most of the player's own time, for one who has no peers."""
    whole = median(win.ms for win in wins)
    item = max(_HABITS, key=lambda each: _usual_ms(wins, each) - _HABITS[each] * whole)
    if _usual_ms(wins, item) <= _HABITS[item] * whole:
        return None
    remedies = {Item.STALLS: _stall_remedy(stalls), Item.IDLE_FLAGS: Remedy.FLAG_LESSON}
    return Advice(
        Finding.LOSES_TIME,
        remedies.get(item, Remedy.REVIEW),
        _usual_ms(wins, item),
        whole,
        item=item,
        game=_example(wins, lambda win: win.time[item]),
        stalls=tuple(stalls),
        speed=speed,
    )


def _usual_ms(wins: Sequence[PastGame], item: Item) -> float:
    return median(win.time[item] for win in wins)


def _example(wins: Sequence[PastGame], measure: Callable[[PastGame], float]) -> int:
    """A recent win that is typical by some measure."""
    latest = sorted(wins[:_REVIEWED_WINS], key=measure)
    return latest[len(latest) // 2].id


def _stall_remedy(stalls: Sequence[Spot]) -> Remedy:
    searches = sum(spot.searching for spot in stalls)
    return Remedy.SEARCH_DRILLS if 2 * searches >= len(stalls) else Remedy.STALL_DRILLS


def _slow_pace(games: Sequence[PastGame]) -> Advice | None:
    plain = Technique.ONE_NUMBER
    pace = skill_over(games, plain).median_ms
    if not pace or pace < _SLOW_PACE_MS:
        return None
    return Advice(Finding.SLOW_PACE, Remedy.TECHNIQUE, pace, 0, plain, Item.WORK)
