import configparser
import os
import plistlib
import re
import runpy
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import pytest
from PIL import Image

from build_scripts.package import archives, contents, freezing, licences, linux, macos, windows
from build_scripts.package.product import HERE, ROOT, Form, PackagingError, System, Target
from build_scripts.package.trial import try_archive
from game import __version__
from game.rules.registry import GAMES
from game.ui.scenes.menus import credits
from tests.ui.audit import layout_faults
from tests.ui.driver import Driver

LINUX, WINDOWS = Target(System.LINUX, "x86_64"), Target(System.WINDOWS, "x86_64")
MACOS = Target(System.MACOS, "arm64")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PASS = 'echo Passed. > "$3"'

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="runs Linux programs")


def names(requirements):
    return {re.match(r"[\w-]+", each)[0].lower().replace("_", "-") for each in requirements}


@pytest.fixture
def make_archive(tmp_path, monkeypatch):
    """Archives a shell script in place of the frozen game."""
    monkeypatch.setattr("build_scripts.package.product.DIST", tmp_path / "dist")

    def make(target, script=PASS):
        frozen = tmp_path / "frozen"
        program = frozen / ("" if target is MACOS else "folder") / target.program
        program.parent.mkdir(parents=True)
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o700)
        licences.gather(frozen / "licences", ["pygame"], [])
        return archives.make_archive(target, Form.FOLDER, frozen, "Some System 9")

    return make


@pytest.fixture
def run_spec(tmp_path, monkeypatch):
    """Runs the spec as if on another system, and returns what it asked of PyInstaller."""

    def run(target):
        monkeypatch.setattr(Target, "here", lambda: target)
        monkeypatch.setattr(sys, "argv", ["munera.spec", "folder"])
        steps = {name: mock.MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        folders = {"DISTPATH": str(tmp_path), "workpath": str(tmp_path)}
        runpy.run_path(str(HERE / "munera.spec"), steps | folders)
        return {name: step.call_args and step.call_args.kwargs for name, step in steps.items()}

    return run


def test_every_requirement_is_pinned():
    pins = (ROOT / "build_scripts" / "constraints.txt").read_text().splitlines()
    extras = [each for extra in PROJECT["optional-dependencies"].values() for each in extra]
    assert names(PROJECT["dependencies"] + extras) <= names(pin for pin in pins if "==" in pin)


def test_the_build_is_told_of_what_the_game_finds_by_name():
    data = {Path(folder, Path(file).name).as_posix() for file, folder in contents.game_data()}
    assert {"game/_assets/sprites/icon.png", "game/ui/selftest/data/inventory.txt"} <= data
    assert {"game/rules/pits/data/numbers.toml", "game/ui/tables/pits/data/rulebook.toml"} <= data
    assert {f"game.rules.{game}" for game in GAMES} <= set(contents.game_modules())


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("fontpkg_cinzel/files/Cinzel[wght].ttf", True),
        ("fontpkg_alegreya_sans/files/AlegreyaSans-Thin.ttf", False),
        ("pygame_gui/data/NotoSans-Bold.ttf", True),
        ("pygame_gui/data/NotoSansJP-Bold.otf", False),
        ("libstdc++.so.6", False),
        ("ucrtbase.dll", False),
        ("SDL2.dll", True),
    ],
)
def test_unused_fonts_and_the_systems_libraries_stay_out(file, wanted):
    assert contents.is_wanted(file) == wanted


def test_a_build_stops_when_an_asset_is_missing(monkeypatch):
    monkeypatch.setattr(freezing, "present", lambda: freezing.listed()[:-1])
    with pytest.raises(PackagingError, match=freezing.listed()[-1]):
        freezing.freeze(WINDOWS, [Form.FOLDER])


def test_only_the_libraries_of_windows_itself_may_go_unresolved():
    warning = "9 WARNING: Library not found: could not resolve '{}', dependency of 'x.pyd'.\n"
    log = warning.format("ffi-8.dll") + warning.format("api-ms-win-core-path-l1-1-0.dll")
    assert freezing.unresolved_libraries(log) == ["ffi-8.dll"]


