"""Choosing a file to open or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QDragEnterEvent, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from baccarat_gui.files.writing import Unwritable, replacing
from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.messages import tell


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
        except Unwritable as error:
            tell(parent, str(error))

    ending = suggested.rpartition(".")[2]
    dialog = _dialog(parent, title, f"{ending.upper()} (*.{ending})", try_to_write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    dialog.selectFile("".join("-" if letter in '\\/:*?"<>|' else letter for letter in suggested))
    dialog.open()


def write_picture(path: Path, image: QImage) -> None:
    with replacing(path) as partial:
        # Qt gives no reason for a failure, so let the system give one first.
        partial.touch()
        if not image.save(str(partial), "PNG"):  # type: ignore[call-overload]
            raise OSError(tr("the picture could not be saved"))


def save_picture(parent: QWidget, title: str, name: str, image: QImage) -> None:
    save_file(parent, title, f"{name}.png", lambda path: write_picture(path, image))


def accept_files_or_text(event: QDragEnterEvent) -> None:
    event.setAccepted(event.mimeData().hasText() or event.mimeData().hasUrls())
