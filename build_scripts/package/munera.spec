# PyInstaller's recipe for every system. `python build_scripts/dev.py package` runs it, and passes
# the forms to make.
# It leaves `folder/` or `Munera.app/`, `single/`, `licences/` and `binaries.txt`.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from build_scripts.package import contents, licences, linux, macos, windows
from build_scripts.package.product import HERE, NAME, ROOT, Form, System, Target

target = Target.here()
forms = [Form(word) for word in sys.argv[1:]]
on_windows = target.system is System.WINDOWS

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.game_modules(), *contents.FONT_PACKAGES],
    datas=[
        *contents.game_data(),
        *(font for package in contents.FONT_PACKAGES for font in collect_data_files(package)),
    ],
    excludes=list(contents.EXCLUDED_MODULES),
    runtime_hooks=[str(HERE / "windows_console.py")] if on_windows else [],
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0])]
licences.gather(
    Path(DISTPATH, "licences"),
    modules=[entry[0] for entry in analysis.pure],
    binaries=[entry[0] for entry in binaries],
)
if target.system is System.LINUX:
    binaries = [
        (name, str(linux.without_debug_symbols(Path(source), Path(workpath, "lean", name))), kind)
        for name, source, kind in binaries
    ]
Path(DISTPATH, "binaries.txt").write_text("\n".join(entry[1] for entry in binaries), "utf-8")

program = [PYZ(analysis.pure), analysis.scripts, [("X utf8", None, "OPTION")]]
options = {"console": False, "upx": False}
if on_windows:
    options |= windows.executable_options(Path(workpath))

if Form.SINGLE in forms:
    Path(DISTPATH, "single").mkdir()
    single = Path(DISTPATH, "single", target.program)
    Path(EXE(*program, binaries, datas, name=single.stem, **options).name).rename(single)

if Form.FOLDER in forms:
    launcher = EXE(*program, exclude_binaries=True, name=target.program.stem, **options)
    folder = COLLECT(launcher, binaries, datas, name="folder", upx=False)
    if target.system is System.MACOS:
        BUNDLE(folder, name=f"{NAME}.app", **macos.bundle_options(Path(workpath)))
