"""One true sentence on why an action is good, for hints."""

from collections.abc import Mapping
from typing import Final

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, distance
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.forecast import forecast, if_committed, if_moved, if_struck
from game.rules.hunt.kits import Effect
from game.rules.hunt.narration import safe_faces
from game.rules.hunt.situation import Situation, Strike
from game.rules.hunt.state import View
from game.rules.log_text import count, listed, who

_PROMISES: Final[Mapping[Effect | None, str]] = {
    Effect.PUSH: "once pushed, it cannot move this round",
    Effect.NET: "once netted, it cannot move and is easier to stagger",
    Effect.BAIT: "a hit turns its intent on you",
    Effect.VAULT: "a hit carries you over it",
    Effect.COVER: "a hit costs it its first attack, if it has one left",
}


def advise(view: View, action: Action) -> str:
    actor = view.actor
    if isinstance(actor, Beast):
        return _as_beastmaster(view, actor, action)
    match action:
        case actions.Attack(technique, beast):
            return _attack(view, actor, technique, view.beasts[beast])
        case actions.Boost(stamina):
            return _boost(view, stamina)
        case actions.Evade(stamina):
            evading = previews.defence_preview(view, stamina)
            odds = f"{percent(evading.evade)} to escape {evading.damage} damage and move"
            return f"*Evade* with {stamina}: {safe_faces(evading.track)} safe is {odds}."
        case actions.Block():
            blocking = previews.defence_preview(view, 0)
            kept = f"keep your {actor.stamina} stamina" if actor.stamina else "have no stamina left"
            return f"*Block*: you take {blocking.damage} damage, and {kept}."
        case actions.GiveWay(seat):
            return f"Let {who(seat)} *go first*: you can then hit a staggered beast unrolled."
        case actions.Maneuver(place):
            return f"*Maneuver* {_hexes(view, place)}: {_merit(view, actor, place)}."
        case actions.Hold():
            return f"*Stay* where you are: {_danger(view, actor, actor.at)}."
        case _:
            return (
                f"*End your turn* with {actor.stamina} stamina: {_danger(view, actor, actor.at)}."
            )


def _attack(view: Situation, champion: Champion, technique: str, beast: Beast) -> str:
    card = champion.kit.technique(technique)
    moves = previews.card_preview(view, champion, card, beast)
    attack, damage = f"Use *{card.name}* on {beast.title}", sum(move.damage for move in moves)
    if card.effect:
        return f"{attack}: {_promise(view, Strike(champion.seat, beast.number, card))}."
    if beast.staggered:
        return f"{attack}: it is staggered, so you hit with no roll."
    if moves[0].kills:
        return f"{attack}: one hit will finish it."
    if card.is_combo:
        return f"{attack}: {len(moves)} moves for {card.cost} stamina, as its poise slides down."
    return f"{attack}: {damage} damage on a hit, for {card.cost} stamina."


def _promise(view: Situation, strike: Strike) -> str:
    """The most that a verb would spare anyone, or else what it does to the beast."""
    after = if_struck(view, strike)
    risks = zip(forecast(view).risks, after.forecast.risks, strict=True)
    spared, seat = max((was.most - now.most, seat) for seat, (was, now) in enumerate(risks))
    if spared > 0:
        return f"a hit spares {'you' if seat == strike.seat else who(seat)} up to {spared} damage"
    if dealt := sum(harm.damage for harm in after.harms):
        return f"a hit does {dealt} damage in all"
    return _PROMISES[strike.technique.effect]


def _boost(view: Situation, stamina: int) -> str:
    move = previews.strike_preview(view, stamina)
    odds = f"{percent(move.hit)} to {'kill' if move.kills else 'hit'}"
    if move.stagger and not move.kills:
        odds += f" and {percent(move.stagger)} to stagger"
    choice = f"*Boost* with {stamina}" if stamina else "Throw with *no boost*"
    return f"{choice}: {odds}, with {move.stamina_left or 'no'} stamina left."


