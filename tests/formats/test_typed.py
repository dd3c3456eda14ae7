"""Grids with no header, as people type them and as bots post them."""

import random
import re
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.formats.binary import FormatError
from sweeper.formats.boards import grids
from sweeper.formats.boards.mine import rows_of, write_mine
from sweeper.formats.documents import UnknownContentError, read_content, read_text
from sweeper.model.game import Deal
from tests.solver.positions import scattered
from tests.support import FIXTURES, board

LAYOUT = board("*.*.. ..... ..... ....*").layout
ROWS = "HHHHH\n1211H\n0001H\n0001H\n"
NUMBERS = "*2*10\n12110\n00011\n0001*"
FILES = {
    "discord-spoilers.txt": Deal(LAYOUT, 15),
    "emoji-board.txt": Deal(LAYOUT),
    "stars-and-dots.txt": Deal(LAYOUT),
    "no-header.txt": "5x4x?\n" + ROWS,
    "question-marks.txt": "5x4x?\n" + ROWS,
    "total-then-x.txt": "5x4x3\n" + ROWS,
    "x-with-header.mine": "5x4x3\n" + ROWS,
}


def gist(document):
    return document if isinstance(document, Deal) else write_mine(document).decode()


def between(text, separator, edge=""):
    return "\n".join(edge + separator.join(row) + edge for row in text.split())


@pytest.mark.parametrize("name", FILES)
def test_each_form_is_read_alone_and_in_a_chat(name):
    text = (FIXTURES / "pasted" / name).read_text(encoding="utf-8")
    assert gist(read_content(text.replace("\n", "\r\n\r\n").encode("utf-16"))) == FILES[name]
    for chat in ("Stuck on 9x9, 10 mines:\n```\n{}```\n???", "Help\n5x4\n{}...\nxx\nThanks, 2 go!"):
        assert gist(read_text(chat.format(text))) == FILES[name]
    assert gist(read_text("> " + text.replace("\n", "\n> "))) == FILES[name]


@pytest.mark.parametrize(
    "text",
    [
        between(ROWS, " | ", "|"),
        between(ROWS, "|", "|").replace("0", " "),
        between(ROWS, "|", "|").replace("\n", "\n|-|-|-|-|-|\n", 1),
        between(ROWS, "|", "|").replace("\n", "\n+-+-+-+-+-+\n"),
        between(ROWS, "\t").replace("H", "#"),
        between(ROWS, ","),
        ROWS.replace("H", "⬜\ufe0f").replace("1", "1\ufe0f\u20e3"),
        ROWS.replace("000", "…"),
        between(ROWS, ";").replace("H", "U"),
        between(ROWS, " ").replace("H", "\N{CYRILLIC SMALL LETTER HA}") + "\n????",
        ROWS.replace("H", "◻\ufe0f"),
        f"[code]{ROWS.strip()}[/code]",
        f"[quote=Ann]why[/quote][code=text]{ROWS.strip()}[/code]",
        f"help ```{ROWS.strip()}``` please",
        f"“{ROWS.strip()}”",
        "Move 12\n" + between(ROWS.replace("H", "?"), " ") + "\n?????",
        "12:30\n" + ROWS + "1-2-1 helps",
        ROWS.translate({ord(sign): ord(sign) + 0xFEE0 for sign in "012H"}),
        between(ROWS, "", "|").replace("0", " "),
        "┌─┬─┐\n" + between(ROWS, " │ ", "│").replace("0", " ").replace("\n", "\n├─┼─┤\n"),
        "| | | | | |\n|-|-|-|-|-|\n" + between(ROWS, " | ", "|").replace("0", " "),
        between(ROWS, "\t").replace("0", ""),
        between(ROWS, "\t").replace("H", ""),
        between(ROWS, "\t", "\t"),
        between(ROWS, ",").replace("0", ""),
        between(ROWS, '","', '"').replace("0", ""),
        between(ROWS, " ").replace("H", "10"),
        str([[{"H": None}.get(sign, sign) for sign in row] for row in ROWS.split()]),
        "{\n{10,10,10,10,10}, // top\n{1,2,1,1,10},\n{0,0,0,1,10},\n{0,0,0,1,10}};",
        "I opened [[3, 1], [4, 2]]\n" + ROWS,
        "[[10, 10, 10, 10, 10], [1, 2, 1, 1, 10], [0, 0, 0, 1, 10], [0, 0, 0, 1, 10]]",
        "board =\n[[10 10 10 10 10]\n [ 1  2  1  1 10]\n [ 0  0  0  1 10]\n [ 0  0  0  1 10]]",
    ],
)
def test_ways_to_write_a_position(text):
    assert gist(read_text(text)) == "5x4x?\n" + ROWS