def test_licences_are_gathered_for_packages_fonts_and_native_libraries(tmp_path):
    binaries = ["libSDL2_mixer-2-6719e6f6.0.so.0.800.2", "libogg-0.dll", "libFLAC.14.0.0.dylib"]
    own = ["python311.dll", "libpython3.11.so.1.0", "mask.cpython-311-darwin.so", "_socket.pyd"]
    licences.gather(tmp_path, ["pygame.font", "pytmx", "fontpkg_cinzel", "json"], binaries + own)
    expected = {
        "Munera.txt": "the Munera contributors",
        "Python.txt": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "pygame-ce/LGPL.txt": "LESSER GENERAL PUBLIC LICENSE",
        "PyTMX/gpl-3.txt": "GNU GENERAL PUBLIC LICENSE",
        "fontpkg-cinzel/LICENSE.txt": "SIL OPEN FONT LICENSE",
        "native/sdl2_mixer.txt": "Sam Lantinga",
        "native/ogg.txt": "Xiph",
        "native/flac.txt": "Josh Coalson",
    }
    for file, words in expected.items():
        assert words in (tmp_path / file).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "text", "holder"),
    [
        ("pillow.libs/libopenjp2-e530e1bf.so.2.5.4", "openjp2", "Universite catholique de Louvain"),
        ("PIL/__dot__dylibs/libXau.6.dylib", "xau", "The Open Group"),
        ("PIL/__dot__dylibs/libwebpmux.3.dylib", "webpmux", "Google"),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="that wheel has other libraries")
def test_the_libraries_that_come_with_pillow_have_their_licences(tmp_path, file, text, holder):
    licences.gather(tmp_path, ["PIL.Image"], [file])
    assert holder in (tmp_path / f"native/{text}.txt").read_text(encoding="utf-8")
    assert "Pillow" in (tmp_path / "pillow/LICENSE.txt").read_text(encoding="utf-8")


def test_a_library_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(PackagingError, match="the library readline"):
        licences.gather(tmp_path, [], ["libreadline.so.8"])


def test_the_credits_name_every_dependency():
    named = ", ".join([*credits.LIBRARIES, *credits.TYPEFACES]).lower().split(", ")
    needed = {name.removeprefix("fontpkg-") for name in names(PROJECT["dependencies"])}
    assert needed <= {name.replace(" ", "-") for name in named}


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_credits_fit_the_window(size):
    app = Driver(size).app
    app.push(credits.CreditsScene(app))
    for large_text in (False, True):
        app.change_settings(large_text=large_text)
        app.frame(0.1)
        assert layout_faults(app) == []
    app.close()


def test_the_windows_program_is_windowed_and_has_its_resources(run_spec):
    asked = run_spec(WINDOWS)
    program = asked["EXE"]
    assert (program["name"], program["console"], program["upx"]) == ("Munera", False, False)
    assert [Path(hook).name for hook in asked["Analysis"]["runtime_hooks"]] == [
        "windows_console.py"
    ]
    with Image.open(program["icon"]) as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
    assert f"'ProductVersion', '{__version__}'" in Path(program["version"]).read_text("utf-8")
    manifest = ElementTree.fromstring(program["manifest"])
    assert manifest.findtext(".//{*}dpiAwareness") == "PerMonitorV2"


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2", "1, 2, 0, 0"), ("0.3.1rc2", "0, 3, 1, 0")]
)
def test_a_version_resource_has_four_numbers(version, numbers):
    assert f"filevers=({numbers})" in windows.version_resource(version)


def test_the_zip_holds_one_folder_with_the_program_and_the_licences(make_archive):
    with zipfile.ZipFile(make_archive(WINDOWS)) as archive:
        assert {"Munera/Munera.exe", "Munera/licences/Munera.txt"} <= set(archive.namelist())
        readme = archive.read("Munera/README.txt").decode()
    assert "SmartScreen" in readme
    assert "Some System 9" in readme


def test_an_archive_that_is_too_large_is_refused(make_archive, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 0.001)
    with pytest.raises(PackagingError, match="must stay under"):
        make_archive(WINDOWS)


