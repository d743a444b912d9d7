"""From a match to its record, and back."""

import contextlib
import re
from typing import NamedTuple

from game.match.history import Past
from game.match.match import Match
from game.match.modding import as_stored, from_stored
from game.match.seats import MatchPlan, Seat, seat_of
from game.rules.contract import PUBLIC
from game.rules.errors import FileError, IllegalActionError, SetupError
from game.rules.info import Opening
from game.rules.mods.mod import Mod, Mods
from game.rules.registry import GAMES
from game.rules.user_text import one_line
from game.storage.record import BEGIN, CONCEDE, Line, Record, Setup, Snapshot, Step, now


class Restored(NamedTuple):
    match: Match
    fault: str | None = None
    """With one, `match` is only the part of the record that comes before it."""


def record_of(match: Match, unseen: int = 0) -> Record:
    """It shares nothing that the match will change, so another thread can write it."""
    plan, opening = match.plan, match.plan.opening
    outcome = None if unseen else match.outcome  # it is unfinished until its end has been shown
    position = None if opening.position is None else dict(opening.position)
    return Record(
        game=plan.game,
        rules=match.info.rules_version,
        title=match.title,
        saved=now(),
        players=tuple(
            seat.stored(plan.seats[n].level, n in match.stood_in_for)
            for n, seat in enumerate(match.seats)
        ),
        winners=tuple(n for n, score in enumerate(outcome.scores) if score) if outcome else None,
        setup=Setup(
            options=dict(opening.options),
            map=opening.plan,
            seed=plan.seed,
            script=plan.script,
            position=position,
            play_open=plan.play_open,
            hold_to_see=plan.hold_to_see,
            leg=plan.leg,
            mods=match.stored_mods or as_stored(opening.mods),
            art=opening.art,
        ),
        origin=match.origin,
        steps=tuple(match.steps),
        transcript=tuple(match.transcript),
        drawn=sum(len(step.dice) for step in match.steps),
        unseen=unseen,
        settled=match.settled,
        snapshot=match.snapshot,
    )


def restore(record: Record) -> Restored:
    """Re-executes a record. One of older rules goes on from its snapshot if that fails.

    Raises a `FileError` that gives the cause if no part of it can be played.
    """
    is_older = record.rules < GAMES[record.game].rules_version
    restored = _from_older_rules(record) if is_older else _re_executed(record)
    restored.match.stood_in_for = {n for n, each in enumerate(record.players) if each.stood_in_for}
    return restored


def _from_older_rules(record: Record) -> Restored:
    with contextlib.suppress(FileError):
        if not (restored := _re_executed(record)).fault:
            return restored
    if record.snapshot is None:
        raise FileError("it is from older rules, and its last position is missing")
    return Restored(_playable(_standing_at(record, record.snapshot)))


def _re_executed(record: Record) -> Restored:
    match = _standing_at(record, record.origin)
    for number, step in enumerate(record.steps[record.origin.steps :], record.origin.steps):
        if fault := _fault_in_retaking(match, step):
            fault = f"at step {number}, {fault}"
            if number == 1:
                raise FileError(fault)
            # The faulty step may have been half taken, so the sound ones are played afresh.
            match = _standing_at(record, record.origin)
            for sound in record.steps[record.origin.steps : number]:
                _fault_in_retaking(match, sound)
            return Restored(_playable(match), fault)
    return Restored(_playable(match), _disagreement(record, match))


def _standing_at(record: Record, origin: Snapshot) -> Match:
    if not 0 < origin.steps <= len(record.steps) or origin.lines > len(record.transcript):
        raise FileError("part of its history is missing")
    setup, players = record.setup, record.players
    first = [_seat(record, n, player.first_level) for n, player in enumerate(players)]
    opening = Opening(
        len(players), setup.options, setup.map, setup.position, _mods_of(setup), setup.art
    )
    plan = MatchPlan(
        record.game,
        opening,
        tuple(first),
        setup.seed,
        setup.play_open,
        setup.script,
        setup.hold_to_see,
        setup.leg,
    )
    transcript = [_checked(line, len(players)) for line in record.transcript[: origin.lines]]
    match = Match(plan, Past(origin, record.steps[: origin.steps], transcript))
    match.seats = [_seat(record, n, player.level) for n, player in enumerate(players)]
    match.title, match.settled = one_line(record.title), record.settled
    match.stored_mods = setup.mods
    return match


def _mods_of(setup: Setup) -> Mods:
    """The state has its own numbers, so a match plays on even if today's data refuses its mods."""
    try:
        return from_stored(setup.mods)
    except FileError:
        return tuple(Mod(one_line(mod.name)) for mod in setup.mods)


def _seat(record: Record, number: int, level: str) -> Seat:
    try:
        return seat_of(record.game, record.players[number], level, number)
    except SetupError as error:
        raise FileError(f"seat {number}: {error}") from error


def _checked(line: Line, players: int) -> Line:
    seats = [str(seat) for seat in range(players)]
    for words in (line.public, line.open or "", *line.seats.values()):
        strangers = [seat for seat in re.findall(r"\{(\d+)\}", words) if seat not in seats]
        if strangers or not words.isprintable():
            raise FileError("its transcript is damaged")
    return line


def _fault_in_retaking(match: Match, step: Step) -> str | None:
    try:
        if (step.move == BEGIN) != (len(match.steps) == 1):
            return "the match does not begin where it should"
        if step.move == BEGIN:
            match.begin()
        elif step.move == CONCEDE and step.seat is not None:
            match.concede(step.seat)
        elif step.seat != match.to_act:
            return f"it is not for seat {step.seat} to move"
        else:
            match.play(match.action_named(step.move), step.how)
    except IllegalActionError as error:
        return str(error)
    except Exception as error:  # the rules trust their state, and this one came from a file
        return f"the position cannot be played ({error!r})"
    return None if match.steps[-1].dice == step.dice else "the dice are not those of its seed"


def _playable(match: Match) -> Match:
    try:
        match.view(PUBLIC)
        can_move = match.to_act is not None and match.view(match.to_act).legal_actions()
    except Exception as error:  # as above
        raise FileError(f"its position cannot be played ({error!r})") from error
    if len(match.steps) < 2 or not (can_move or match.outcome):
        raise FileError("its position cannot be played")
    return match


def _disagreement(record: Record, match: Match) -> str | None:
    if record.snapshot is None:
        return "its last position is missing"
    played = record_of(match, record.unseen)
    ours = match.snapshot.state, played.drawn, played.winners
    if ours != (record.snapshot.state, record.drawn, record.winners):
        return "its moves do not lead to its last position"
    return None