def _merit(view: View, champion: Champion, place: Hex) -> str:
    """What the move changes, and never what is as true of staying."""
    here, there = view.as_state(), view.as_state()
    moved = there.champions[champion.seat]
    moved.at, moved.stamina = place, champion.stamina - view.maneuver_cost(champion)
    was, now = (forecast(each).risks[champion.seat].most for each in (here, there))
    merits = []
    if not view.assault:
        already = _in_reach(here, champion)
        if gained := [title for title in _in_reach(there, moved) if title not in already]:
            merits.append(f"you can then attack {_some(gained)}")
        elif (crash := _best_push(there, moved)) > _best_push(here, champion):
            merits.append(f"from there a push can do {crash} damage")
    if now < was:
        merits.append(f"your risk falls from {was} to {now}")
    if merits:
        return ", and ".join(merits)
    moved.maneuvered = True
    can_go_on = not view.assault and moved.stamina >= there.maneuver_cost(moved)
    if can_go_on and (least := _least_risk(there, moved)) < _least_risk(here, champion):
        return f"a second maneuver from there can cut your risk from {was} to {least}"
    gaps = [min(distance(at, b.at) for b in view.beasts if b.health) for at in (champion.at, place)]
    if gaps[0] != gaps[1]:
        return f"the nearest foe is then {count(gaps[1], 'hex', 'hexes')} away, not {gaps[0]}"
    return "you meet them on other ground, " + (
        "at no more risk" if now == was else f"risking {now}"
    )


def _least_risk(view: Situation, champion: Champion) -> int:
    """After one maneuver, or none."""
    places = (champion.at, *previews.routes(view))
    return min(if_moved(view, champion, place).risks[champion.seat].most for place in places)


def _strikes(view: Situation, champion: Champion) -> list[Strike]:
    cards = [c for c in champion.kit.techniques if not previews.why_not_attack(view, champion, c)]
    return [
        Strike(champion.seat, beast.number, card)
        for card in cards
        for beast in previews.targets(view, champion, card)
    ]


def _in_reach(view: Situation, champion: Champion) -> list[str]:
    return [view.beasts[n].title for n in sorted({each.beast for each in _strikes(view, champion)})]


def _best_push(view: Situation, champion: Champion) -> int:
    pushes = (each for each in _strikes(view, champion) if each.technique.effect is Effect.PUSH)
    return max((sum(h.damage for h in if_struck(view, push).harms) for push in pushes), default=0)


def _danger(view: Situation, champion: Champion, place: Hex) -> str:
    courses = if_moved(view, champion, place).courses.values()
    beasts = [view.beasts[each.beast].title for each in courses if champion.seat in each.seats]
    if not beasts:
        return "no beast threatens that hex this round"
    spared = len(beasts) < sum(bool(beast.blows) for beast in view.beasts)
    return f"{'only ' * spared}{_some(beasts)} may still attack you"


def _as_beastmaster(view: View, beast: Beast, action: Action) -> str:
    match action:
        case actions.Commit(key, seat):
            intent = next(each for each in beast.stance.intents if each.id == key)
            choice = f"Choose *{intent.name}*" + ("" if seat is None else f" at {who(seat)}")
            course = if_committed(view, action).forecast.courses.get(beast.number)
            if not (course and course.hits):
                return f"{choice}: it reaches nobody as they stand, but meets their advance."
            most = max(sum(h.damage for h in course.hits if h.seat == s) for s in course.seats)
            return f"{choice}: up to {most} damage, as the champions stand."
        case actions.Target(seat):
            prey = view.champions[seat]
            open_to = "is staggered" if prey.staggered else f"has {prey.stamina} stamina to evade"
            return f"*Attack* {who(seat)}, who {open_to}, with {prey.health} health left."
    place = action.place if isinstance(action, actions.Maneuver) else beast.at
    step = "*Stay* put" if place == beast.at else f"*Move* {_hexes(view, place)}"
    after = view.as_state()
    after.beasts[beast.number].at = place
    if reached := [who(each.seat) for each in after.prey(after.beasts[beast.number])]:
        return f"{step}: from there {beast.blows[0].name} reaches {listed(reached)}."
    gap = min(distance(place, each.at) for each in view.champions if each.health)
    return f"{step}: that leaves the nearest champion {count(gap, 'hex', 'hexes')} away."


def _hexes(view: Situation, place: Hex) -> str:
    return count(len(previews.routes(view)[place]), "hex", "hexes")


def _some(titles: list[str]) -> str:
    return listed(titles) if len(titles) < 3 else f"{len(titles)} foes"
