"""Why an action is worth playing, in one sentence that the seat's view bears out."""

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.log_text import count, listed, who
from game.rules.roses import actions as act
from game.rules.roses import previews
from game.rules.roses.counting import CardCount
from game.rules.roses.effects import CATEGORIES, Text, Verb, has, words
from game.rules.roses.narration import PLACES, wedges
from game.rules.roses.pieces import Perk
from game.rules.roses.player import without
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View
from game.rules.roses.wheel import SPACES, Laid, filled


def advise(view: View, action: Action) -> str:
    if isinstance(action, act.Pass):
        return _passing(view)
    return _fighting(view, action) if view.phase in FIGHT else _business(view, action)


def _deeds(text: Text) -> str:
    return words(text).lower().rstrip(".").replace(". ", ", ")


def _fighting(view: View, action: Action) -> str:
    cards = view.kit.cards
    match action:
        case act.Attack(card, target):
            return f"*Attack* {who(target)} *with {cards[card].name}:* {_odds(view, card, target)}."
        case act.Counter(card):
            odds = _odds(view, card, view.chain[-1].seat)
            return f"*Counter with {cards[card].name}:* it stops the {view.top.name}, and {odds}."
        case act.Ability(card):
            ends = f"it stops the {view.top.name} and costs no card"
            return f"*Use your ability as a {cards[card].name}:* {ends}."
        case act.Use(card):
            either = " or ".join(map(_deeds, cards[card].texts))
            why = "on your own turn it opens no combat, so its counters do not apply"
            return f"*Play {cards[card].name}:* {why} ({either})."
        case act.Discard(card):
            return f"*Discard {cards[card].name}:* {_sparing(view, card)}."
        case act.Choose(half):
            text, which = view.top.texts[half], ("first", "second")[half]
            return (
                f"*Take the {which} text:* {_deeds(text)}{_end(view, text) or _need(view, text)}."
            )
    assert isinstance(action, act.Show)
    aid = view.kit.aids[action.aid]
    return f"*Show {aid.name}:* this is its moment, and it costs no turn ({_deeds(aid.text)})."


def _end(view: View, text: Text) -> str:
    if (foe := view.foe_of(view.seat)) is None:
        return ""
    harm = previews.harm_of(view, text, view.seat, foe)
    return f", which puts {who(foe)} out" * (harm.fatal or harm.exhausts)


def _need(view: View, text: Text) -> str:
    """The figure on the table that the text bears on."""
    me, foe = view.players[view.seat], view.foe_of(view.seat)
    if (has(text, Verb.FAVOUR) and view.pool) or has(text, Verb.ROB):
        if view.bout:
            return f", and you have {me.favour} favour so far"
        return f", and every {view.spectacle.rate} favour makes 1 glory"
    if has(text, Verb.WOUND) and foe is not None and foe not in view.fallen:
        return f", and {who(foe)} has {view.players[foe].life} life"
    if not (step := next((each for each in text if each.of), None)):
        return ""
    if step.verb is Verb.RECOVER and (back := view.recoverable(view.seat, step.of, step.amount)):
        return f", which brings back {listed([view.kit.cards[card].name for card in back])}"
    held = [view.kit.backs[card] for card in me.hand].count(str(step.of))
    return f", and you hold {count(held, str(step.of))}"


def _sparing(view: View, card: str) -> str:
    kit, me = view.kit, view.players[view.seat]
    why = "you hold no attack" if kit.attacks.isdisjoint(me.hand) else "it risks no counter"
    if me.hand.count(card) > 1:
        return f"{why}, and you have another {kit.cards[card].name}"
    return f"{why}, and you keep {count(me.cards - 1, 'card')}"


def _giving_way(view: View) -> str:
    """What a pass costs, and what it keeps."""
    me, top, foe = view.players[view.seat], view.top, view.chain[-1].seat
    wounds = max(previews.harm_of(view, text, foe, view.seat).wounds for text in top.texts)
    cost = f"takes at most {wounds} of your {me.life} life" if wounds else "takes no life"
    risks = {c: previews.counter_odds(view, c, foe).card for c in top.counters if c in me.hand}
    if not risks:
        able = not set(top.counters).isdisjoint(view.ability_of(view.seat))
        kept = "you keep your ability" if able else "no card of yours answers it"
        return f"the {top.name} {cost}, and {kept}"
    safest = min(risks, key=risks.__getitem__)
    name = view.kit.cards[safest].name
    if not risks[safest]:
        return f"the {top.name} {cost}, and you keep your {name} for later"
    chance = percent(risks[safest])
    return (
        f"the {top.name} {cost}, and the chance that {who(foe)} can counter your {name} is {chance}"
    )


