"""Whatever happens during a write, a save that opens is left."""

import errno
import itertools
import os
import subprocess
import sys
import threading
from pathlib import Path
from unittest import mock

import pytest

from game.match.loading import load_match
from game.match.records import record_of
from game.rules.errors import FileError
from game.storage import kept_file, saves
from game.storage.autosave import Autosave
from game.storage.unfinished import to_continue
from tests.match.matches import new_match, play_on, saved

ROOT = Path(__file__).parents[2]
KEEPS_SAVING = """
import sys
from pathlib import Path
from game.match.loading import load_match
from game.match.records import record_of
from tests.match.matches import play_on

match, _, file = load_match(Path(sys.argv[1]))
print("ready", flush=True)
sys.stdin.readline()
for _ in range(int(sys.argv[3])):
    file.write(record_of(play_on(match, 1, sys.argv[2])))
    print(match.decision, flush=True)
"""


def written(match):
    file = saves.SaveFile()
    file.write(record_of(match))
    return file


def decision_in(path):
    return load_match(path).match.decision


def another_copy(path, level="random", decisions=500):
    command = [sys.executable, "-c", KEEPS_SAVING, path, level, str(decisions)]
    copy = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert copy.stdout.readline().strip() == b"ready"
    return copy


def test_the_previous_save_is_kept_beside_the_last():
    match = new_match("pits")
    file = written(match)
    for decision in (1, 2):
        file.write(record_of(play_on(match, 1)))
        assert decision_in(file.path) == decision
        assert decision_in(kept_file.previous_copy(file.path)) == decision - 1
    assert saves.save_paths() == [file.path]


def failing_at(number):
    """Patches that make the call to the file system with this number fail."""
    calls = itertools.count()

    def faulty(original):
        def call(*args, **kwargs):
            if next(calls) == number:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return original(*args, **kwargs)

        return call

    def opening(path, mode="r", *args, **kwargs):
        stream = faulty(open_file)(path, mode, *args, **kwargs)
        if "w" in mode:
            write = stream.write
            stream.write = lambda data: write(data[:99]) + faulty(write)(data[99:])
        return stream

    open_file = Path.open
    on_paths = {name: faulty(getattr(Path, name)) for name in ("mkdir", "replace", "unlink")}
    return (
        mock.patch.multiple(Path, open=opening, **on_paths),
        mock.patch.object(os, "fsync", faulty(os.fsync)),
    )


def test_a_fault_at_each_step_of_a_write_leaves_a_save_and_the_next_write_works():
    match = new_match("pits")
    file = written(match)
    file.write(record_of(play_on(match, 1)))
    for step in itertools.count():
        record, failed = record_of(play_on(match, 1)), False
        on_paths, on_fsync = failing_at(step)
        with on_paths, on_fsync:
            try:
                file.write(record)
            except OSError:
                failed = True
        assert decision_in(file.path) in (match.decision - 1, match.decision)
        assert decision_in(kept_file.previous_copy(file.path)) < match.decision
        file.write(record_of(play_on(match, 1)))
        assert [decision_in(path) for path in saves.save_paths()] == [match.decision]
        if not failed and step > 10:
            break


def test_a_killed_process_leaves_its_last_save(sample):
    path = written(new_match("pits")).path
    for writes in range(1, sample(4, 15)):
        with another_copy(path) as copy:
            copy.stdin.close()
            last = [int(copy.stdout.readline()) for _ in range(writes % 7 + 1)][-1]
            copy.kill()
        assert decision_in(path) >= last
        assert decision_in(kept_file.previous_copy(path)) >= last - 1
    loaded = load_match(path)
    loaded.file.write(record_of(loaded.match))
    assert saves.save_paths() == [path]
    assert not list(path.parent.glob("*.tmp"))


def test_two_copies_that_continue_one_match_each_keep_their_own():
    path = written(new_match("pits")).path
    with another_copy(path, "random", 25) as one, another_copy(path, "novice", 30) as other:
        for copy in (one, other):
            copy.stdin.close()
        assert [int(copy.stdout.readlines()[-1]) for copy in (one, other)] == [25, 30]
    assert sorted(map(decision_in, saves.save_paths())) == [25, 30]


def test_a_file_from_elsewhere_is_continued_in_a_copy(home):
    path = saved(new_match("pits"), home / "downloads")
    match, _, file = load_match(path)
    file.write(record_of(play_on(match, 3)))
    assert (decision_in(path), [decision_in(each) for each in saves.save_paths()]) == (0, [3])


def test_autosave_writes_on_another_thread_and_ends_with_the_last_record():
    match, autosave, disk_is_free = new_match("pits"), Autosave(), threading.Event()
    fsync = os.fsync
    with mock.patch.object(os, "fsync", lambda file: disk_is_free.wait(30) and fsync(file)):
        for _ in range(10):
            autosave.keep(record_of(play_on(match, 1)))
        assert not saves.save_paths()
        disk_is_free.set()
        autosave.wait()
    assert decision_in(autosave.file.path) == 10


def test_autosave_says_why_it_failed_and_recovers(home):
    home.write_text("a file where the folder should be")
    match, autosave = new_match("pits"), Autosave()
    autosave.keep(record_of(match))
    autosave.wait()
    assert autosave.failure
    home.unlink()
    autosave.keep(record_of(match))
    autosave.wait()
    assert (autosave.failure, decision_in(autosave.file.path)) == (None, 0)


def test_a_record_that_could_not_be_opened_again_is_not_written():
    match = new_match("pits")
    file = written(match)
    with mock.patch.object(kept_file, "LARGEST_FILE", 1000), pytest.raises(OSError, match="large"):
        file.write(record_of(play_on(match, 1)))
    assert decision_in(file.path) == 0


def in_order_of_play(*matches):
    paths = [written(match).path for match in matches]
    for second, path in enumerate(paths, 1_000_000_000):
        os.utime(path, (second, second))
    return paths


def test_continue_takes_the_last_unfinished_match_even_if_it_is_damaged(home):
    assert to_continue() is None
    first, second, _ = in_order_of_play(
        new_match("pits"), new_match("sands"), play_on(new_match("sands"))
    )
    assert to_continue() == second
    (home / "unfinished.json").unlink()
    assert to_continue() == second
    second.write_text("{")
    assert to_continue() == second
    second.unlink()
    assert to_continue() == first


@pytest.mark.parametrize("title", ["a/b:c?", "CON", "../🗡", "W" * 200])
def test_renaming_changes_the_title_alone(title):
    older, newer = in_order_of_play(play_on(new_match("pits"), 5), new_match("pits"))
    saves.rename(older, title)
    assert saves.save_paths() == [newer, older]
    assert (saves.entry(older).heading.title, decision_in(older)) == (title, 5)


def test_deleting_takes_the_previous_copy_too():
    match = new_match("pits")
    file = written(match)
    file.write(record_of(play_on(match, 1)))
    kept_file.delete(file.path)
    assert not list(saves.saves_folder().glob("*.json*"))
    with pytest.raises(FileError, match="could not be renamed"):
        saves.rename(file.path, "gone")