@pytest.mark.parametrize(
    "text",
    [
        NUMBERS,
        NUMBERS.replace("0", "."),
        NUMBERS.replace("0", "⬜").replace("*", "💥"),
        between(NUMBERS, "|| ||", "||").replace("*", ":boom:"),
        re.sub(".", r"||`\g<0>`||", NUMBERS.replace("*", "X").replace("0", " ")),
        between(NUMBERS, "", "|").replace("0", " "),
        between(NUMBERS, "||||", "||").replace("*", "<:mine:123>"),
        "💣 x3\n" + between(NUMBERS, "||||", "||").replace("*", "💀"),
        f"||{NUMBERS}||",
        re.sub("[0-2]", "-", NUMBERS),
        "5 4\n" + NUMBERS + "\n0 0",
        "\n".join("".join(f">!{sign}!<" for sign in row) for row in NUMBERS.split()),
        "[[-1, 2, -1, 1, 0], [1, 2, 1, 1, 0], [0, 0, 0, 1, 1], [0, 0, 0, 1, -1]]",
    ],
)
def test_ways_to_write_a_board(text):
    assert read_text(text) == Deal(LAYOUT)


@pytest.mark.parametrize(
    ("blank", "covered"), ["⬜🟦", "🟦⬜", "⬜#", "0.", "0_", "0-", "-H", ".-", "□■"]
)
def test_the_numbers_tell_a_blank_from_a_covered_cell(blank, covered):
    rows = "001H\n013H\n01HH\n"
    text = rows.translate(str.maketrans("0H", blank + covered))
    assert gist(read_text(text)) == "4x3x?\n" + rows


def test_a_question_mark_among_squares_is_covered_as_they_are():
    text = ROWS.replace("H", "❓", 1).replace("H", "⬜").replace("0", "⬛")
    assert gist(read_text(text)) == "5x4x?\n" + ROWS


@pytest.mark.parametrize(
    ("ruler", "labels", "row"),
    [
        ("  a b c d e", "1234", "{0} {1}"),
        ("  1 2 3 4 5", "ABCD", "{0} {1} {0}"),
        ("  | 0 1 2 3 4\n--+------", "0123", "{0} | {1}"),
        ("| | A | B | C | D | E |", "4321", "| **{0}** | {1} |"),
        ("⬛ 1 2 3 4 5", "🇦🇧🇨🇩", "{0} {1}"),
        ("a b c d e", "1234", "{1} | {0}"),
        ("1 2 3 4 5", "    ", "{1}"),
        ("", "1234", "Row {0}: {1}"),
    ],
)
def test_labels_are_no_cells(ruler, labels, row):
    rows = map(row.format, labels, between(ROWS, " ").splitlines())
    assert gist(read_text("\n".join([ruler, *rows]))) == "5x4x?\n" + ROWS


def test_labels_with_two_digits():
    ruler = " ".join(map(str, range(1, 13)))
    rows = [f"{number:2} {'1' + 'H' * 11}" for number in range(1, 13)]
    assert rows_of(read_text("\n".join([ruler, *rows]))) == ["1" + "H" * 11] * 12


def test_a_row_of_crosses_is_no_size():
    assert gist(read_text("1x2x1\n11211")) == "5x2x?\n1H2H1\n11211\n"
    assert gist(read_text("1 1 2 1 1\n1 x 2 x 1")) == "5x2x?\n11211\n1H2H1\n"
    assert gist(read_text("1 x 1\nx 2 x\n1 x 1")) == "3x3x?\n1H1\nH2H\n1H1\n"
    assert gist(read_text("3x2\nx 2 x\nx x x")) == "3x2x?\nH2H\nHHH\n"


def test_a_first_column_that_stops_counting_is_cells():
    assert gist(read_text("1 x\n2 x\n3 x\n2 x")) == "2x4x?\n1H\n2H\n3H\n2H\n"


