"""The log's line for each event, with the reason for what happened."""

from typing import Final

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.events import Cause
from game.rules.hunt.figures import Beast
from game.rules.hunt.foes import Aim
from game.rules.hunt.previews import blow_in_words
from game.rules.hunt.state import View
from game.rules.hunt.track import DefenceTrack, Result
from game.rules.log_text import count, listed, who

_FOILED: Final = ("{beast} *loses* its {blows} attack.", "{beast} *loses* its {blows} attacks.")
_WOUNDS: Final = {
    Cause.MOVE: "{beast} takes {damage}",
    Cause.WALL: "{beast} hits the wall and takes {damage}",
    Cause.PILLAR: "{beast} hits a pillar and takes {damage}",
    Cause.BEAST: "{beast} takes {damage} in the collision",
    Cause.FIRE: "{beast} takes {damage} from the fire",
    Cause.PIT: "{beast} takes {damage} in the pit, and scrambles out",
    Cause.RIPOSTE: "{beast} takes {damage} from the riposte",
    Cause.SPIKES: "{beast} takes {damage} from the spikes",
}


def narrate(event: Event, view: View) -> str | None:
    tellers = (_of_round, _of_strike, _of_verb, _of_pursuit, _of_assault)
    line = next(filter(None, (tell(event, view) for tell in tellers)), None)
    return line and sentence(line)


def sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def safe_faces(track: DefenceTrack) -> str:
    zone = track.safe_zone
    return f"{zone[0]}–{zone[-1]}" if len(zone) > 1 else str(zone[0])


def _of_round(event: Event, view: View) -> str | None:
    match event:
        case events.RoundBegan(number):
            return f"*Round {number}{', the last' * (number >= view.round_limit)}.*"
        case events.Committed(beast, intent, seat):
            blows = ", then ".join(map(blow_in_words, intent.blows))
            plan = f"{view.beasts[beast].title} intends *{intent.name}*"
            if seat is None:
                return f"{plan}, and will choose its target later: {blows}."
            if intent.aim is Aim.LINE:
                return f"{plan}, down the line through {who(seat)}: {blows}."
            return f"{plan}, with {who(seat)} as its quarry: {blows}."
        case events.GaveWay(seat, to):
            return f"{who(seat)} lets {who(to)} go first."
        case events.TurnEnded(seat, stamina):
            return f"{who(seat)} keeps {stamina or 'no'} stamina for defence."
        case events.ChampionMoved(seat, _, path, cost, dodging):
            hexes = count(len(path), "hex", "hexes")
            if dodging:
                return f"{who(seat)} takes the free maneuver: {hexes}."
            return f"{who(seat)} maneuvers {hexes}{f' for {cost} stamina' * (cost > 0)}."
        case events.Conceded(seat):
            return f"{who(seat)} *concedes*."
        case events.Ended(outcome):
            winner = f"{who(view.beastmaster)} wins" if outcome.scores[-1] else "the champions win"
            return f"{outcome.reason}: {winner}."
    return None


def _of_strike(event: Event, view: View) -> str | None:
    match event:
        case events.Declared(strike):
            card, beast = strike.technique, view.beasts[strike.beast].title
            return f"{who(strike.seat)} attacks {beast}: *{card.name}*, for {card.cost} stamina."
        case events.Continued(strike) if not view.beasts[strike.beast].staggered:
            return f"The combo goes on, and poise slides to {view.attack_track(strike, 0).poise}."
        case events.Struck(strike, _, None):
            beast = view.beasts[strike.beast].title
            return f"{strike.move.name} *hits* with no roll, since {beast} is staggered."
        case events.Struck(strike, track, _, result, True) if result is not Result.MISS:
            return f"{strike.move.name} *hits*: with a boost of {track.boost} it cannot miss."
        case events.Struck(strike, track, int(face), result):
            total = f"boost {track.boost} and a roll of {face} make {track.space(face)}"
            verdict = {
                Result.MISS: f"short of {track.to_hit} to hit: a miss",
                Result.HIT: f"enough for {track.to_hit} to hit but not for poise {track.poise}",
                Result.STAGGER: f"which reaches poise {track.poise}: *a hit and a stagger*",
            }[result]
            rolled = total if track.boost else f"a roll of {face}"
            return f"{strike.move.name}: {rolled}, {verdict}."
        case events.BeastWounded(beast, _, _, Cause.PIT) if not view.beasts[beast].health:
            return f"{view.beasts[beast].title} is *lost in the pit*."
        case events.BeastWounded(beast, damage, protection, cause):
            hurt = view.beasts[beast]
            words = _WOUNDS[cause].format(beast=hurt.title, damage=_damage(damage, protection))
            return f"{words}{_left(hurt.health)}."
        case events.BeastStaggered(beast, None) if not view.beasts[beast].blows:
            return f"{view.beasts[beast].title} is *staggered*."
        case events.BeastStaggered(beast, lost):
            cost = f"and loses its {lost.name} attack" if lost else "but keeps its only attack"
            return f"{view.beasts[beast].title} is *staggered*, {cost}."
        case events.Enraged(beast):
            boss = view.beasts[beast]
            numbers = f"poise {boss.stance.poise}, protection {boss.stance.protection}"
            return f"{boss.title} is *{boss.stance.name.lower() or 'enraged'}*: {numbers}!"
        case events.BeastFell(beast):
            return f"{view.beasts[beast].title} *falls*."
    return None


