"""Opens a file, checked whole before it can replace what is on the board."""

from sweeper.formats.files import Document, about_file, read_document
from sweeper.model.position import Position
from sweeper.solver.odds import Solver


def load_document(path: str, solver: Solver) -> Document:
    with about_file(path):
        document = read_document(path)
        if isinstance(document, Position):
            solver.odds(document)  # refuses a position that no layout fits
        return document