def test_flags_a_total_and_cut_edges():
    assert gist(read_text("[[11.0, 1.0], [1., 1.]]")) == "2x2x?\nF1\n11\n"
    assert gist(read_text("2\n[[11, 1], [10, 2]]")) == "2x2x2\nF1\nH2\n"
    assert gist(read_text("12\nF 1\n1 1\ncut: top")) == "2x2x12\nF1\n11\ncut: top\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("*****\n1211*\n0001*\n0001*", r"'\*' in line 1"),
        ("??*??\n1211?\n0001?\n0001?", r"'\*' in line 1"),
        ("F1.\n11.", r"'\.' in line 1"),
        ("..?..\n1211.", r"'\.' in line 1"),
        ("*.*..\n1211.\n.....\n....*", r"'\.' in line 1"),
        ("#.#..\n.....", "'#' in line 1"),
        ("?x???\n1211?", "'x' in line 1"),
        ("__1?\n0011", "'_' in line 1"),
        ("F | 1 | 0\n2 | 2 | 1\n- | - | -", "'-' in line 3"),
        ("|-|-|-|\n|-|-|-|\n|1|2|F|\n|0|1|1|", "'-' in line 1"),
        ("⬜⬜⬜\n⬛11", "'⬛' in line 2"),
        ("⬜⬜⬜\n111\n⬛⬛⬛", "'⬛' in line 3"),
        (ROWS.replace("H", "⬜").replace("0", "⬛"), "'⬛' in line 3"),  # a game either way
        ("⬜⬛💣\n⬜⬛⬛", "'⬛' in line 1"),
        (between(ROWS.replace("H", "?"), " ").replace("\n", "\n# ").join(["# ", ""]), "'#' in"),
        ("10 ? ?\n11 1 1", "'10' in line 1"),
        ("ann: ?????\n1211?\n0001?", "'a' in line 1"),
        (ROWS + "HHHHH)", r"'\)' in line 5"),
        ("H1111\nH1111\n12  21", "line 3"),
        ("[[10, 1], [1, 1]]\n[[11, 1], [1, 1]]", "breaks off before line 2"),
        (f"{between(ROWS, '|', '|')}\n\n{between(ROWS, '|', '|')}", "breaks off before line 6"),
        ("H1 1H\nH1 1H", "' ' in line 1"),
        (ROWS + "ZZZ1H", "'Z' in line 5"),
        ("MHMHH\n" + ROWS, "'M' in line 1"),
        ("a b c\n1 2 1\n? ? ?", "'a' in line 1"),
        ("? ? ?\n1 2 1\n0 1 ? <- safe?", "'<' in line 3"),
        ("see HHHHH\n" + ROWS, "'s' in line 1"),
        (ROWS + "   1H", "Line 5 has a width of 2"),
        ("1🌲1\n111", "'🌲' in line 1"),
        (between("1H 11", "||||", "||"), "'H' in line 1"),
        ("3 # # #\n2 1 1 1\n1 . . .", "rows' numbers"),
        ("[[10, 9], [1, 1]]", "'9' in line 1"),
        (ROWS[1:], "Line 1 has a width of 4"),
        (ROWS[:-2], "Line 4 has a width of 4"),
        (ROWS.replace("1211H", "121H"), "Line 2 has a width of 4"),
        (ROWS + "\n" + ROWS, "breaks off before line 6"),
        (ROWS + "or\n" + ROWS, "breaks off before line 5"),
        ("21\n" + ROWS, "more mines"),
        ("**\n**", "Every cell"),
        ("H" * 256 + "\n" + "1" * 256, "from 1 to 255"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_grid_that_could_mean_two_things_gets_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_text(text)


@pytest.mark.parametrize("text", ["12\n34", "...\n...", "???", "Hi!\nWhat?\nhaha", "[[a], [b]]"])
def test_chat_alone_is_no_grid(text):
    with pytest.raises(UnknownContentError):
        read_text(text)


@settings(max_examples=60)
@given(st.integers(2, 9), st.integers(2, 9), st.integers(), st.sampled_from("H#?x⬜"))
def test_any_position_and_board_reads_back(width, height, seed, covered):
    layout, seen = scattered(width, height, 2, 0.6, seed, flagged=0.2)
    rows = "\n".join(rows_of(seen)).replace("H", covered)
    assert read_text("2\n" + between(rows, " ")) == seen
    numbers = "".join("012345678...*"[number] for number in layout.numbers())
    rows = "\n".join(numbers[start : start + width] for start in range(0, len(numbers), width))
    assert read_text(rows) == Deal(layout)


@pytest.mark.parametrize("name", FILES)
def test_fuzz_gives_a_document_or_one_sentence(name):
    chance, documents = random.Random(name), 0
    whole = (FIXTURES / "pasted" / name).read_text(encoding="utf-8")
    for _ in range(150):
        text = list(whole)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 2)] = chance.choice(
                ["", "[[", "]]", *"0 \n\t,-.|*x²٣"]
            )
        try:
            documents += bool(read_text("".join(text)))
        except FormatError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
    assert documents


@pytest.mark.parametrize(
    "chat",
    [
        "9x9x10 board, corner:",
        "I live in SW1, help",
        "Stuck on Sweeper 2026-12-25",
        "2026-12-25",
        "alice\n1\n\n",
    ],
)
def test_chat_that_looks_like_another_form_or_like_a_total_is_passed_over(chat):
    assert gist(read_text(f"{chat}\n{ROWS}")) == "5x4x?\n" + ROWS


def test_a_row_with_spaces_for_its_blanks_is_no_total():
    with pytest.raises(FormatError, match="' ' in line 1"):
        read_text("    1\n11111\nHHHHH")


def test_a_long_text_is_not_searched_for_a_grid():
    with pytest.raises(UnknownContentError):
        read_text(ROWS + "word " * 200_000)


def test_the_cells_of_a_spreadsheet_are_not_split_one_by_one(monkeypatch):
    split = Mock(wraps=grids.signs_in)
    monkeypatch.setattr(grids, "signs_in", split)
    with pytest.raises(UnknownContentError):
        read_text(("1," * 500 + "2\n") * 20)
    assert split.call_count < 200
