"""The arts of the weapon classes: when one can be bought, what it costs and how long it lasts."""

from msgspec.structs import replace

from game.rules.duel import events
from game.rules.duel.catalogue import FISTS, Art
from game.rules.duel.gladiator import Gladiator, Stun
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import Blow, Situation


def art_of(bout: Situation, weapon: str) -> Art | None:
    return bout.arts.get(bout.weapons[weapon].letter)


def why_useless(victim: Gladiator, art: Art) -> str | None:
    """Why it cannot be used on him, whatever the dice show."""
    if victim.under:
        return "Your rival already suffers an art."
    if art.disarms and victim.profile.in_hand == (FISTS,):
        return "Your rival has no hand weapon to lose."
    if art.opens_guard and not victim.profile.block_dice:
        return "Your rival has no dice to block with."
    return None


def paid(art: Art, fives: int, sixes: int) -> tuple[int, int] | None:
    """The 5s and 6s that are left once it is bought, if it can be."""
    left = (fives - 1, sixes) if art.face == 5 else (fives, sixes - 1)
    return left if min(left) >= 0 else None


def on_offer(bout: Situation, seat: int, blow: Blow) -> Art | None:
    art = art_of(bout, blow.weapon)
    if art and paid(art, blow.fives, blow.sixes):
        return None if why_useless(bout.gladiators[1 - seat], art) else art
    return None


def with_art(bout: Situation, blow: Blow) -> Blow:
    """The blow once he has bought the art that is on offer."""
    art = art_of(bout, blow.weapon)
    left = paid(art, blow.fives, blow.sixes) if art else None
    assert left is not None
    return replace(blow, fives=left[0], sixes=left[1], art=art)


def impose(bout: Situation, seat: int, art: Art) -> None:
    victim = bout.gladiators[seat]
    victim.under = art
    if art.disarms:
        victim.dropped = _best_hand_weapon(bout, victim)


def _best_hand_weapon(bout: Situation, own: Gladiator) -> str:
    def damage(key: str) -> int:
        return own.profile.attack_dice[key] * (bout.weapons[key].small + bout.weapons[key].large)

    return max((key for key in own.profile.in_hand if key != FISTS), key=damage)


def next_exchange(bout: Situation, seat: int, art: Art | None) -> Situation:
    """A copy in which no stun or art is left, but `art` on `seat`: to show what it would change."""
    later = bout.copy()
    for each in later.gladiators:
        each.stun, each.under, each.dropped = Stun.NONE, None, None
    later.gladiators[1 - seat].whiffed = False
    if art:
        impose(later, seat, art)
    return later


def wear_off(resolver: Resolver, actor: int) -> None:
    """Ends the arts that lasted for the action that he has just made."""
    for seat, own in enumerate(resolver.state.gladiators):
        if (art := own.under) and art.sets_up == (seat != actor):
            weapon, own.under, own.dropped = own.dropped, None, None
            resolver.emit(events.ArtEnded(seat, art, weapon))
