"""A faulty save is refused in plain words, left as it was, and what is sound of it is offered."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.match.checking import check_file
from game.match.loading import DamagedMatchError, load_match
from game.match.records import record_of
from game.match.transcript import transcript
from game.rules.errors import FileError
from game.storage import record_format, saves
from tests.match.matches import changed_game, edit, every_game, new_match, play_on, saved

JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-2, 9)
    | st.floats()
    | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(DamagedMatchError) as caught:
        load_match(path)
    assert path.read_bytes() == before
    assert str(caught.value).startswith(f"{path}: ")
    return caught.value


@pytest.fixture
def match():
    return play_on(new_match("pits"), 40)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b" \r\n", "it is empty"),
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (b"cos\nsystem\n(S'true'\ntR.", "not a saved match"),
        (b"[1, 2]", "not a saved match"),
        (b'{"format": 1, "speed": "fast"}', "not a saved match"),
        (b'{"kind": "munera match"}', "which format"),
        (b'{"kind": "munera match", "format": 1, "game": "pi', "cut short"),
        (b'{"kind": "munera match", "format": -', "cut short"),
        ('{"kind": "munera match", "title": "é'.encode()[:-1], "cut short"),
        (b"[" * 100_000, "nested deeper"),
        (
            b'{"kind": "munera match", "format": 1, "x": %b}' % (b"[" * 40 + b"]" * 40),
            "nested deeper",
        ),
        (b"{" + b" " * 20_000_000, "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_save_is_refused_with_its_cause(content, cause, home):
    home.mkdir()
    (home / "x.json").write_bytes(content)
    damage = refusal(home / "x.json")
    assert cause in damage.cause
    assert damage.valid_part is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file.update(format=99), "newer Munera (format 99"),
        (lambda file: file.update(rules=99), "newer Munera (rules 99"),
        (lambda file: file.update(game="chariots"), "'chariots', is not in this Munera"),
        (lambda file: file.update(saved="0001-01-01T00:00:00Z"), "date"),
        (lambda file: file["players"].pop(), "list of players"),
        (lambda file: file["players"].append(file["players"][0]), "has been altered"),
        (lambda file: file["players"][0].update(level="god"), "no level 'god'"),
        (lambda file: file["origin"]["state"]["data"].update(round=7), "has been altered"),
        (lambda file: file["setup"].update(seed=2), "not those of its seed"),
    ],
)
def test_a_save_of_which_nothing_can_be_played_says_why(change, cause, match, home):
    damage = refusal(edit(saved(match, home), change))
    assert cause in damage.cause
    assert damage.valid_part is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"move": "fly away"}, "at step 20, 'fly away' is not a legal move"),
        ({"seat": 7}, "at step 20, it is not for seat 7 to move"),
        ({"move": "(concede)", "seat": 7}, "cannot concede"),
        ({"move": "(begin)"}, "does not begin where it should"),
        ({"dice": [6, 6, 6]}, "at step 20, the dice are not those of its seed"),
        ({"dice": "six"}, "$.steps[20].dice"),
    ],
)
def test_the_moves_before_a_faulty_one_are_offered(change, cause, match, home):
    damage = refusal(edit(saved(match, home), lambda file: file["steps"][20].update(change)))
    assert cause in damage.cause
    assert damage.valid_part.match.snapshot == play_on(new_match("pits"), 18).snapshot


def test_moves_that_do_not_lead_to_the_snapshot_are_noticed(match, home):
    damage = refusal(edit(saved(match, home), lambda file: file["steps"].pop()))
    assert damage.cause == "its moves do not lead to its last position"
    assert damage.valid_part.match.steps == match.steps[:-1]


@every_game
def test_of_a_file_cut_anywhere_every_whole_move_is_offered(game, home, sample):
    match = play_on(new_match(game), 20)
    path = saved(match, home)
    content = path.read_bytes()
    steps = content.index(b'"steps": [')
    cuts = {
        *range(1, len(content) - 2, sample(1999, 97)),
        *range(steps, steps + 900, sample(61, 1)),
    }
    for cut in cuts:
        path.write_bytes(content[:cut])
        damage, whole = refusal(path), content[steps:cut].partition(b"\n")[0].count(b"}")
        assert damage.cause == "it is cut short"
        offered = damage.valid_part.match.steps if damage.valid_part else []
        assert offered == (match.steps[:whole] if whole >= 2 else [])


def test_the_previous_copy_is_offered_when_it_holds_more(match):
    file = saves.SaveFile()
    file.write(record_of(match))
    previous = match.snapshot
    file.write(record_of(play_on(match, 1)))
    file.path.write_bytes(b"\0" * 4096)
    assert refusal(file.path).valid_part.match.snapshot == previous


def test_an_old_transcript_that_names_a_stranger_is_refused(match, home):
    path = edit(saved(match, home), lambda file: file["transcript"][0].update(public="{9} waves."))
    edit(path, lambda file: file["steps"][2].update(move="a move that the old rules had"))
    with changed_game("pits", rules_version=match.info.rules_version + 1):
        assert refusal(path).cause == "its transcript is damaged"


def mutate_value(document, draw):
    """Replace or remove one value, at any depth."""
    holder = document
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if draw(st.integers(0, 3)):
        holder[key] = draw(JSON_VALUES)
    else:
        del holder[key]


@every_game
@pytest.mark.parametrize("versions_later", [0, 1])
@pytest.mark.one_case_unless_full
def test_a_mutated_save_plays_on_or_is_refused(game, versions_later, home, sample):
    sound = record_format.encode(record_of(play_on(new_match(game), 12)))
    path, verdicts = home / "mutant.json", set()
    home.mkdir()

    @settings(max_examples=sample(60, 500), suppress_health_check=list(HealthCheck))
    @given(st.data())
    def mutate(data):
        if data.draw(st.integers(0, 3)):
            document = json.loads(sound)
            mutate_value(document, data.draw)
            path.write_text(json.dumps(document))
        else:
            at, lost = data.draw(st.integers(0, len(sound))), data.draw(st.integers(0, 30))
            path.write_bytes(sound[:at] + data.draw(st.binary(max_size=4)) + sound[at + lost :])
        assert saves.entry(path).path == path
        try:
            loaded = load_match(path)
            assert check_file(path).startswith("a sound match")
        except DamagedMatchError as damage:
            loaded = damage.valid_part
            with pytest.raises(FileError):
                check_file(path)
        verdicts.add(loaded is None)
        if loaded:
            assert list(transcript(play_on(loaded.match, 3, "random")))

    with changed_game(game, rules_version=new_match(game).info.rules_version + versions_later):
        mutate()
    assert verdicts == {True, False}
