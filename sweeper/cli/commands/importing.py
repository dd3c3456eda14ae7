"""`sweeper import` adds replay files to the history."""

import json
import sys
from argparse import Namespace
from contextlib import suppress

from sweeper.cli.parser import Parser
from sweeper.cli.streams import open_history
from sweeper.console.render import ProgressBar
from sweeper.controller.core.history.importing import describe_code_page, import_replays, list_names
from sweeper.formats.files import complaint_about
from sweeper.formats.replays.names import text_encoding
from sweeper.locale import gettext
from sweeper.storage.errors import StorageError


def add_arguments(parser: Parser) -> None:
    text = gettext("a replay, a folder or a zip file")
    parser.options.add_argument("paths", nargs="+", metavar="PATH", help=text)
    text = gettext("the code page of the players' names, such as cp1252")
    parser.options.add_argument("--encoding", metavar="NAME", help=text)
    parser.add_json()


def run(arguments: Namespace) -> int:
    """Import, and return 1 if no game could be read or the history could not be saved."""
    encoding = None if arguments.encoding is None else text_encoding(arguments.encoding)
    database = open_history()
    with ProgressBar(gettext("Importing")) as progress:
        report = import_replays(database, arguments.paths, progress, encoding)
    if report.imported:
        with suppress(StorageError):  # the games are stored, and the next start tries again
            database.back_up(closing_down=True)
    failed = bool(report.trouble) or not (report.imported or report.duplicates)
    if arguments.json:
        refused = [refusal._asdict() for refusal in report.refused]
        counts = {"imported": report.imported, "duplicates": report.duplicates}
        assumed = {
            page: sorted(name.text for name in names) for page, names in report.assumed.items()
        }
        names_note = {"assumed_encodings": assumed} if assumed else {}
        print(json.dumps({**counts, "refused": refused, **names_note}))
    else:
        for refusal in report.refused:
            print(complaint_about(*refusal), file=sys.stderr)
    if failed or not arguments.json:
        print(report.summary, file=sys.stderr if failed else sys.stdout)
    if not arguments.json:
        for page, names in report.assumed.items():
            text = gettext(
                "The code page {code_page} was assumed for these names: {names}. "
                "If they look wrong, import again with --encoding, such as --encoding cp1251."
            )
            print(text.format(code_page=describe_code_page(page), names=list_names(names, page)))
    return int(failed)
