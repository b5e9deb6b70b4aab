from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from baccarat_gui.ui.history.wording import date_and_time_text
from tests.importer.test_layouts import letters
from tests.support import DATA
from tests.ui.driving import press
from tests.ui.test_history import finish, paste, stored


def answer(dialog, field, text):
    field.setCurrentText(text)
    assert field.currentText() == text
    field.activated.emit(field.currentIndex())
    finish(dialog.task)
    return [each.letters for each in dialog.shoes.items]


def drop(table, path):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    table.window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, dropped, Qt.LeftButton, Qt.NoModifier))
    dialog = table.window.windows["import"]
    finish(dialog.task)
    return dialog


def import_with(dialog, button):
    press(dialog, button)
    finish(dialog.task)


def test_an_import_shows_each_possible_reading_and_notices_a_repeat(sit, tmp_path):
    table = sit()
    dialog = paste(table, "a,b\nB,P\nT,P")
    assert "More than one column" in dialog.problem.text()
    assert dialog.shoes.text() == [
        "The column “a” says who won. 1 shoe · 2 hands",
        "The column “b” says who won. 1 shoe · 2 hands",
        "One shoe in each column. 2 shoes · 4 hands · Showing shoe 1",
    ]
    press(dialog, "Import")
    QTest.mouseClick(dialog.shoes.viewport(), Qt.LeftButton, pos=QPoint(40, 40))
    finish(dialog.task)
    assert (dialog.summary.text()[:19], stored(table)) == ("1 shoe · 2 hands · ", [])
    assert not dialog.answer_bar.isVisible()
    import_with(dialog, "Import 2 hands")
    assert len(stored(table)) == 2
    (path := tmp_path / "same.txt").write_text("庄和", "utf-8")
    dialog = drop(table, path)
    assert dialog.shoes.text()[0].endswith("Already saved")
    import_with(dialog, "Nothing new to import")
    assert len(stored(table)) == 2
    dialog.import_duplicates.click()
    import_with(dialog, "Import 2 hands")
    assert len(stored(table)) == 4


def test_the_preview_takes_meanings_a_layout_an_order_and_columns(sit):
    table = sit()
    dialog = paste(table, "0,1,1,2,1\n0,0,1,0,2")
    bar = dialog.answer_bar
    assert bar.isVisible(), "a question that no picture can settle brings out the fields"
    assert answer(dialog, bar.meanings["0"], "Player") == []
    assert answer(dialog, bar.meanings["1"], "Banker") == []
    assert "“2”" in dialog.problem.text()
    assert answer(dialog, bar.meanings["2"], "End of the shoe") == ["PBB", "B", "PPBP"]
    assert answer(dialog, bar.meanings["2"], "Tie") == ["PBBTB", "PPBPT"]
    assert answer(dialog, bar.fields["layout"], "Bead plate") == ["PPBPBBTPBT"]
    assert answer(dialog, bar.fields["order"], "Newest first") == ["TBPTBBPBPP"]
    dialog = paste(table, "where,winner\noak,B\noak,P\nelm,T")
    assert (dialog.cells.item(1, 0).text(), bar.meanings) == ("oak", {})
    assert answer(dialog, bar.columns["shoe"], "where") == ["BP", "T"]


def test_a_question_is_answered_by_keyboard_and_the_answer_can_be_changed(sit):
    dialog = paste(sit(), "hand,winner\n1,B\n2,P\n2,P\n3,T")
    assert "Is that one hand or two?" in dialog.problem.text()
    assert (dialog.focusWidget(), dialog.cells.currentRow()) == (dialog.cells, 3)
    QTest.keyClick(dialog.cells, Qt.Key_Tab)
    assert dialog.focusWidget() is dialog.shoes
    dialog.shoes.select(0)
    QTest.keyClick(dialog.shoes, Qt.Key_Down)
    QTest.keyClick(dialog.shoes, Qt.Key_Return)
    finish(dialog.task)
    assert [each.letters for each in dialog.shoes.items] == ["BPPT"]
    assert answer(dialog, dialog.answer_bar.settings["repeats"], "They are one hand") == ["BPT"]


def test_each_answer_is_pictured_by_the_shoe_that_it_changes(sit):
    one, two = letters(1)[:30], letters(2)[:30]
    dialog = paste(sit(), "\n".join(f"{one} {two} BBP"))
    assert [each.letters for each in dialog.shoes.items] == [two, f"{two}BBP"]


def test_an_encoding_is_offered_when_it_gives_hands_and_any_can_be_chosen(sit, tmp_path):
    (path := tmp_path / "shoe.txt").write_text(",".join("庄闲闲庄和庄庄闲闲闲庄庄" * 3), "gbk")
    dialog = drop(sit(), path)
    assert "Choose its encoding" in dialog.problem.text()
    assert [each.name for each in dialog.shoes.items] == ["Simplified Chinese (GBK)"]
    encoding = dialog.answer_bar.fields["encoding"]
    dialog.adjust_button.click()
    assert (encoding.isVisible(), dialog.answer_bar.meanings) == (True, {})
    answer(dialog, encoding, "Unicode (UTF-8)")
    assert (dialog.reading, "Choose its encoding" in dialog.problem.text()) == (None, True)
    assert answer(dialog, encoding, "Simplified Chinese (GBK)") == ["BPPBTBBPPPBB" * 3]


def test_the_preview_lists_a_sheet_that_was_not_read_and_can_read_it(sit):
    dialog = drop(sit(), DATA / "typed" / "hidden-sheet.xlsx")
    assert "“old” was not read: it is hidden" in dialog.warnings.toPlainText()
    shown = [each.letters for each in dialog.shoes.items]
    assert answer(dialog, dialog.answer_bar.fields["part"], "old") not in (shown, [])
    assert not dialog.answer_bar.fields["encoding"].isEnabled()


def test_only_the_new_hands_of_a_file_are_imported_and_under_their_own_dates(sit):
    table = sit()
    table.keys("Shift+K")
    lines = [f"2026-11-0{day} {letters(day)[:70]}" for day in (1, 2)]
    played = "".join(each.winner.letter for each in table.game.results)
    import_with(paste(table, lines[0][:-25]), "Import 45 hands")
    dialog = paste(table, "\n".join([played[:40], *lines, lines[1]]))
    assert [each.status for each in dialog.shoes.items] == [
        "Already saved",
        "45 already saved, 25 new",
        "",
        "Repeats “2026-11-02”",
    ]
    import_with(dialog, "Import 95 hands")
    shoes = table.page.browser.shoes
    assert [(date_and_time_text(each.started_at)[:10], each.letters) for each in shoes.items[1:]] == [
        ("2026-11-02", letters(2)[:70]),
        ("2026-11-01", letters(1)[:70]),
    ]
    assert shoes.selected.letters == letters(2)[:70]


def test_our_own_sheet_of_bets_comes_back_as_already_stored_with_its_gaps_pointed_out(sit, tmp_path):
    table = sit()
    table.keys("B Space Space F Space F Space B T Space Space F Space P Space Space")
    history = table.open("history")
    history.tools.export(tmp_path / "bets.csv", bets=True)
    finish(history.tools.work.task)
    dialog = drop(table, tmp_path / "bets.csv")
    (shoe,) = dialog.shoes.items
    assert len(shoe.letters) < len(stored(table))
    assert shoe.status == "Already saved"
    assert "hand numbers skip" in dialog.warnings.toPlainText()
