"""Writes small replay files in every format, from one description of a game."""

import struct
from math import cos, sin, sqrt
from typing import NamedTuple

from tests.support import board

# `L1` presses the left button on cell 1, `l1` releases it there, `l-` off the board. `R` and `M`
# are the other buttons, `S` is left with Shift, `.` a motion and `P` a flag before the start.
EVF_CODES = {".": 1, "L": 2, "l": 3, "R": 4, "r": 5, "M": 6, "m": 7, "P": 8}
AVF_CODES = {".": 1, "L": 3, "l": 5, "R": 9, "r": 17, "M": 33, "m": 65, "S": 11}
RAWVF_KINDS = dict(zip(".LlRrMmS", ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc"], strict=True))
STEP_MS = 100
STARTED = 1_500_000_000  # seconds


class Play(NamedTuple):
    """Events are STEP_MS apart, from the first left release on."""

    script: str = "L1 l1 .0 R0 r0 L1 R1 l1 r1 .6 L6 l6"  # a win, with a click of each kind
    mines: str = "*.. ... ..*"
    name: bytes = b"Ann"
    step: int = STEP_MS

    @property
    def layout(self):
        return board(self.mines).layout

    def events(self, pixels=16):
        """Each is a letter, a time, x and y."""
        ms, running = 0, False
        for word in self.script.split():
            ms += self.step * running
            running |= word[0] == "l"
            row, column = (0, 20) if word[1] == "-" else self.layout.grid.locate(int(word[1:]))
            yield word[0], ms, column * pixels + 3, row * pixels + 5

    @property
    def ms(self):
        return list(self.events())[-1][1]

    def mine_list(self, first=0):
        places = (self.layout.grid.locate(cell) for cell in self.layout.mines())
        pairs = bytes(number + first for row, column in places for number in (column, row))
        return struct.pack(">BBH", *self.layout.shape) + pairs


PLAY = Play()


def avf(play=PLAY, **details):
    return avf_of_events(play.layout, play.events(), play.name, **details)


def avf_of_events(
    layout,
    mouse,
    name=b"",
    marks=False,
    date="17.4.2018.19:45:57:5503",
    extra_ms=None,
    options=0,
    old=False,
):
    """`extra_ms` makes it FreeSweeper's."""
    width, height, count = layout.shape
    head = bytes([52 if extra_ms is None else 0, 9, options, 0, 0, 6, width - 1, height - 1])
    mines = bytes(n + 1 for cell in layout.mines() for n in layout.grid.locate(cell))
    summary = f"[3|W{width}H{height}M{count}|{date}|17.19:46:00:5576|B2T1,07]".encode()
    events = b""
    for letter, ms, x, y in mouse:
        seconds = ms // 1000 + 1
        events += bytes([AVF_CODES[letter], x >> 8, seconds & 255, x & 255])
        events += bytes([ms % 1000 // 10, y >> 8, seconds >> 8, y & 255])
    return b"".join(
        (
            head + count.to_bytes(2, "big") + mines,
            b"\5[x"
            + bytes(24)
            + bytes([17 if marks else 127, len(summary)])
            + summary
            + b"\x0c\x04\x03",
            events + b"\1" + bytes(7) + b"0589\rcs=",
            b"" if extra_ms is None else bytes([0xF0 | extra_ms]) * (len(events) // 8),
            b"sixteen\rchecksum" + (b"" if old else b"\rRealTime: 0.07\rSkin: default"),
            b"\r" + name + b"\rMinesweeper Arbiter 0.52.3",
        )
    )


def rmv(play=PLAY, version=2, marks=False, mode=0, utf8=False, ending=16, pixels=24):
    pixels, (left, top) = (16, (12, 56)) if version == 1 else (pixels, (0, 0))
    flags, events, before = [], b"", None
    for letter, ms, x, y in play.events(pixels):
        if letter == "P":
            flags.append(bytes([x // pixels, y // pixels]))
        elif before or letter == "l":
            if version == 2 and before:  # two short moves that cancel out
                events += b"\x1c\x01\x7f" + b"\x1c\x00\x91"
            events += struct.pack(">Ixhh", EVF_CODES[letter] << 24 | ms, x + left, y + top)
            events += b"\x12\1\1" + (b"\0time" if version == 1 else b"")
            before = letter
    properties = [marks, 0, mode, 3, *([utf8] if version == 1 else [2, 0, pixels])]
    sections = [
        b"Vienna Minesweeper",
        b"\0\2" + bytes([len(play.name)]) + play.name + b"\4nick",
        STARTED.to_bytes(4, "big") + play.mine_list() + b"more",
        len(flags).to_bytes(2, "big") + b"".join(flags) if flags else b"",
        bytes(properties),
        events + bytes([ending]) + play.ms.to_bytes(3, "big"),
        b"checksum",
    ]
    sections.insert(*((0, b"\nLEVEL:Custom#\n") if version == 1 else (5, bytes(2))))
    head = b"*rmv\0\1" if version == 1 else b"*rmv\0\2\1\5"
    return head + struct.pack(">4xHHHHHHIH", *map(len, sections)) + b"".join(sections)


def snapshots(play):
    held = set()
    for letter, ms, x, y in play.events():
        held = held | {letter} if letter.isupper() else held - {letter.upper()}
        yield ms, x, y, "L" in held, "M" in held, "R" in held


def shuffled_places(key, size):
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{abs(wave):.8f}"[-8:] for wave in waves[:size])
    return [at for digit in "0123456789" for at, found in enumerate(digits) if found == digit]


def mvf(play=PLAY, year="7", mode=1, marks=False, day=12, key=56766):
    """A `year` of None leaves the title out."""
    later = year in ("6", "7")
    title = f"\x11Minesweeper Clone\t2004-200{year}".encode().ljust(71 if later else 74)
    size, body = 6 if later else 5, b""
    for ms, x, y, left, middle, right in snapshots(play):
        if later:
            value = y + 32 << 3 | x + 32 << 14 | ms << 25
        else:
            value = y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        value |= right | middle << 1 | left << 2
        places = enumerate(shuffled_places(key, size))
        body += sum((value >> bit & 1) << at for bit, at in places).to_bytes(size, "little")
    return b"".join(
        (
            title if year else bytes(7),
            struct.pack(">BBHBBBBB", 4, day, 2007, 20, 50, 27, 4, mode),
            bytes(3 if later else 13) + bytes([marks]) + play.mine_list(first=1),
            bytes([len(play.name)]) + play.name + key.to_bytes(2, "big"),
            (len(body) // size).to_bytes(3, "big") + body + bytes(32),
        )
    )


OLD_PLAY = Play("L1 l1 .0 R0 r0 L1 R1 l1", " ".join(["*......."] + ["........"] * 7))


def old_mvf(play=OLD_PLAY, trailer=125):
    body = b"".join(
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, left | middle << 1 | right << 2, x, y)
        for ms, x, y, left, middle, right in snapshots(play)
    )
    name = play.name.ljust(100) if trailer > 100 else b""
    checksum = b"\xbe" * 22 if trailer == 125 else b"1234567890"
    time = struct.pack(">HB", play.ms // 1000, play.ms % 1000 // 10)
    return play.mine_list() + bytes(2) + body + bytes(11) + time + name + checksum


def evf(play=PLAY, version=4, claims=0xE0, mode=0, start=b"%d" % (STARTED * 10**6), label=None):
    """`label` is the version that the first byte claims."""
    width, height, count = play.layout.shape
    head = bytes([version if label is None else label, claims]) + bytes(version >= 3)
    head += struct.pack(">BBHBHH", height, width, count, 20, mode, 2)
    events, last = b"", (0, 0, 0)
    for letter, ms, x, y in play.events(20):
        ms += 50 * bool(events)  # the file's clock starts with the first press
        if x >= 20 * width:
            x, y = 20 * width, 20 * height
        if version == 4:
            events += struct.pack(">BH", 255, ms - last[0]) if ms - last[0] > 255 else b""
            step = ms - last[0] if ms - last[0] <= 255 else 0
            events += struct.pack(">BBhh", EVF_CODES[letter], step, x - last[1], y - last[2])
        else:
            events += struct.pack(">IHH", EVF_CODES[letter] << 24 | ms, x, y)
        last = (ms, x, y)
    if version == 4:
        head += struct.pack(">I2sQQ", play.ms, b"XX", int(start), 0) + b"x\0" + play.name + bytes(5)
        return head + play.layout.bitmap() + bytes(2) + events + bytes(3)
    strings = [b"x", play.name, b"", b"", start, b"0", b"XX", *[b"device"] * (version >= 2), b""]
    head += play.ms.to_bytes(3, "big") + b"\0".join(strings)
    return head + play.layout.bitmap() + events + b"\xff"


def rawvf(play=PLAY, pixels=16, **header):
    width, height, _ = play.layout.shape
    header = {"SquareSize": pixels, "Width": width, "Height": height} | header
    lines = [f"{key}: {value}" for key, value in header.items()]
    lines += ["Board:", *play.mines.replace(".", "0").split(), "Events:"]
    for letter, ms, x, y in play.events(pixels):
        lines.append(f"{ms / 1000:.3f} {RAWVF_KINDS[letter]} {x // pixels} {y // pixels} ({x} {y})")
    return b"Player: " + play.name + b"\n" + "".join(line + "\n" for line in lines).encode()


def evfs(*games):
    return b"\0\0\2" + b"".join(
        b"../game\0" + len(game).to_bytes(4, "big") + game + b"cs" for game in games
    )


WRITERS = {
    "avf": avf,
    "freesweeper": lambda play: avf(play, extra_ms=0),
    "rmv-1": lambda play: rmv(play, version=1),
    "rmv-2": rmv,
    "mvf-0.97": lambda play: mvf(play, year="5"),
    "mvf-untitled": lambda play: mvf(play, year=None),
    "mvf-2006": lambda play: mvf(play, year="6"),
    "mvf-2007": mvf,
    **{f"evf-{n}": lambda play, version=n: evf(play, version) for n in range(5)},
    "evf-2-as-0": lambda play: evf(play, 2, label=0),
    "evfs": lambda play: evfs(evf(play)),
}