def test_the_mac_application_has_an_icon_and_a_high_resolution_plist(run_spec):
    bundle = run_spec(MACOS)["BUNDLE"]
    assert (bundle["name"], bundle["version"]) == ("Munera.app", __version__)
    assert plistlib.loads(plistlib.dumps(bundle["info_plist"]))["NSHighResolutionCapable"] is True
    with Image.open(bundle["icon"]) as icon:
        assert icon.format == "ICNS"
        assert {(128, 128, 1), (256, 256, 2)} <= set(icon.info["sizes"])


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_the_mac_application_is_whole_when_it_is_signed_and_then_imaged(make_archive, monkeypatch):
    commands = []

    def record(*command):
        commands.append(command)
        if command[0] == "hdiutil":
            if commands.count(command) == 1:
                raise subprocess.CalledProcessError(1, command, "Resource busy")
            command[-1].touch()
        else:
            assert (command[-1] / "Contents/Resources/licences/Munera.txt").is_file()

    monkeypatch.setattr(macos, "_run", record)
    monkeypatch.setattr(macos, "_PAUSES", (0,))
    image = make_archive(MACOS)
    sign, verify, refused, create = commands
    assert refused == create
    volume = create[create.index("-srcfolder") + 1]
    assert sign == ("codesign", "--force", "--deep", "--sign", "-", volume / "Munera.app")
    assert verify[:2] == ("codesign", "--verify")
    assert (*create[:2], create[-1]) == ("hdiutil", "create", image)
    assert image.name == f"Munera-{__version__}-macos-arm64.dmg"
    assert (volume / "Applications").readlink() == Path("/Applications")


@on_linux
def test_the_tarball_suits_any_user_and_adds_itself_to_the_menu(make_archive, tmp_path):
    archive = make_archive(LINUX, "echo started")
    with tarfile.open(archive) as packed:
        assert {(member.uid, member.mode) for member in packed} == {(0, 0o755), (0, 0o644)}
    (games := tmp_path / 'my "games" é').mkdir()
    linux.unpack(archive, games)
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([games / "Munera/add-to-menu.sh"], env=environment, check=True)
    menu = configparser.ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications/munera.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    assert subprocess.check_output(entry["Exec"].split(), cwd=entry["Path"]) == b"started\n"
    assert Path(entry["Icon"]).is_file()


def test_the_glibc_needed_is_the_newest_by_number(monkeypatch):
    headers = "GLIBC_2.2.5\nGLIBC_2.34\nGLIBC_2.9\nGLIBCXX_3.4\nGLIBC_PRIVATE"
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: headers)
    assert linux.glibc_needed([]) == "2.34"


@on_linux
def test_the_trial_runs_from_an_awkward_place_with_no_python(make_archive, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "somewhere")
    facts = (
        'echo "$0"; echo "$PWD"; /bin/ls -ld "${0%/*}"; echo "[$(command -v python3)$PYTHONPATH]"'
    )
    archive = make_archive(LINUX, f'{{ {facts}; echo Passed.; }} > "$3"')
    program, working, listing, python, _ = try_archive(LINUX, archive).splitlines()
    assert not program.isascii()
    assert not program.startswith(working)
    assert listing.startswith("dr-xr-xr-x")
    assert python == "[]"


@on_linux
@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (f"{PASS}; exit 1", r"did not pass \(status 1\)"),
        ("exit 0", "no report"),
        (f'{PASS}; /bin/mkdir "$MUNERA_HOME"', "the user's own folder"),
        (f'{PASS}; /bin/chmod u+w "${{0%/*}}"; : > "$0.log"', "wrote into its own folder"),
        (f"{PASS}; /bin/mkfifo idle; (read line <> idle) > /dev/null 2>&1 &", "left 1 of its"),
    ],
)
def test_the_trial_fails_a_program_that_misbehaves(make_archive, monkeypatch, script, complaint):
    monkeypatch.setattr("build_scripts.package.trial._GRACE_SECONDS", 0.1)
    with pytest.raises(PackagingError, match=complaint):
        try_archive(LINUX, make_archive(LINUX, script))
