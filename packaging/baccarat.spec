# The one PyInstaller spec, for every system. Run it through build.py, which draws the icons first.
import sys
from pathlib import Path

sys.path += [SPECPATH, str(Path(SPECPATH).parent)]
from installers import contents, macos, notices, product, windows

work = Path(DISTPATH).parent

found = Analysis(
    [str(product.PACKAGING / "launchers" / script) for script in ("start_game.py", "start_cli.py")],
    pathex=[str(product.ROOT)],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.excluded_imports(),
)
binaries = contents.trimmed(found.binaries, sys.platform)
datas = contents.trimmed(found.datas, sys.platform) + contents.data_files()
datas = contents.without_broken_links(datas, binaries)
datas += notices.write(notices.gather([*found.pure, *found.scripts, *datas], binaries), work)
modules = PYZ(found.pure)


def program(name):
    is_game = name == "baccarat"
    options = {}
    if sys.platform == "win32":
        options = windows.program_options(name, work)
    elif sys.platform == "darwin":
        options = macos.program_options()
    # PySide6's start-up hook imports Qt, which the command line never does.
    others = ("start_cli",) if is_game else ("start_game", "pyi_rth_pyside6")
    scripts = [script for script in found.scripts if not script[0].startswith(others)]
    return EXE(
        modules,
        scripts,
        name=name,
        console=not is_game,
        exclude_binaries=True,
        contents_directory=product.RUNTIME_FOLDER,
        upx=False,
        **options,
    )


# The last program decides whether a Mac app has a Dock icon, so the game comes last.
folder = COLLECT(
    program("baccarat-cli"), program("baccarat"), binaries, datas, name=product.COMMAND, upx=False
)
if sys.platform == "darwin":
    BUNDLE(folder, **macos.bundle_options(work))
