"""`baccarat-cli read` shows the shoes that importing a file would give. It stores nothing."""

import argparse
import json
from datetime import datetime

from baccarat_gui.cli.answers import add_answer_options, read_record
from baccarat_gui.cli.arguments import CommandLineParser, counted
from baccarat_gui.importer.answers import quoted
from baccarat_gui.importer.reading import Reading


def add_arguments(parser: CommandLineParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a text, CSV, TSV, xlsx, xls, ods, JSON or JSON Lines file"
    )
    add_answer_options(parser)


def run(options: argparse.Namespace) -> None:
    """Print each shoe's winners, and any warnings about the file."""
    reading = read_record(options.file, options)
    if options.json:
        _print_json(reading)
    else:
        _print_text(reading)


def _print_json(reading: Reading) -> None:
    document = {
        "shoes": [{"results": shoe.letters} for shoe in reading.shoes],
        "warnings": reading.warnings,
        "layout": reading.answers.layout,
        "names": [shoe.title for shoe in reading.shoes],
        "dates": [_local_time(shoe.started_at) for shoe in reading.shoes],
        "hands": reading.hand_count,
        "not_read": reading.parts_not_read,
    }
    print(json.dumps(document))


def _local_time(timestamp: int | None) -> str | None:
    """Return a time in seconds since the Unix epoch as "2026-01-31 20:15:00", or None if it is unknown."""
    if not timestamp:
        return None
    return datetime.fromtimestamp(timestamp).isoformat(sep=" ")


def _print_text(reading: Reading) -> None:
    for number, shoe in enumerate(reading.shoes, 1):
        print(f"Shoe {number}: {shoe.letters}")
    print(f"Read {counted(reading.hand_count, 'hand')} in {counted(len(reading.shoes), 'shoe')}.")
    if reading.parts_passed_over:
        print(f"Sheets and lists not read: {quoted(*reading.parts_passed_over)}")
    for warning in reading.warnings:
        print(f"Warning: {warning}")
