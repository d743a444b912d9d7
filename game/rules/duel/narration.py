"""The log's line for each event, with the reason for what happened."""

from collections import Counter
from collections.abc import Sequence

from game.rules.contract import Event
from game.rules.duel import events, missiles
from game.rules.duel.catalogue import FISTS
from game.rules.duel.events import Purpose
from game.rules.duel.scoring import luck_lost
from game.rules.duel.situation import Blow, Situation
from game.rules.duel.state import View
from game.rules.log_text import count, listed, who


def narrate(event: Event, view: View) -> str | None:
    return (
        _of_turn(event, view)
        or _of_blow(event, view)
        or _of_art(event, view)
        or _of_skill(event, view)
    )


def luck_dice(number: int) -> str:
    return count(number, "luck die", "luck dice") if number else "no luck"


def pieces_named(bout: Situation, pieces: Sequence[int]) -> str:
    kinds = Counter(bout.weapon_of(piece).name.lower() for piece in pieces)
    return listed([f"a {name}" if n == 1 else count(n, name) for name, n in kinds.items()])


def scored(blow: Blow) -> str:
    sixes = [count(blow.sixes, "six", "sixes")] * bool(blow.sixes)
    return listed(sixes + [count(blow.fives, "five")] * bool(blow.fives))


def _of_turn(event: Event, view: View) -> str | None:
    match event:
        case events.Sealed(seat, None):
            return f"{who(seat)} chooses luck for Initiative in secret."
        case events.Sealed(seat, int(luck)):
            return f"{who(seat)} secretly chooses {luck_dice(luck)} for Initiative."
        case events.Revealed((first, second)):
            return f"{who(0)} shows {luck_dice(first)}, and {who(1)} {luck_dice(second)}."
        case events.InitiativeRolled((total, _), None):
            return f"Initiative is tied at {total}, and is rolled again."
        case events.InitiativeRolled(totals, int(winner)):
            return f"{who(winner)} takes the *initiative*, {max(totals)} to {min(totals)}."
        case events.TurnBegan(seat, turn) if seat == view.first:
            return f"*Turn {turn}.*"
        case events.Rolled(seat, purpose, luck=luck) if luck and purpose is not Purpose.DARE:
            roll = "the roll" if purpose is Purpose.RETRIEVE else f"the {purpose} roll"
            lost = luck_lost(luck) or "none"
            return f"{who(seat)} adds {luck_dice(len(luck))} to {roll}, and loses {lost}."
        case events.Tallied(seat, tally, needed):
            return f"That counts for {who(seat)}: *{tally} of {needed}*."
        case events.Fell(seat):
            return f"{who(seat)} *falls*."
        case events.Conceded(seat):
            return f"{who(seat)} concedes."
        case events.Ended() if outcome := view.outcome:
            if outcome.ranks[0] == outcome.ranks[1]:
                return f"A *draw*, with {outcome.reason}."
            return f"{who(outcome.ranks.index(1))} *wins* by {outcome.reason}."
    return None


def _of_blow(event: Event, view: View) -> str | None:
    match event:
        case events.Scored(seat, blow) if blow.dares:
            return f"{who(seat)} *dares*, and now has {scored(blow)}."
        case events.Whiffed(seat, blow) if blow.dares:
            attack, dice = _attacks(seat, blow, view), count(blow.rest, "die", "dice")
            return f"{who(seat)} {attack}, dares {scored(blow)} on {dice} and *whiffs*: no 5 or 6."
        case events.Whiffed(seat, blow):
            return f"{who(seat)} {_attacks(seat, blow, view)} and *whiffs*: no 5 or 6."
        case events.Struck():
            return _struck(event, view)
        case events.Stunned(seat):
            return f"{who(seat)} is *stunned* by a blow of {view.numbers.stun_at} or more."
        case events.SignatureTried(seat, sixes, 0):
            rolled = "only one 6" if sixes else "no 6"
            tries = f"{who(seat)} tries {move_name(view, seat)}"
            return f"{tries} and *whiffs*: {rolled}, and it needs two."
        case events.SignatureTried(seat, sixes, damage):
            return (
                f"{who(seat)} lands {move_name(view, seat)} with {sixes} sixes: *{damage} damage*!"
            )
    return None


def _attacks(seat: int, blow: Blow, view: View) -> str:
    weapon = view.weapons[blow.weapon]
    if weapon.thrown:
        return f"throws a {weapon.name.lower()}"
    return f"strikes with the {weapon.name.lower()}" if weapon.letter else _punches(seat, view)


