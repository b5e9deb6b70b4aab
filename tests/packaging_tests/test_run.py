"""run.py, with the real pip and an index of the test's own."""

import ast
import os
import socket
import subprocess
import sys
import threading
import zipfile
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from importlib import metadata
from io import BytesIO
from pathlib import Path
from socketserver import TCPServer

import pytest
from packaging.requirements import Requirement

import run

ANYWHERE = "chip_tray-1.0-py3-none-any.whl"
SOURCE = "chip_tray-1.0.tar.gz"


class Index(TCPServer):
    """Offers `files` of one package, chip-tray. HTTPServer looks up its name, which stalls on a Mac."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Pages)
        self.files, self.python = [ANYWHERE], "3"
        self.page_status = self.file_status = 200
        self.asked: list[str] = []


class Pages(BaseHTTPRequestHandler):
    server: Index

    def do_GET(self) -> None:
        index, is_page = self.server, self.path.endswith("/")
        index.asked.append(self.path)
        links = (f'<a href="/{f}" data-requires-python="&gt;={index.python}">{f}</a>' for f in index.files)
        body = "".join(links).encode() if is_page else wheel()
        self.send_response(index.page_status if is_page else index.file_status)
        self.send_header("Content-Type", "text/html" if is_page else "application/zip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Standard error is left to run.py."""


def wheel() -> bytes:
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        info = "chip_tray-1.0.dist-info"
        archive.writestr("chip_tray.py", "")
        archive.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: chip-tray\nVersion: 1.0\n")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
    return data.getvalue()


def use_environment(monkeypatch: pytest.MonkeyPatch, folder: Path) -> None:
    monkeypatch.setattr(run, "PYTHON", folder / run.PYTHON.relative_to(run.VENV))
    monkeypatch.setattr(run, "VENV", folder)


@pytest.fixture(scope="module")
def venv(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


@pytest.fixture
def index(monkeypatch: pytest.MonkeyPatch, venv: Path) -> Iterator[Index]:
    use_environment(monkeypatch, venv)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with Index() as server:
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_address[1]}/")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_RETRIES", "0")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def refusal(capfd: pytest.CaptureFixture[str]) -> str:
    with pytest.raises(SystemExit) as stopped:
        run.pip_install("--ignore-installed", "chip-tray==1.0")
    line = str(stopped.value)
    assert "\n" not in line and capfd.readouterr() == ("", "")
    assert "ERROR" in Path(line.partition("Details: ")[2]).read_text(encoding="utf-8")
    return line


@pytest.mark.parametrize(
    ("files", "python"),
    [([SOURCE], "3"), (["chip_tray-1.0-py3-none-linux_vax.whl"], "3"), ([ANYWHERE, SOURCE], "4")],
    ids=["source only", "another processor", "another Python"],
)
@pytest.mark.slow
def test_a_missing_wheel_gets_one_line_and_nothing_is_compiled(
    index: Index, capfd: pytest.CaptureFixture[str], files: list[str], python: str
) -> None:
    index.files, index.python = files, python
    assert f"chip-tray 1.0 has no wheel for {run.this_python()}" in refusal(capfd)
    assert index.asked == ["/chip-tray/"]


@pytest.mark.parametrize(("page", "file"), [(503, 200), (403, 200), (404, 200), (200, 503), (200, 403)])
@pytest.mark.slow
def test_a_failing_server_is_not_blamed_on_wheels(
    index: Index, capfd: pytest.CaptureFixture[str], page: int, file: int
) -> None:
    index.files, index.page_status, index.file_status = [ANYWHERE, SOURCE], page, file
    assert "Check the network" in refusal(capfd)


