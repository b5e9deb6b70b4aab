"""baccarat-cli read"""

import argparse
import json
from datetime import datetime

from baccarat_gui.cli.answers import add_answers, chosen_record
from baccarat_gui.cli.arguments import Parser, counted
from baccarat_gui.importer.answers import quoted


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a text, CSV, TSV, xlsx, xls, ods, JSON or JSON Lines file"
    )
    add_answers(parser)


def _date(seconds: int | None) -> str | None:
    return datetime.fromtimestamp(seconds).isoformat(" ") if seconds else None


def run(options: argparse.Namespace) -> None:
    reading = chosen_record(options.file, options)
    if options.json:
        found = {
            "shoes": [{"results": shoe.letters} for shoe in reading.shoes],
            "warnings": reading.warnings,
            "layout": reading.how.layout,
            "names": [shoe.title for shoe in reading.shoes],
            "dates": [_date(shoe.started_at) for shoe in reading.shoes],
            "hands": reading.hands,
            "not_read": reading.parts_not_read,
        }
        print(json.dumps(found))
        return
    for number, shoe in enumerate(reading.shoes, 1):
        print(f"Shoe {number}: {shoe.letters}")
    print(f"Read {counted(reading.hands, 'hand')} in {counted(len(reading.shoes), 'shoe')}.")
    if reading.parts_passed_over:
        print(f"Sheets and lists not read: {quoted(*reading.parts_passed_over)}")
    for warning in reading.warnings:
        print(f"Warning: {warning}")
