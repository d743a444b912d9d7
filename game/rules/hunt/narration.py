"""The log's line for each event, with the reason for what happened."""

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.previews import blow_in_words
from game.rules.hunt.state import View
from game.rules.hunt.track import DefenceTrack, Result
from game.rules.log_text import count, who


def narrate(event: Event, view: View) -> str | None:
    line = _of_round(event, view) or _of_strike(event, view) or _of_assault(event, view)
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
        case events.Committed(beast, intent):
            blows = ", then ".join(map(blow_in_words, intent.blows))
            return f"{view.beasts[beast].title} intends *{intent.name}*: {blows}."
        case events.GaveWay(seat, to):
            return f"{who(seat)} lets {who(to)} go first."
        case events.TurnEnded(seat, stamina):
            return f"{who(seat)} keeps {stamina or 'no'} stamina for defence."
        case events.ChampionMoved(seat, _, path, cost, dodging):
            hexes = count(len(path), "hex", "hexes")
            if dodging:
                return f"{who(seat)} takes his free maneuver: {hexes}."
            return f"{who(seat)} maneuvers {hexes}{f' for {cost} stamina' * (cost > 0)}."
        case events.BeastMoved(beast, _, path):
            return f"{view.beasts[beast].title} moves {count(len(path), 'hex', 'hexes')}."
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
        case events.Struck(strike, track, int(face), result):
            total = f"boost {track.boost} and a roll of {face} make {track.space(face)}"
            verdict = {
                Result.MISS: f"short of {track.to_hit} to hit: a miss",
                Result.HIT: f"enough for {track.to_hit} to hit but not for poise {track.poise}",
                Result.STAGGER: f"which reaches poise {track.poise}: *a hit and a stagger*",
            }[result]
            rolled = total if track.boost else f"a roll of {face}"
            return f"{strike.move.name}: {rolled}, {verdict}."
        case events.BeastWounded(beast, damage, protection):
            hurt = view.beasts[beast]
            return f"{hurt.title} takes {_damage(damage, protection)}{_left(hurt.health)}."
        case events.BeastStaggered(beast, lost):
            cost = f"and loses its {lost.name}" if lost else "but keeps its only attack"
            return f"{view.beasts[beast].title} is *staggered*, {cost}."
        case events.Enraged(beast):
            boss = view.beasts[beast]
            numbers = f"poise {boss.stance.poise}, protection {boss.stance.protection}"
            return f"{boss.title} is *{boss.stance.name.lower() or 'enraged'}*: {numbers}!"
        case events.BeastFell(beast):
            return f"{view.beasts[beast].title} *falls*."
    return None


def _of_assault(event: Event, view: View) -> str | None:
    match event:
        case events.Assaulted(assault):
            blow, beast = assault.blow, view.beasts[assault.beast].title
            verb = "goes again for" if assault.step else "attacks"
            return f"{beast} {verb} {who(assault.seat)}: {blow.name}, a d{assault.sides}."
        case events.FellShort(beast, blow):
            return f"{view.beasts[beast].title} is out of reach, and its {blow.name} is lost."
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
    if not track.stamina:
        steady = "which reaches" if event.staggers else "under"
        return f"{name} blocks and rolls {event.face}, {steady} poise {track.poise}."
    rolled = (
        f"{name} spends {track.stamina} to make {safe_faces(track)} safe, and rolls {event.face}"
    )
    if event.evaded and event.staggers:
        return f"{rolled}: *evaded*, yet it reaches poise {track.poise}. He moves, then staggers."
    reaches = f", and it reaches poise {track.poise}" * event.staggers
    return f"{rolled}: *evaded*." if event.evaded else f"{rolled}: a hit{reaches}."


def _damage(damage: int, protection: int) -> str:
    return f"*{damage} damage*" + f" past protection {protection}" * (protection > 0)


def _left(health: int) -> str:
    return f": {health} left" * (health > 0)
