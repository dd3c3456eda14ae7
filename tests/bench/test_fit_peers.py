import pytest

from sweeper.training.speed.peers import Style
from tests.bench.fit_peers import FEWEST_WINS, fit_peers, read_wins


def test_the_fit_finds_each_styles_own_law_and_passes_over_a_player_with_few_wins():
    lines = ["player,level,seconds,3bv,clicks,effective_clicks,flags"]
    for speed in (1, 4, 9):
        seconds = 144 / speed
        lines += [f"flag {speed},expert,{seconds},144,{360 // round(speed**0.5)},120,30"] * 20
        lines += [f"none {speed},expert,{seconds},144,200,180,0"] * 20
    lines += ["odd,expert,10,144,900,150,0"] * (FEWEST_WINS - 1)
    fits = fit_peers(read_wins(lines))
    (flag, players), (no_flag, _) = fits["expert", Style.FLAG], fits["expert", Style.NO_FLAG]
    assert (flag.slowest, flag.fastest, players, no_flag.fastest) == (1, 9, 3, 9)
    assert [power for _, power in flag.curves] == [0.5, 0.5, 0]
    assert list(no_flag.at(2).factors.values()) == pytest.approx([200 / 72, 0.9, 0.8], abs=0.01)
