"""baccarat-cli read"""

import argparse
import json

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.records.reader import read_file
from baccarat_gui.records.reading import Reading, WhichColumn
from baccarat_gui.storage.folder import typed_path


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="text, CSV, TSV, xlsx, JSON or JSON Lines")
    add_column(parser)


def add_column(parser: Parser) -> None:
    parser.add_argument(
        "--column", metavar="NAME", help="the record's column that holds the winner, by name or number"
    )


def chosen_record(name: str, column: str | None) -> Reading:
    try:
        return read_file(typed_path(name), column)
    except WhichColumn as question:
        raise ValueError(f"{question}. Choose with --column") from None


def run(options: argparse.Namespace) -> None:
    reading = chosen_record(options.file, options.column)
    if options.json:
        shoes = [{"results": shoe.letters} for shoe in reading.shoes]
        print(json.dumps({"shoes": shoes, "warnings": reading.warnings}))
        return
    for number, shoe in enumerate(reading.shoes, 1):
        print(f"Shoe {number}: {shoe.letters}")
    for warning in reading.warnings:
        print(f"Warning: {warning}")