def _punches(seat: int, view: View) -> str:
    """With the reason, where a gladiator who brought a weapon has one."""
    own, held = view.gladiators[seat], missiles.armed_with(view, seat)[:-1]
    if own.dropped:
        return "punches while disarmed"
    if not held:
        return "punches for want of a weapon" if own.profile.build.weapons else "punches"
    fists, most = view.attack_dice(seat, FISTS), max(view.attack_dice(seat, key) for key in held)
    return f"punches to roll {fists} dice instead of {most}" if fists > most else "punches"


def _struck(event: events.Struck, view: View) -> str:
    blow, victim = event.blow, view.gladiators[1 - event.seat]
    attack = f"{who(event.seat)} {_attacks(event.seat, blow, view)}"
    if not (blow.fives or blow.sixes):
        return f"{attack}, for its art alone."
    attack += f": {scored(blow)}"
    if not event.damage:
        return f"{attack}, *blocked* by {who(1 - event.seat)}."
    reasons = [f"{event.blocked} blocked"] * bool(event.blocked)
    reasons += ["no block while stunned"] * victim.stunned
    if victim.profile.block_dice and not (victim.block_dice or victim.stunned):
        reasons.append("no block with an open guard")
    reasons += [f"armour takes {event.absorbed}"] * bool(event.absorbed)
    if event.absorbed < victim.profile.armour:
        reasons.append("armour never takes over half")
    return f"{', '.join([attack, *reasons])}. *{event.damage} damage*."


def move_name(view: Situation, seat: int) -> str:
    """A name that a player gave, without what the log would take for markup."""
    name = view.gladiators[seat].profile.build.signature
    return f"“{name.translate(str.maketrans('{}*', '()·'))}”"


def _of_art(event: Event, view: View) -> str | None:
    match event:
        case events.ArtImposed(seat, art, weapon):
            spends, victim = f"{who(1 - seat)} spends a {art.face}", who(seat)
            if weapon:
                name = view.weapons[weapon].name.lower()
                return f"{spends} to *disarm* {victim}, whose {name} falls to the sand."
            if art.extra_dice:
                return f"{spends} to *trip* {victim}: {art.extra_dice} more dice next time."
            if art.fewer_dice:
                return f"{spends} to *keep* {victim} *at bay*: {art.fewer_dice} dice fewer by hand."
            if art.opens_guard:
                return f"{spends} to *open the guard* of {victim}: no block next time."
            return f"{spends} to *pin* {victim}, who cannot dare next turn."
        case events.ArtEnded(seat, _, str(weapon)):
            return f"{who(seat)} takes up the {view.weapons[weapon].name.lower()} again."
        case events.SnatchTried(seat, weapon, snatched):
            name = view.weapons[weapon].name.lower()
            if snatched:
                return f"{who(seat)} rolls a 6 on Retrieve, and *snatches up* the {name}."
            return f"{who(seat)} rolls no 6 on Retrieve, and must do *without the {name}*."
    return None


def _of_skill(event: Event, view: View) -> str | None:
    match event:
        case events.Focused(seat):
            return f"{who(seat)} rolls a 6 on Focus, and *shakes off the stun*."
        case events.TurnLost(seat):
            why = "rolls no 6 on Focus" if view.gladiators[seat].profile.focus else "has no Focus"
            return f"{who(seat)} {why}, and *loses the turn*."
        case events.Recovered(seat):
            return f"{who(seat)} is no longer stunned."
        case events.Healed(seat, rolled, healed, lost):
            gain = f"*heals {healed}*" if healed else "heals nothing"
            gain += f" of the {rolled} rolled, back to full health" * (rolled > healed)
            loss = f", and loses {count(lost, 'Heal die', 'Heal dice')} to 1s" * bool(lost)
            return f"{who(seat)} {gain}{loss}."
        case events.Retrieved(seat, ()):
            return f"{who(seat)} reaches for a weapon, but rolls no 6."
        case events.Retrieved(seat, pieces):
            return f"{who(seat)} *retrieves* {pieces_named(view, pieces)}."
        case events.Caught(seat, piece):
            return f"{who(seat)} *catches* the {view.weapon_of(piece).name.lower()}."
        case events.Dropped(seat, piece, tried):
            why = "rolls no 6" if tried else "has no dice left"
            return f"{who(seat)} {why} to catch the {view.weapon_of(piece).name.lower()}."
    return None