@pytest.mark.slow
def test_an_index_that_is_down_might_have_had_the_wheel(
    index: Index, capfd: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    index.files = [SOURCE]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        assert "could not be downloaded" in refusal(capfd)


def test_any_other_failure_is_given_in_pips_words() -> None:
    log = "Collecting numpy\nERROR: Could not install packages: [Errno 28] No space left on device\n"
    assert run.why_pip_failed(log).endswith("No space left on device.")


@pytest.mark.slow
def test_a_wheel_is_installed(index: Index) -> None:
    run.pip_install("chip-tray==1.0")
    assert subprocess.call([run.PYTHON, "-c", "import chip_tray"]) == 0


@pytest.mark.slow
def test_an_environment_is_kept_unless_another_python_made_it(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    use_environment(monkeypatch, tmp_path / "venv")
    installed: list[object] = []
    monkeypatch.setattr(run, "pip_install", lambda *what: installed.append(what[-1]))
    lock, leftover = tmp_path / "lock.txt", run.VENV / "leftover"
    lock.write_text("a==1")
    run.prepare_environment(lock)
    run.prepare_environment(lock)
    assert installed == [lock, run.ROOT]

    leftover.touch()
    lock.write_text("a==2")
    run.prepare_environment(lock)
    assert len(installed) == 4 and leftover.exists()

    # Its Python now gives another version, as does the one that starts run.py.
    site_packages = next(run.VENV.rglob("site-packages"))
    (site_packages / "other.pth").write_text("import sys; sys.version = '3.9.0'\n")
    monkeypatch.setattr(sys, "version", "3.99.0")
    run.prepare_environment(lock)
    assert len(installed) == 6 and not leftover.exists() and run.environment_is_ours()


def test_an_environment_whose_python_cannot_start_is_not_ours(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    use_environment(monkeypatch, tmp_path)
    assert not run.environment_is_ours()
    run.PYTHON.parent.mkdir()
    run.PYTHON.touch()
    assert not run.environment_is_ours()


def test_a_python_out_of_range_is_told_what_to_type() -> None:
    newest = run.NEWEST_PYTHON[1]
    assert run.obstacle((3, 11), "linux") is None and run.obstacle((3, newest), "darwin") is None
    assert str(run.obstacle((3, 10), "linux")).endswith(f"this is 3.10. Try: python3.{newest} run.py")
    assert str(run.obstacle((3, newest + 1), "win32")).endswith(f"Try: py -3.{newest} run.py")


def test_an_old_python_can_read_far_enough_to_be_told() -> None:
    assert ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 7)).body


@pytest.mark.parametrize("minor", range(run.OLDEST_PYTHON[1], run.NEWEST_PYTHON[1] + 1))
def test_each_python_has_one_pin_of_a_package_for_playing_and_testing(minor: int) -> None:
    def pinned(lock: str) -> list[str]:
        python = {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
        found = map(Requirement, (run.ROOT / "packaging" / lock).read_text().splitlines())
        return [f"{r.name}{r.specifier}" for r in found if not r.marker or r.marker.evaluate(python)]

    playing, testing = pinned("requirements.txt"), pinned("requirements-dev.txt")
    names = [pin.partition("==")[0] for pin in testing]
    assert set(playing) <= set(testing) and len(names) == len(set(names))
    assert {"numpy", "pyside6-essentials", "shiboken6"} <= {pin.partition("==")[0] for pin in playing}


def test_a_deep_folder_on_windows_gets_a_short_environment(monkeypatch: pytest.MonkeyPatch) -> None:
    local = Path("C:/Users/Someone with a long name/AppData/Local")
    monkeypatch.setenv("LOCALAPPDATA", str(local))
    shallow, deep, other = Path("C:/Baccarat"), Path("C:/" + "a" * 100), Path("C:/" + "b" * 100)
    assert run.environment_folder(shallow, "win32") == shallow / ".venv"
    assert run.environment_folder(deep, "linux") == deep / ".venv"
    moved = run.environment_folder(deep, "win32")
    assert moved.parent == local and moved != run.environment_folder(other, "win32")

    monkeypatch.setattr(run, "VENV", moved)
    monkeypatch.setattr(run, "ROOT", deep)
    assert run.obstacle((3, 11), "win32") is None
    monkeypatch.setattr(run, "ROOT", deep / ("c" * 100))
    assert "too long for Windows" in str(run.obstacle((3, 11), "win32"))
    assert run.obstacle((3, 11), "linux") is None


def test_no_file_is_deeper_than_allowed_for() -> None:
    lock = (run.ROOT / "packaging/requirements-dev.txt").read_text()
    pins = map(Requirement, lock.splitlines())
    names = [pin.name for pin in pins if pin.marker is None or pin.marker.evaluate()]
    installed = [file for name in names for file in metadata.files(name) or ()]
    assert max(len(f"/Lib/site-packages/{file}") for file in installed) <= run.ENVIRONMENT_DEPTH
    own = [file for top in ("baccarat_gui", "assets") for file in (run.ROOT / top).rglob("*")]
    assert max(len(f"/{file.relative_to(run.ROOT)}") for file in own) <= run.CHECKOUT_DEPTH
