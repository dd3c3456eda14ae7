"""How a lit cell looks. The light is on the plate, behind the number, which stays as it is."""

from functools import lru_cache
from typing import NamedTuple

from sweeper.gui.board.motion.timing import BRIGHTEST, Glow, Light
from sweeper.gui.kit.artwork.marks import tile_extent
from sweeper.gui.kit.artwork.palettes import BLACK, PALETTES, WHITE, YELLOW, Palette, mix
from sweeper.gui.kit.artwork.tiles import Fill, Layer, Look, Stamp, figure, moved


class Lights(NamedTuple):
    """A theme's brightest lights, on an open cell and on a covered one."""

    cover: str
    blast: tuple[str, str]
    win: tuple[str, str]
    record: tuple[str, str]
    star: str


# Classic has none: it keeps still.
LIGHTS = {
    "light": Lights(
        "#c8ddf8", ("#ffcfa0", "#ff9d57"), ("#a9f0c4", "#5fdc98"), ("#ffe680", "#ffc926"), "#f5a800"
    ),
    "dark": Lights(
        "#354361", ("#66331f", "#d9692e"), ("#14573a", "#2fb873"), ("#614c10", "#e8b62a"), YELLOW
    ),
    "high-contrast": Lights(
        "#404040", ("#612800", "#ffa85c"), ("#004d21", "#7dffa0"), ("#524400", "#ffe433"), YELLOW
    ),
}
_COVERED = ("covered", "flag", "question", "wrong-flag", "peeked")
_FLAG_HEIGHTS = (0, -0.04, 0.02, 0.1, 0.18)  # in tiles, by strength: it lands with a small dip
_HOP = 0.035  # of a tile, for each step of strength


@lru_cache(maxsize=256)
def lit_look(look: Look | str, glow: Glow, theme: str, size: int) -> Look | str:
    """A cell's look with light on it. One that has a mark of the coach's is left alone."""
    if isinstance(look, str):
        return look if look in ("pressed", "exploded") else _lit(look, glow, theme, size)
    if look.overlays in ((), ("cursor",)) and look == Look(look.base, look.overlays, dim=look.dim):
        return _lit(look.base, glow, theme, size)._replace(overlays=look.overlays, dim=look.dim)
    return look


def _lit(tile: str, glow: Glow, theme: str, size: int) -> Look:
    colours, lights = PALETTES[theme], LIGHTS[theme]
    covered, share = tile in _COVERED, glow.strength / BRIGHTEST
    own = colours.covered if covered else colours.mined if tile == "mine" else colours.opened
    look, pale = Look(tile, kept=True), covered and colours.ink != WHITE
    match glow.light:
        case Light.COVER:
            return look._replace(wash=mix(own, lights.cover, share))
        case Light.PLANT:
            look = look._replace(wash=mix(own, WHITE, 0.3 * share))
            return _lift_flag(look, _FLAG_HEIGHTS[glow.strength], colours, size)
        case Light.FUSE:
            return look._replace(base="peeked")
        case Light.BLAST if tile == "mine":
            look = look._replace(wash=mix(own, lights.blast[True], share))
            burst = (Stamp(YELLOW, "burst"), Stamp(BLACK, "small-mine"))
            return look._replace(base="0", outlines=burst) if share > 0.5 else look
        case Light.BLAST:
            return look._replace(wash=_shine(own, lights.blast[covered], share, pale))
        case Light.WIN | Light.RECORD:
            light = lights.win if glow.light is Light.WIN else lights.record
            look = look._replace(wash=_shine(own, light[covered], share, pale))
            return _lift_flag(look, _HOP * glow.strength, colours, size)
        case Light.SPARKLE:
            extent = tile_extent(colours, size)
            if not covered:
                return look._replace(on_top=tuple(_star(lights.star, share, extent)))
            glint = _star(YELLOW, share, 2 * extent // 3)  # beside the tip of the flag
            return look._replace(on_top=tuple(moved(glint, 2 * extent // 5, -extent // 16)))


def _shine(own: str, light: str, share: float, pale: bool) -> str:
    """A plate's colour under a light. A pale cover goes by way of white, or it turns muddy."""
    if not pale:
        return mix(own, light, share)
    return mix(WHITE, light, share) if share >= 0.5 else mix(own, WHITE, 0.4)


def _lift_flag(look: Look, height: float, colours: Palette, size: int) -> Look:
    if look.base != "flag":
        return look
    flag = moved(figure("flag", colours, size), 0, -round(height * size))
    return look._replace(base="covered", outlines=tuple(flag))


def _star(colour: str, share: float, extent: int) -> list[Layer]:
    """A star with four points and hollow sides, as a stack of rectangles."""
    middle, reach = extent // 2, max(2, round(0.46 * extent * share))
    halves = [
        (up, round(reach * (1 - (up / reach) ** 0.6) ** (1 / 0.6))) for up in range(reach + 1)
    ]
    return [Fill(colour, middle - out, middle - up, 2 * out + 1, 2 * up + 1) for up, out in halves]
