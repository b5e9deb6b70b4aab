"""Choosing a file to open or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.dialogs.messages import tell


def _dialog(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, f"{kinds};;{tr('All files')} (*)", then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def save_file(parent: QWidget, title: str, suggested: str, write: Callable[[Path], object]) -> None:
    def try_to_write(path: Path) -> None:
        try:
            write(path)
        except OSError as error:
            tell(
                parent,
                tr("{name} cannot be written: {reason}", name=path.name, reason=error.strerror or error),
            )

    ending = suggested.rpartition(".")[2]
    dialog = _dialog(parent, title, f"{ending.upper()} (*.{ending})", try_to_write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    dialog.selectFile("".join("-" if letter in '\\/:*?"<>|' else letter for letter in suggested))
    dialog.open()