def _odds(view: View, card: str, foe: int) -> str:
    held, able = previews.counter_odds(view, card, foe)
    if held == 0:
        return "only the star's ability can answer it" if able else f"{who(foe)} holds no counter"
    if held == 1:
        odds = f"{who(foe)} must spend a card to answer it" + ", or the ability" * able
    else:
        also = ", and the star's ability can answer it" * able
        odds = f"the chance that {who(foe)} holds a counter is {percent(held)}{also}"
    met = [] if able else _counters_met(view, card, foe)
    return f"{odds}; you have a reply to {listed(met)}" if met else odds


def _counters_met(view: View, card: str, foe: int) -> list[str]:
    """The names of those that the rival may hold, and that can be answered in their turn."""
    cards, counted = view.kit.cards, CardCount(view)
    own = {*without(view.players[view.seat].hand, card), *view.ability_of(view.seat)}
    return [
        cards[counter].name
        for counter in cards[card].counters
        if counted.holds_any(foe, (counter,)) and not own.isdisjoint(cards[counter].counters)
    ]


def _passing(view: View) -> str:
    me = view.players[view.seat]
    match view.phase:
        case Phase.ANSWERING:
            return f"*Pass:* {_giving_way(view)}."
        case Phase.PRESSING:
            return f"*Stop here:* you keep your {count(me.cards, 'card')}, and risk no counter."
        case Phase.SHOWING if aids := [a.aid for a in view.choices() if isinstance(a, act.Show)]:
            names = listed([view.kit.aids[aid].name for aid in aids])
            return f"*Pass:* you keep {names} for a later wound."
        case Phase.SHOWING:
            return "*Pass:* you have nothing that can be shown now."
        case Phase.TOUGHENING:
            return f"*Save the perk:* it is still good for {count(me.perk_uses, 'event')}."
        case Phase.BUYING:
            return "*Buy nothing:* every wedge that you keep is glory."
    return f"*Give up the {me.due[0]}:* your wheel stays as it is."


def _business(view: View, action: Action) -> str:
    kit, seat, me = view.kit, view.seat, view.players[view.seat]
    match action:
        case act.KeepSponsor(key) | act.LayTactic(key):
            aid, verb = kit.aids[key], "Lay" if view.phase is Phase.LAYING else "Keep the"
            return f"*{verb} {aid.name}:* {aid.moment.words.lower()}, {_deeds(aid.text)}."
        case act.BuySponsor(deck, cards):
            return f"*Buy one of the {deck}:* a second sponsor for {cards} glory."
        case act.Bid(key):
            star = kit.stars[key]
            price = min(previews.next_price(view, seat, key) or 0, view.means(seat))
            ability = " or ".join(kit.cards[card].name for card in star.ability)
            brings = f"{star.life} life, {star.favour} favour and {ability} at hand"
            return f"*Bid for {star.name}:* {brings}, for {price or 'nothing'}."
        case act.Pay(0):
            return "*Pay with your wedges:* you take on no debt."
        case act.Pay(loan):
            return f"*Borrow {loan}:* it costs the same glory as wedges, which stay on your wheel."
        case act.Toughen():
            life = me.life + view.school_of(seat).gives(Perk.LIFE)
            return f"*Use your perk:* {view.star_of(seat).name} starts with {life} life."
        case act.Draw(attack, defence, effect):
            held = [kit.backs[card] for card in me.hand]
            mix = zip(CATEGORIES, (attack, defence, effect), strict=True)
            hand = listed([count(held.count(deck) + more, deck) for deck, more in mix])
            return f"*Draw {attack}, {defence} and {effect}:* that makes a hand of {hand}."
        case act.Bet(key):
            backed = next(s for s in view.order if view.players[s].star == key)
            place, pays = PLACES[view.order.index(backed)], wedges([view.odds(backed)])
            return f"*Bet on {kit.stars[key].name}:* {place} in the order pays {pays}."
    assert isinstance(action, act.Place)
    return f"*Place the {me.due[0]} here:* {_placing(view, action.space)}."


def _placing(view: View, space: int) -> str:
    me = view.players[view.seat]
    laid, thrown = Laid(space, me.due[0]), previews.thrown_out_by(view, view.seat, space)
    covered = filled(me.wheel) - filled(thrown) + laid.wedge.width
    if covered == SPACES and (bonus := view.wheel_bonus(view.seat)):
        return f"it fills your wheel, for {bonus} glory"
    for boon in view.open_boons(view.seat):
        if boon.space in laid.spaces and view.event + 1 < len(view.programme):
            return f"it covers a perk, for {boon.gift} in the next event"
    if thrown:
        return f"it takes the place of {wedges(each.wedge for each in thrown)}"
    return f"nothing is thrown out, and {covered} of {SPACES} spaces are filled"
