"""A finished shoe's proof, with the steps by which a person checks it on their own computer.

The game does not check the proof itself. Somebody who doubts the game could not trust its answer.
"""

import shlex
import sys
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QPlainTextEdit, QWidget

from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.history.proof.copying import copy_button
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_save
from baccarat_gui.ui.widgets.labels import announce, label
from baccarat_gui.ui.widgets.layouts import STRETCH, LayoutItem, column, row, scroll_area_for
from baccarat_gui.ui.widgets.options import OptionButtons

# Systems are named as in `sys.platform`.
_SYSTEM_NAMES = {"win32": "Windows", "darwin": "macOS", "linux": "Linux"}
_COMMANDS = {"win32": "Get-FileHash -Algorithm SHA256", "darwin": "shasum -a 256", "linux": "sha256sum"}
_MIN_PROOF_HEIGHT = 70  # in pixels


def _how_to_run(system: str) -> str:
    if system == "win32":
        return tr("Open PowerShell from the Start menu, and paste in this command.")
    if system == "darwin":
        return tr("Open Terminal, which is in Applications under Utilities, and paste in this command.")
    return tr("Open a terminal, and paste in this command.")


def _quoted(path: str, system: str) -> str:
    """Return a file's path as one word for the system's terminal, whatever characters it has."""
    if system == "win32":
        # PowerShell also ends a text at a curly quote, and would read square brackets as a pattern.
        for quote in "'‘’‚‛":
            path = path.replace(quote, 2 * quote)
        return f"-LiteralPath '{path}'"
    return shlex.quote(path)


def _step(heading: str, *items: LayoutItem) -> QBoxLayout:
    return column(label(heading, "strong"), *items, spacing=7)


class ProofCheckPage(QWidget):
    """Shows the proof, with buttons that save and copy it, beside the steps of the check."""

    def __init__(self) -> None:
        super().__init__()
        self._proof = ""
        self._file_name = ""
        self._saved_path: Path | None = None

        self.proof_text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.proof_text.setAccessibleName(tr("The proof"))
        self.proof_text.setMinimumHeight(_MIN_PROOF_HEIGHT)
        self.systems = OptionButtons(_SYSTEM_NAMES, sys.platform if sys.platform in _COMMANDS else "linux")
        self.command = QLineEdit(readOnly=True)
        self.command.setAccessibleName(tr("Command"))
        self._how_to_run = label(wrap=True)
        self._saved_note = label(role="note", wrap=True)

        layout = row(scroll_area_for(self._make_steps()), self._make_proof_column(), spacing=18)
        layout.setContentsMargins(0, 12, 0, 0)
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self.systems.changed.connect(self._show_command)

    def _make_steps(self) -> QBoxLayout:
        save_row = row(
            button(tr("Save the proof…"), self._choose_file, main=True), self._saved_note, spacing=12
        )
        save_row.setStretch(1, 1)
        comparison = tr(
            "The command prints 64 letters and digits. If they match the fingerprint that you kept, the "
            "cards were not changed. Windows prints capital letters, which count as the same."
        )
        steps = column(
            _step(tr("1. Save the proof as a file"), save_row),
            _step(
                tr("2. Have your computer work out its fingerprint"),
                self.systems,
                self._how_to_run,
                row(self.command, copy_button(tr("Copy command"), self.command.text)),
            ),
            _step(tr("3. Compare the two"), label(comparison, wrap=True)),
            STRETCH,
            spacing=18,
        )
        steps.setContentsMargins(0, 0, 6, 0)
        return steps

    def _make_proof_column(self) -> QBoxLayout:
        explanation = tr("It is a random word, followed by every card in order. TH is the 10 of hearts.")
        warning = tr(
            "You can paste it into any SHA-256 tool. One extra space or line break gives a different "
            "answer. The echo command and many editors add a line break, so the saved file is safer."
        )
        return column(
            label(tr("The proof"), "strong"),
            label(explanation, "note", wrap=True),
            self.proof_text,
            row(copy_button(tr("Copy proof"), lambda: self._proof), STRETCH),
            label(warning, "note", wrap=True),
            spacing=8,
        )

    def show_proof(self, shoe_id: int, proof: str) -> None:
        self._proof = proof
        self._file_name = f"baccarat-shoe-{shoe_id}.txt"
        self._saved_path = None
        self.proof_text.setPlainText(proof)
        self._show_command()

    def _choose_file(self) -> None:
        choose_file_to_save(self, tr("Save the proof"), self._file_name, partial(self._save, self._proof))

    def _save(self, proof: str, path: Path) -> None:
        """Write exactly the text that the fingerprint is of, with no line break after it."""
        write_text(path, proof)
        if proof == self._proof:  # Play can move on to another shoe while the file is being chosen.
            self._saved_path = path
            self._show_command()
            announce(self, self._saved_note.text())

    def _show_command(self) -> None:
        """Show the selected system's command. Once the proof is saved, it works in any folder."""
        system = self.systems.chosen
        if self._saved_path is None:
            path = self._file_name
            self._saved_note.setText(tr("The command below will then point to your file."))
        else:
            path = str(self._saved_path)
            self._saved_note.setText(tr("The proof is saved, and the command below points to it."))
        self._how_to_run.setText(_how_to_run(system))
        self.command.setText(f"{_COMMANDS[system]} {_quoted(path, system)}")
        self.command.setCursorPosition(0)
