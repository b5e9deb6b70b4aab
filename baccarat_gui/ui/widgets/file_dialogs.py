"""Dialogs for choosing a file to open or to write, and help with pictures and dropped files.

The dialogs do not block. Each function returns at once, and its callback runs when a file has been chosen.
Nothing is called if the person cancels.
"""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QDragEnterEvent, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from baccarat_gui.files.writing import Unwritable, replacing
from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.messages import show_message

# Windows does not allow these characters in a file's name.
_FORBIDDEN_IN_FILE_NAME = r'[\\/:*?"<>|]'


def _starting_folder() -> str:
    """Return the person's Documents folder or, if there is none, their home folder."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    if Path(documents).is_dir():
        return documents
    return str(Path.home())


def _file_dialog(
    parent: QWidget, title: str, name_filter: str, on_chosen: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, _starting_folder(), name_filter)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    return dialog


def choose_file_to_open(
    parent: QWidget, title: str, name_filter: str, on_chosen: Callable[[Path], object]
) -> None:
    """Ask for an existing file, and call `on_chosen` with its path.

    `name_filter` is in Qt's form, such as "TOML (*.toml *.txt)". "All files" is offered as well.
    """
    all_files = f"{tr('All files')} (*)"
    dialog = _file_dialog(parent, title, f"{name_filter};;{all_files}", on_chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_file_to_save(
    parent: QWidget, title: str, suggested_name: str, write: Callable[[Path], object]
) -> None:
    """Ask where to save a file, and call `write` with the path.

    `suggested_name` is the name that the dialog starts with, and its extension is the kind of file.
    If `write` raises `Unwritable`, the reason is shown in a message box.
    """

    def try_to_write(path: Path) -> None:
        try:
            write(path)
        except Unwritable as error:
            show_message(parent, str(error))

    _, _, extension = suggested_name.rpartition(".")
    dialog = _file_dialog(parent, title, f"{extension.upper()} (*.{extension})", try_to_write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(extension)
    dialog.selectFile(re.sub(_FORBIDDEN_IN_FILE_NAME, "-", suggested_name))
    dialog.open()


def write_picture(path: Path, image: QImage) -> None:
    """Write an image as a PNG file. Raise `Unwritable` if that fails."""
    with replacing(path) as temporary_path:
        # Qt gives no reason for a failure, so let the operating system give one first.
        temporary_path.touch()
        if not image.save(str(temporary_path), "PNG"):  # type: ignore[call-overload]
            raise OSError(tr("the picture could not be saved"))


def save_picture(parent: QWidget, title: str, name: str, image: QImage) -> None:
    """Ask where to save an image, and write it there. `name` is the file's name, without ".png"."""
    choose_file_to_save(parent, title, f"{name}.png", partial(write_picture, image=image))


def accept_files_or_text(event: QDragEnterEvent) -> None:
    """Allow a drop if files or text are being dragged. Call this from a widget's `dragEnterEvent`."""
    dragged = event.mimeData()
    event.setAccepted(dragged.hasText() or dragged.hasUrls())
