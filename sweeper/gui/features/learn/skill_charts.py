"""The two pictures of My Skills: the account of time over the months, and the techniques."""

from collections.abc import Sequence

from sweeper.coach.account import item_meaning, item_name, seconds
from sweeper.coach.pages import technique_name
from sweeper.controller.core import labels
from sweeper.gui.kit.charts import Chart, item_colour
from sweeper.gui.kit.fonts import BOLD, SMALL
from sweeper.locale import gettext
from sweeper.locale.figures import figure
from sweeper.review.account import Item
from sweeper.training.report import ENOUGH_CASES, Period, SkillsReport, TechniqueReport

_ROW, _WIDEST_COLUMN, _SWATCH = 20, 44, 10
_TREND = 0.15  # the least change in a technique's time that gets an arrow


class AccountChart(Chart):
    """A column for each run of wins and one to compare with, over a table of mean seconds."""

    _report: SkillsReport | None = None
    _beside: Period | None = None
    _beside_name = ""

    def show(self, report: SkillsReport | None, beside: Period | None, beside_name: str) -> None:
        self._report, self._beside, self._beside_name = report, beside, beside_name
        self.redraw()

    def _draw(self, width: int, height: int) -> None:
        report, px = self._report, self._theme.px
        if not report:
            return
        if not (shown := report.wins or report.cleared):
            text = gettext("After your first win, this shows where the seconds go.")
            faint = self._theme.colours.faint_text
            middle = (width / 2, height / 2)
            self.create_text(middle, text=text, width=width * 0.8, fill=faint, justify="center")
            return
        top = height - px(_ROW) * (len(Item) + 1)
        self._draw_columns(report.periods or [shown], width, top - px(4))
        heading = gettext("Average win") if report.wins else gettext("Average game")
        self._draw_table(heading, shown, width, top)

    def _draw_columns(self, periods: Sequence[Period], width: int, bottom: int) -> None:
        px, colours = self._theme.px, self._theme.colours
        columns = [*periods, *filter(None, [self._beside])]
        base, slot = bottom - px(_ROW), width / max(3, len(columns) + 0.5)
        if base < px(2 * _ROW):
            return
        per_ms = (base - px(_ROW)) / max(1, *(period.ms for period in columns))
        half, middles = min(px(_WIDEST_COLUMN), slot * 0.7) / 2, []
        for index, period in enumerate(columns):
            x = slot * (index + 0.5) if index < len(periods) else width - slot / 2
            middles.append(x)
            y = float(base)
            for item in (Item.WORK, *reversed(list(Item)[:-1])):  # what is lost lies on top
                above, fill = y - period.time[item] * per_ms, item_colour(item, colours)
                self.create_rectangle(x - half, above, x + half, y, fill=fill, width=0, tags="bar")
                y = above
            self._write(x, y - px(2), figure(period.ms / 1000, ".1f"), "s")
        self.create_line(0, base, width, base, fill=colours.line)
        y, free = base + px(_ROW / 2), 0.0
        if self._beside:
            name = self._shortened(self._beside_name, width / 3)
            self._write(width, y, name, "e", colour=colours.faint_text)
            width -= self._width(name) + px(8)
        dates = [labels.date(period.began) if period.began else "" for period in periods]
        for x, date, before in zip(middles, dates, ["", *dates], strict=False):
            left = max(0, x - self._width(date) / 2)
            if date != before and free <= left <= width - self._width(date):
                self._write(left, y, date, "w", colour=colours.faint_text)
                free = left + self._width(date) + px(10)

    def _draw_table(self, heading: str, shown: Period, width: int, top: int) -> None:
        px, colours = self._theme.px, self._theme.colours
        columns = [(heading, shown)]
        if self._beside:
            columns.append((self._beside_name, self._beside))
        x = figures_left = width
        for name, period in reversed(columns):
            name = self._shortened(name, width * 0.3)
            self._write(x, top + px(_ROW / 2), name, "e", colour=colours.faint_text)
            for row, item in enumerate(Item, 1):
                self._write(x, top + px(_ROW * (row + 0.5)), seconds(period.time[item]), "e")
            figures_left = x - max(self._width(seconds(period.time[item])) for item in Item)
            x -= max(self._width(name), px(52)) + px(14)
        self._draw_legend(top, right=figures_left - px(8))

    def _draw_legend(self, top: int, right: float) -> None:
        """Name the items, and say what each means if there is room for that."""
        px, colours = self._theme.px, self._theme.colours
        advice = self._report.advice if self._report else None
        after_names = px(_SWATCH + 14) + max(self._width(item_name(item), BOLD) for item in Item)
        explained = all(after_names + self._width(item_meaning(item)) <= right for item in Item)
        for row, item in enumerate(Item, 1):
            y, side = top + px(_ROW * (row + 0.5)), px(_SWATCH)
            fill = item_colour(item, colours)
            self.create_rectangle(0, y - side / 2, side, y + side / 2, fill=fill, width=0)
            style = BOLD if advice and advice.item is item else SMALL
            self._write(side + px(6), y, item_name(item), "w", style)
            if explained:
                self._write(after_names, y, item_meaning(item), "w", colour=colours.faint_text)


