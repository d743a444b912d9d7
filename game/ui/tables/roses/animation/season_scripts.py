"""How the events around a fight are acted out."""

from pygame import Vector2

from game.rules.contract import Event
from game.rules.roses import events
from game.rules.roses.situation import FIGHT
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.tables.roses import layout
from game.ui.tables.roses.animation.animator import FlyingPiece, RosesAnimator
from game.ui.tables.roses.panels import faces, pieces, plates, sand
from game.ui.tables.roses.panels.season import draft, market, muster, payout
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

_STANDINGS_SECONDS = 4
_SOURCE = Vector2(layout.BOARD.right + 80, layout.BOARD.centery)
"""The common decks lie just off the table during a fight."""


def prepare(animator: RosesAnimator, event: Event, after: View) -> Script:
    view = animator.view
    match event:
        case events.EventOpened() if after.bout:
            yield from (Reveal(), Sound("horn"), Tween(0.8))
        case events.EventOpened():
            animator.rewards = {}
            animator.showcase = faces.event_face(after.spectacle, plates.progress(after))
            yield from (Reveal(), Sound("horn" if after.event else "card"), Tween(2))
        case events.SponsorsOffered():
            yield from (Reveal(), Sound("card"), Tween(0.3))
        case events.SponsorKept(seat, deck):
            yield from (Reveal(), Sound("card"))
            start = draft.offer_places(1)
            yield animator.fly_cards([faces.back(deck)], start, animator.plate(seat), (2, 0.3))
        case events.BidPlaced(seat, star, column, _, outbid):
            end = market.socket(view, star, column)
            token = pieces.team_token(animator.host.teams[seat])
            yield animator.fly_pieces(token, animator.plate(seat), end, market.SOCKET)
            if outbid is not None:
                _call(animator, "Outbid!", outbid)
            yield from (Reveal(), Sound("token"), Tween(0.35))
        case events.Hired(seat, star, price):
            start = [Vector2(market.row_rect(view.row_of(star), len(view.market)).midleft)]
            yield Sound("coins" if price else "card")
            face = faces.face_of(view.kit, star)
            yield animator.fly_cards([face], start, animator.plate(seat), (1.3, 0.4))
        case events.Toughened(seat, life):
            _call(animator, f"+{life} life", seat)
            yield from (Reveal(), Sound("equip"), Tween(0.4))
        case events.Drew(seat, backs):
            starts = [_SOURCE if view.phase in FIGHT else muster.DECKS[deck] for deck in backs]
            yield Sound("card")
            end = animator.place_of(seat)
            yield animator.fly_cards([faces.back(deck) for deck in backs], starts, end)
        case events.TacticLaid(seat):
            yield from (Reveal(), Sound("card"))
            start, end = muster.tactic_places(1), animator.place_of(seat)
            yield animator.fly_cards([faces.back("tactic")], start, end, (1.3, 0.5))
        case events.OrderDrawn():
            yield from (Reveal(), Sound("cheer"), Tween(1.2))
        case events.BetPlaced(seat):
            # From the middle, so that its flight does not show whom he backed.
            yield animator.fly_pieces("roses/chip", layout.BOARD.center, animator.plate(seat), 70)
            yield Sound("token")


def pay_out(animator: RosesAnimator, event: Event, after: View) -> Script:
    match event:
        case events.FightEnded(result):
            animator.host.effects.petals(layout.BOARD, 60)
            over = sand.heart(animator.arena, animator.view, result[0]) - (0, 40)
            animator.host.effects.call_out("Victor!", over, palette.GOLD)
            yield from (Sound("cheer"), animator.clip(result[0], "triumph", 0.9))
            yield Tween(1.1)
        case events.Rewarded(seat):
            animator.rewards[seat] = event
            yield from (Reveal(), Sound("coins"), Tween(0.7))
        case events.Placed():
            yield from _place(animator, event)
        case events.BoonTaken(seat, boon):
            hub = payout.WHEEL - (0, 70)
            animator.host.effects.call_out(boon.gift.capitalize(), hub, palette.GOLD)
            yield from (Reveal(), Sound("equip"), Tween(0.6))
        case events.WheelFilled(seat, bonus):
            animator.host.effects.petals(layout.BOARD)
            _call(animator, f"Full wheel: +{bonus}", seat)
            yield from (Reveal(), Sound("cheer"), Tween(1.4))
        case events.EventClosed():
            animator.shows_standings = True
            yield from (Reveal(), Tween(_STANDINGS_SECONDS))


def _call(animator: RosesAnimator, words: str, seat: int) -> None:
    animator.host.effects.call_out(words, animator.plate(seat) + (280, 20), palette.GOLD)


def _place(animator: RosesAnimator, event: events.Placed) -> Script:
    sprite = pieces.wedge_sprite(event.laid.wedge)
    start = animator.dropped_at or payout.NEXT_WEDGE
    end, turn = pieces.wedge_place(payout.WHEEL, payout.RADIUS, event.laid)
    turn = (turn + 180) % 360 - 180

    def fly(progress: float) -> None:
        share = ease(progress)
        animator.flying = [
            FlyingPiece(sprite, start.lerp(end, share), 150, 15 * round(turn * share / 15))
        ]

    animator.lifted = event.laid.wedge
    yield Tween(0.35, fly)
    animator.flying, animator.lifted = [], None
    yield from (Reveal(), Sound("token"), Tween(0.25))
