import runpy
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.mofile import read_mo

from baccarat_gui.i18n import tr, tr_plural, use_translations

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "translations"
UPDATE = "run assets/translations/update.py"
HANDS = 'tr_plural("{count} hand", "{count} hands", count)'
tool = SimpleNamespace(**runpy.run_path(str(FOLDER / "update.py")))
in_each_language = pytest.mark.parametrize("language", tool.LANGUAGES)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_translations(None)


@pytest.fixture(scope="module")
def source_texts():
    return tool.source_texts()


class Project:
    """A package of one file, with its own translations."""

    def __init__(self, folder):
        self.folder = folder
        self.package = folder / "game"
        self.package.mkdir()

    def update(self, *lines):
        (self.package / "page.py").write_text("\n".join(lines), encoding="utf-8")
        tool.main(self.package, self.folder)

    def translate(self, text, translation, flags=()):
        catalog = tool.updated_catalog("zh_CN", tool.source_texts(self.package), self.catalog())
        catalog[text].string = translation
        catalog[text].flags.update(flags)
        tool.write_files("zh_CN", catalog, self.folder)

    def catalog(self):
        return tool.read_catalog("zh_CN", self.folder)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("baccarat_*")}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def use_compiled(language, folder=FOLDER):
    with (folder / f"baccarat_{language}.mo").open("rb") as file:
        use_translations(GNUTranslations(file))


def translations(catalog):
    """The forms of each translated text, and the forms of its translation."""
    translated = [message for message in catalog if message.id and tool.is_translated(message)]
    return {tool.forms(message.id): tool.forms(message.string) for message in translated}


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def hands(count):
    return tr_plural("{count} hand", "{count} hands", count)


@in_each_language
def test_every_text_is_translated_and_none_is_stale(language, source_texts):
    texts = {tool.forms(text) for text in source_texts}
    catalog = tool.read_catalog(language)
    assert sorted(texts - set(translations(catalog))) == [], f"{UPDATE}, then translate these"
    listed = {tool.forms(message.id) for message in catalog if message.id}
    assert sorted(listed - texts) == [], UPDATE


@in_each_language
def test_placeholders_match(language):
    # A singular may leave its count out, as "One hand" does, so the plural is the form to match.
    different = [
        english
        for english, translated in translations(tool.read_catalog(language)).items()
        if any(placeholders(form) != placeholders(english[-1]) for form in translated)
    ]
    assert different == []


@in_each_language
def test_the_compiled_file_is_up_to_date(language):
    with (FOLDER / f"baccarat_{language}.mo").open("rb") as file:
        assert translations(read_mo(file)) == translations(tool.read_catalog(language)), UPDATE


@in_each_language
def test_the_game_finds_every_translation(language):
    use_compiled(language)
    for english, (translated,) in translations(tool.read_catalog(language)).items():
        if len(english) == 1:
            assert tr(english[0]) == translated
        else:
            values = {name: 7 for form in english for name, *_ in placeholders(form) if name != "count"}
            for count in (1, 2):
                assert tr_plural(*english, count, **values) == translated.format(count=count, **values)


def test_a_singular_needs_no_value_that_its_plural_lacks(source_texts):
    plurals = [text for text in source_texts if not isinstance(text, str)]
    assert [singular for singular, plural in plurals if placeholders(singular) - placeholders(plural)] == []


def test_no_two_texts_in_the_source_share_a_translation(source_texts):
    assert tool.clashes(source_texts) == []


@in_each_language
def test_an_empty_or_unknown_text_stays_as_it_is(language):
    use_compiled(language)
    assert tr("") == ""
    assert tr("My own {name}", name="table") == "My own table"


def test_english_has_a_singular_and_a_plural():
    assert [hands(count) for count in (0, 1, 2, 1000)] == ["0 hands", "1 hand", "2 hands", "1,000 hands"]
    assert tr_plural("{name} won once", "{name} won {count} times", 1, name="Ogier") == "Ogier won once"


def test_chinese_has_one_form_for_every_count(project):
    project.update(HANDS)
    project.translate("{count} hand", ("{count} 局",))
    project.update(HANDS)
    use_compiled("zh_CN", project.folder)
    assert [hands(count) for count in (0, 1, 2, 1000)] == ["0 局", "1 局", "2 局", "1,000 局"]


def test_an_untranslated_plural_keeps_both_english_forms(project):
    project.update(HANDS)
    use_compiled("zh_CN", project.folder)
    assert [hands(1), hands(2)] == ["1 hand", "2 hands"]


@pytest.mark.parametrize(
    "other_use",
    [
        'tr("{count} hand", count=1)',
        'translatable("{count} hand")',
        'tr_plural("{count} hand", "All {count} hands", count)',
    ],
)
def test_a_singular_that_is_also_used_another_way_is_refused(project, other_use):
    with pytest.raises(SystemExit, match=r"share one translation.*\n.*\{count\} hand.*game/page\.py"):
        project.update(HANDS, other_use)
    assert project.files() == {}


def test_texts_are_found_inside_other_calls_and_f_strings(project):
    project.update(
        'tr("Bet on {side}", side=str(tr("Banker")))',
        "label = f\"<b>{tr('Tie')}</b>\"",
        'tr(NAMES["key"])',
    )
    assert [message.id for message in project.catalog() if message.id] == ["Banker", "Bet on {side}", "Tie"]


def test_moving_a_text_within_its_file_changes_nothing(project):
    project.update('tr("Banker")', HANDS)
    project.translate("Banker", "庄")
    before = project.files()
    project.update("", HANDS, "", 'tr("Banker")')
    assert project.files() == before
    assert b"Date" not in before["baccarat_zh_CN.po"]


def test_a_reworded_text_is_not_guessed_and_the_old_one_goes(project):
    project.update('tr("Place a bet")')
    project.translate("Place a bet", "请下注")
    project.update('tr("Place a bet.")')
    assert "请下注" not in project.files()["baccarat_zh_CN.po"].decode()


def test_a_translation_marked_as_unsure_is_kept_but_not_shown(project):
    project.update('tr("Banker")')
    project.translate("Banker", "庄", flags=["fuzzy"])
    project.update('tr("Banker")')
    assert project.catalog()["Banker"].string == "庄"
    use_compiled("zh_CN", project.folder)
    assert tr("Banker") == "Banker"