class TechniqueTable(Chart):
    """How often each technique was missed, and how long it takes."""

    _report: SkillsReport | None = None

    def show(self, report: SkillsReport | None) -> None:
        self._report = report
        self.redraw()

    def _draw(self, width: int, height: int) -> None:
        report, px, colours = self._report, self._theme.px, self._theme.colours
        if not report:
            return
        step = min(px(30), height / (len(report.techniques) + 1))
        rows = [(_missed_text(each), _time_text(each)) for each in report.techniques]
        # Translators: how often a technique was missed, of the times that it came up.
        heads = (gettext("Missed"), gettext("Usual time"))
        missed, times = zip(heads, *rows, strict=True)
        middle = width - max(map(self._width, times)) - px(14)
        room = middle - max(map(self._width, missed)) - px(8)
        self._write(middle, step / 2, heads[0], "e", colour=colours.faint_text)
        self._write(width, step / 2, heads[1], "e", colour=colours.faint_text)
        for row, (each, texts) in enumerate(zip(report.techniques, rows, strict=True), 1):
            y, weakest = step * (row + 0.5), each.technique is report.weakest
            ink = colours.text if each.overall.met else colours.faint_text
            ink, style = (colours.bad, BOLD) if weakest else (ink, SMALL)
            name = self._shortened(technique_name(each.technique), room, style)
            self.create_line(0, step * row, width, step * row, fill=colours.line)
            self._write(0, y, name, "w", style, ink)
            self._write(middle, y, texts[0], "e", colour=ink)
            self._write(width, y, texts[1], "e", colour=ink)


def _missed_text(technique: TechniqueReport) -> str:
    """Write the misses of the cases met. Their share is added only if the cases are many."""
    met, missed = technique.overall.met, technique.overall.missed
    if not met:
        return labels.NO_VALUE
    # Translators: as in "3 of 48".
    counts = gettext("{count} of {total}").format(count=missed, total=met)
    share = figure(missed / met, ".0%")
    return f"{counts} ({share})" if met >= ENOUGH_CASES and missed >= met / 100 else counts


def _time_text(technique: TechniqueReport) -> str:
    """Write the usual time, with an arrow if recent games are plainly quicker or slower."""
    ms, recent, earlier = technique.overall.median_ms, technique.recent, technique.earlier
    if ms is None:
        return labels.NO_VALUE
    arrow = ""
    if min(recent.met, earlier.met) >= ENOUGH_CASES and recent.median_ms and earlier.median_ms:
        change = recent.median_ms / earlier.median_ms - 1
        arrow = "↓ " if change <= -_TREND else "↑ " if change >= _TREND else ""
    return arrow + labels.duration(ms, 2)
