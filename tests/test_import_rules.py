"""The import contracts must break when they are broken."""

import importlib
import os
import pkgutil
import re
import shutil
import subprocess
import sys
from collections import Counter

from tests.support import ROOT

LINT = "import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports(no_cache=True))"


STRAYS = {
    "training.tour": "PySide6",
    "analysis.odds": "PySide6",
    "core.cards": "python_calamine",
    "game.game": "baccarat_gui.analysis.odds",
    "ui.lab.page": "baccarat_gui.ui.history.page",
    "ui.roads.view": "baccarat_gui.ui.table.felt.layout",
    "ui.history.page": "baccarat_gui.storage.database",
}
CIRCLE = {"importer.reading": "baccarat_gui.importer.reader"}


def test_each_stray_import_is_caught(tmp_path):
    shutil.copytree(ROOT / "baccarat_gui", tmp_path / "baccarat_gui", ignore=lambda *_: ["__pycache__"])
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for module, stray in (STRAYS | CIRCLE).items():
        path = tmp_path.joinpath("baccarat_gui", *module.split(".")).with_suffix(".py")
        path.write_text(f"{path.read_text('utf-8')}import {stray}\n", "utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "COLUMNS": "200"}
    ended = subprocess.run(
        [sys.executable, "-c", LINT], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    told = " ".join(ended.stdout.split())
    missed = [module for module, stray in STRAYS.items() if f"{module} -> {stray}" not in told]
    assert (ended.returncode, missed) == (1, []), ended.stdout
    assert "No cycles are allowed in baccarat_gui.importer" in told


def test_there_is_no_sql_in_the_ui():
    speaks_sql = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE FROM|WHERE|PRAGMA)\b|\.database\b")
    assert speaks_sql.search((ROOT / "baccarat_gui" / "storage" / "history.py").read_text("utf-8"))
    assert [
        path
        for path in (ROOT / "baccarat_gui" / "ui").rglob("*.py")
        if speaks_sql.search(path.read_text("utf-8"))
    ] == []


def test_no_class_overrides_a_private_method_of_another():
    for module in pkgutil.walk_packages([str(ROOT / "baccarat_gui")], "baccarat_gui."):
        for kind in vars(importlib.import_module(module.name)).values():
            if isinstance(kind, type) and kind.__module__ == module.name:
                private = {
                    name
                    for name, each in vars(kind).items()
                    if callable(each) and re.fullmatch("_[a-z].*[^_]", name)
                }
                ours = [base for base in kind.__mro__[1:] if base.__module__.startswith("baccarat_gui")]
                assert not [name for base in ours for name in private & vars(base).keys()], kind


def source_files():
    return {path: path.read_text("utf-8") for path in (ROOT / "baccarat_gui").rglob("*.py")}


def files_that_match(pattern, folder):
    return {
        path.relative_to(ROOT / "baccarat_gui").as_posix()
        for path, text in source_files().items()
        if path.is_relative_to(ROOT / "baccarat_gui" / folder) and re.search(pattern, text)
    }


def test_a_public_class_name_has_one_meaning():
    names = Counter(
        name
        for text in source_files().values()
        for name in re.findall(r"^class ([A-Z]\w*)", text, re.MULTILINE)
    )
    assert names["Rules"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_colours_are_written_only_in_the_theme():
    assert files_that_match(r"#[0-9a-fA-F]{6}\b|QColor\(\d", "ui") == {
        "ui/theme/colours.py",
        "ui/theme/art_colours.py",
        "ui/theme/skin_colours.py",
    }


def test_a_failed_write_is_caught_only_by_try_saving():
    """The two files that do catch a StorageError open a saved game."""
    assert files_that_match(r"(except |suppress\().*StorageError", "ui") == {
        "ui/shell/launch.py",
        "ui/shell/session.py",
    }
