"""All that a table tells a player before he chooses. It takes any seat's view at a decision."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.hexes import Hex, Path
from game.rules.log_text import count
from game.rules.sands import actions, choices, odds
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, or_more, successes
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.fight import boosted
from game.rules.sands.forecast import forecast
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.matchups import Matchup as Matchup
from game.rules.sands.matchups import matchup as matchup
from game.rules.sands.obstacles import obstacles
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Dice, Price, Symbol, payments, price_text


class Offer(NamedTuple):
    """One card of the prompt bar."""

    name: str
    text: str
    actions: tuple[Action, ...]
    """One for each way to pay, the cheapest first. There are none if it is not open."""
    why_not: str | None = None
    deed: Deed | None = None
    prices: tuple[Price, ...] = ()
    """Any one of them pays. `symbols.price_text` puts them in words."""
    fatigue: int = 0
    matchup: Matchup | None = None
    chance: Fraction | None = None
    """Of passing its test, for Break Free and Yield."""


class Route(NamedTuple):
    path: Path
    gives_ground: bool = False
    """It costs one fatigue and one favour."""
    matchup: Matchup | None = None
    """Of the Step Attack that ends here."""
    fails_to_close: bool = False
    """It costs one favour, which is the same one if it also gives ground."""

    @property
    def cost(self) -> str:
        """A sentence, or nothing if it is free."""
        if self.gives_ground:
            return "Giving ground costs one fatigue and one favour."
        return "Failing to close costs one favour." if self.fails_to_close else ""


_PROMPTS: Final = {
    Phase.ACTING: "You hold the advantage. Choose an action.",
    Phase.MOVING: "Choose the hex to move to.",
    Phase.AIMING: "Choose the area to aim at.",
    Phase.DEFENDING: "You are attacked. Choose your defence.",
    Phase.BOOSTING: "Spend a Laurel or a Skull before the roll?",
    Phase.REROLLING: "Let the dice stand, or have them thrown again?",
    Phase.RETREATING: "Choose the hex to fall back to.",
    Phase.FOLLOWING: "Follow up, or stay back?",
    Phase.PRESSING: "Press the attack for more Impetus, or relent?",
}


def prompt(view: Situation) -> str:
    return _PROMPTS[view.phase]


def offers(view: Situation) -> list[Offer]:
    """The cards of this decision, those that are not open too. Hexes are in `routes`."""
    seat, attack = view.to_act, view.attack
    if seat is None or view.phase in (Phase.MOVING, Phase.RETREATING):
        return []
    actor = view.gladiators[seat]
    if view.phase in choices.DECLARING:
        entries = choices.menu(actor, view.phase).entries
        found = [_deed(view, actor, *entry) for entry in entries if _concerns(actor, entry[0])]
        relent = Offer("Relent", "Let the advantage pass, and keep your dice.", (actions.Relent(),))
        return [*found, relent] if view.phase is Phase.PRESSING else found
    if view.phase is Phase.AIMING:
        return aims(view)
    if view.phase is Phase.FOLLOWING:
        press = "you can press" if choices.could_press(view) else "you have no dice to press"
        return [
            Offer("Follow Up", f"{_following(view)}; {press}.", (actions.Follow(),)),
            Offer("Stay Back", "Leave a hex between you; the advantage passes.", (actions.Stay(),)),
        ]
    assert attack is not None
    return (_boosts if view.phase is Phase.BOOSTING else _rerolls)(view, attack, seat)


def routes(view: Situation, deed: Deed | None = None) -> Mapping[Hex, Route]:
    """The hexes to choose from now, or those that declaring a Step or Step Attack would offer."""
    if view.phase is Phase.RETREATING:
        return {place: Route((place,)) for place in view.retreats(view.holder.at, evading=True)}
    deed = deed or view.declared
    if deed not in (Deed.STEP, Deed.STEP_ATTACK) or deed in obstacles(view, view.holder):
        return {}
    return {
        place: Route(path, view.gives_ground(place), None, view.fails_to_close(deed, place))
        if deed is Deed.STEP
        else Route(path, matchup=matchup(view, view.attack_with(deed, place)))
        for place, path in view.destinations(deed).items()
    }


def aims(view: Situation) -> list[Offer]:
    """The areas to choose from now, or those that declaring an Aimed Strike would offer."""
    return [_aim(view, area) for area in Area]


def pushback(view: Situation, origin: Hex | None = None) -> Hex | None:
    """Where the holder's blow, from his hex or `origin`, drives a rival who does not Evade.

    None where he would be cornered, or is not engaged.
    """
    if origin is None and not view.engaged:
        return None
    return next(iter(view.retreats(origin or view.holder.at)), None)


def can_counter(view: Situation) -> bool:
    """Whether the rival could Counter a blow from where the holder stands."""
    defences = choices.declarations(view, view.rival, view.rival.profile.repertoire.defences)
    return any(isinstance(d, actions.Declare) and d.deed is Deed.COUNTER for d in defences)


def missio_chance(view: Situation, seat: int) -> Fraction:
    """The chance that the crowd would spare him now."""
    if not view.to_the_death:
        return Fraction(1)
    return odds.at_least(view.numbers.missio_successes, view.gladiators[seat].missio_dice)


def break_free_chance(view: Situation) -> Fraction:
    """The chance that the holder would throw off the net."""
    return odds.at_least(view.numbers.break_free_successes, view.holder.profile.break_free_dice)


def _following(view: Situation) -> str:
    if view.mark == view.holder.at:
        return "Leave the mark"
    return "Take the mark" if view.mark and view.mark == view.vacated else "Take the empty hex"


def _concerns(actor: Gladiator, deed: Deed) -> bool:
    """Remedies for what he does not suffer get no card."""
    return {
        Deed.RECOVER_NET: actor.net_at is not None,
        Deed.STAND_UP: actor.prone,
        Deed.PICK_UP: actor.disarmed,
        Deed.BREAK_FREE: actor.entangled,
    }.get(deed, True)


def _deed(view: Situation, actor: Gladiator, deed: Deed, prices: tuple[Price, ...]) -> Offer:
    rule = view.numbers.deeds[deed]
    obstacle = obstacles(view, actor).get(deed)
    ways: tuple[Dice, ...] = () if obstacle else payments(prices, actor.dice)
    fatigue = choices.fatigue_for(view, actor, deed)
    return Offer(
        rule.name,
        rule.text + f" It costs {fatigue} fatigue." * bool(fatigue),
        tuple(actions.Declare(deed, way) for way in ways),
        None if ways else obstacle or f"You need {price_text(prices)}.",
        deed,
        prices,
        fatigue,
        None if obstacle else _matchup_of(view, deed),
        _test_chance(view, deed),
    )


def _matchup_of(view: Situation, deed: Deed) -> Matchup | None:
    if view.attack:
        return matchup(view, replace(view.attack, defence=deed))
    if deed is Deed.STEP_ATTACK:
        # One card stands for several hexes: it shows the best of them.
        each = [route.matchup for route in routes(view, deed).values() if route.matchup]
        return max(each, key=lambda found: found.hit)
    return matchup(view, view.attack_with(deed)) if deed in ATTACKS else None


def _test_chance(view: Situation, deed: Deed) -> Fraction | None:
    if deed is Deed.BREAK_FREE:
        return break_free_chance(view)
    return missio_chance(view, view.advantage) if deed is Deed.YIELD else None


def _aim(view: Situation, area: Area) -> Offer:
    target = view.rival
    threshold = or_more(target.profile.wounded_on(area))
    left = count(target.wounds_to_beat(area), "more wound")
    text = f"Wounded on {threshold}; {left} would end the bout."
    aimed = matchup(view, replace(view.attack_with(Deed.AIMED_STRIKE), area=area))
    return Offer(area.capitalize(), text, (actions.Aim(area),), matchup=aimed)


def _boosts(view: Situation, attack: Attack, seat: int) -> list[Offer]:
    legal = choices.boosts(view, attack, seat)
    has_skull = Symbol.SKULL in view.gladiators[1 - seat].dice
    no_skull = "That pool is down to its last die." if has_skull else "Your rival has no Skull."

    def offer(name: str, text: str, spent: actions.Boost) -> Offer:
        if spent in legal:
            return Offer(name, text, (spent,), matchup=matchup(view, boosted(attack, seat, spent)))
        no_laurel = spent.laurel and actions.Boost(laurel=True) not in legal
        return Offer(name, text, (), "You have no Laurel." if no_laurel else no_skull)

    return [
        offer("Roll", "Spend nothing.", actions.Boost()),
        offer("Laurel", "Spend your Laurel: one more die.", actions.Boost(laurel=True)),
        offer("Skull", "Spend a Skull: your rival rolls one die fewer.", actions.Boost(skull=True)),
        offer(
            "Both", "One more die for you, and one fewer for your rival.", actions.Boost(True, True)
        ),
    ]


def _rerolls(view: Situation, attack: Attack, seat: int) -> list[Offer]:
    rolled = matchup(view, attack)
    assert rolled is not None
    score = f"{successes(attack.attack_faces)} against {successes(attack.defence_faces)}"
    text = f"The attack {'hits' if attack.hit else 'fails'}, {score}."
    as_it_is = rolled._replace(forecast=forecast(view, attack))
    found = [Offer("Let It Stand", text, (actions.KeepRoll(),), matchup=as_it_is)]
    for whose in choices.rerolls(view, attack, seat):
        name, text = ("Lucky", "Roll again") if whose == seat else ("Unlucky", "Force a reroll")
        again = rolled._replace(forecast=forecast(view, attack.picked_up(whose)))
        found.append(Offer(name, f"{text}, once a bout.", (actions.Reroll(whose),), matchup=again))
    return found