def _of_verb(event: Event, view: View) -> str | None:
    match event:
        case events.Pushed(beast, _, ()):
            return f"{view.beasts[beast].title} has no room to give, and cannot move this round."
        case events.Pushed(beast, _, path):
            hexes = count(len(path), "hex", "hexes")
            return f"{view.beasts[beast].title} is *pushed* {hexes}, and cannot move this round."
        case events.Netted(beast):
            caught = view.beasts[beast]
            return f"{caught.title} is *netted* for this round, with poise {caught.poise}."
        case events.Baited(beast, seat):
            return f"{view.beasts[beast].title} is *baited*, and turns towards {who(seat)}."
        case events.Vaulted(seat, beast):
            return f"{who(seat)} *vaults* over {view.beasts[beast].title}."
        case events.Foiled(beast, lost):
            words = _FOILED[len(lost) > 1]
            return words.format(
                beast=view.beasts[beast].title, blows=listed([blow.name for blow in lost])
            )
        case events.Refreshed(seat, stamina, health):
            gains = [f"{stamina} stamina"] * (stamina > 0) + [f"{health} health"] * (health > 0)
            return f"The kill gives {who(seat)} {listed(gains)} back."
        case events.Reprieved(seat):
            return f"{who(seat)} is *reprieved*, and stays standing."
    return None


def _of_pursuit(event: Event, view: View) -> str | None:
    match event:
        case events.BeastMoved(beast, _, path, True):
            return f"{view.beasts[beast].title} leaps {count(len(path), 'hex', 'hexes')}."
        case events.BeastMoved(beast, _, path):
            return f"{view.beasts[beast].title} moves {count(len(path), 'hex', 'hexes')}."
        case events.Charged(beast, _, ()):
            return f"{view.beasts[beast].title} *charges* from where it stands."
        case events.Charged(beast, _, path):
            return f"{view.beasts[beast].title} *charges* {count(len(path), 'hex', 'hexes')}."
        case events.Turned(beast, seat):
            return (
                f"{view.beasts[beast].title} cannot reach its quarry, and *turns on* {who(seat)}."
            )
        case events.FellShort(beast, blow):
            return _fell_short(view, view.beasts[beast], blow.name)
    return None


def _fell_short(view: View, beast: Beast, blow: str) -> str:
    if beast.held:
        return f"{beast.title} cannot move, and loses its {blow} attack."
    if beast.quarry is not None and not view.champions[beast.quarry].health:
        return f"{beast.title} has no quarry left, and loses its {blow} attack."
    if beast.quarry is None and not beast.chooses:
        return f"{beast.title} meets no champion, and loses its {blow} attack."
    return f"{beast.title} is out of reach, and loses its {blow} attack."


def _of_assault(event: Event, view: View) -> str | None:
    match event:
        case events.Assaulted(assault):
            blow, beast = assault.blow, view.beasts[assault.beast].title
            verb = "goes again for" if assault.step else "attacks"
            pack = f", with {assault.pack} more damage for the pack" * (assault.pack > 0)
            return f"{beast} {verb} {who(assault.seat)}: {blow.name}, a d{assault.sides}{pack}."
        case events.LuckTested(seat, _, roll, luck, True):
            return f"{who(seat)} is *lucky*, with {roll} against Luck {luck}: the die is discarded."
        case events.Defended():
            return _defence(event)
        case events.ChampionWounded(seat, damage, protection, _, helpless):
            hurt = view.champions[seat]
            why = " is staggered, cannot defend and" * helpless
            left = f": {hurt.health} left, poise {hurt.poise}" * (hurt.health > 0)
            return f"{who(seat)}{why} takes {_damage(damage, protection)}{left}."
        case events.ChampionStaggered(seat):
            return f"{who(seat)} is *staggered* until the round ends."
        case events.ChampionFell(seat):
            return f"{who(seat)} *falls*."
    return None


def _defence(event: events.Defended) -> str:
    track, name = event.track, who(event.assault.seat)
    if event.foregone and not event.staggers:
        if track.stamina:
            return f"{name} spends {track.stamina} to make every face safe: *evaded*."
        return f"{name} blocks."
    if not track.stamina:
        steady = "which reaches" if event.staggers else "under"
        return f"{name} blocks and rolls {event.face}, {steady} poise {track.poise}."
    rolled = (
        f"{name} spends {track.stamina} to make {safe_faces(track)} safe, and rolls {event.face}"
    )
    if event.evaded and event.staggers:
        return f"{rolled}: *evaded*, yet it reaches poise {track.poise}. The move comes first."
    reaches = f", and it reaches poise {track.poise}" * event.staggers
    return f"{rolled}: *evaded*." if event.evaded else f"{rolled}: a hit{reaches}."


def _damage(damage: int, protection: int) -> str:
    return f"*{damage} damage*" + f" past protection {protection}" * (protection > 0)


def _left(health: int) -> str:
    return f": {health} left" * (health > 0)
