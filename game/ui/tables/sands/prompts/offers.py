"""Gives each offer an id, which its card and its verb are known by."""

from game.rules.sands import actions, previews
from game.rules.sands.previews import Offer
from game.rules.sands.situation import Phase, Situation

_BOOSTS = ("roll", "laurel", "skull", "both")
"""Known by their order, since one that is closed has no action to tell it by."""
_PLAIN = {
    actions.Follow: "follow",
    actions.Stay: "stay",
    actions.Relent: "relent",
    actions.KeepRoll: "keep_roll",
}


def offers_by_id(view: Situation) -> dict[str, Offer]:
    offers = previews.offers(view)
    if view.phase is Phase.BOOSTING:
        return dict(zip(_BOOSTS, offers, strict=True))
    return {offer.deed or _id_of(view, offer): offer for offer in offers}


def _id_of(view: Situation, offer: Offer) -> str:
    match offer.actions[0]:
        case actions.Aim(area):
            return f"aim_{area.name.lower()}"
        case actions.Reroll(whose):
            return "lucky" if whose == view.to_act else "unlucky"
        case action:
            return _PLAIN[type(action)]
