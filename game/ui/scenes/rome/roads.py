"""The list of saved campaigns, each told by its people and how far it has come."""

from game.match.campaign import Campaign
from game.rules.log_text import listed, ordinal
from game.rules.rome.content import content
from game.rules.rome.info import RANKS
from game.rules.rome.road import Road
from game.ui.drawing.text import shortened
from game.ui.figures import Look
from game.ui.forms.listing import dated
from game.ui.scenes.rome import looks
from game.ui.scenes.series.campaigns import CampaignsScene, Summary

_NAMED = 3


class RoadsScene(CampaignsScene):
    NOUN = "campaign"

    def summary_of(self, campaign: Campaign) -> Summary:
        road: Road = campaign.series
        stars = sorted(road.roster, key=lambda gladiator: -gladiator.fame)[:_NAMED]
        face = Look(looks.look_of(stars[0], road.colours).team) if stars else campaign.info.id
        names = listed([shortened(star.name, 14) for star in stars])
        title = f"{shortened(road.name, 24)}, with {names}" if names else road.name
        when = f"{content().cities[road.season].name}, week {road.week_of_season}"
        facts = (
            "Over" if road.outcome else when,
            f"{ordinal(road.place)} in the league",
            f"{RANKS[road.rank]} rank",
            dated(campaign.saved),
        )
        return Summary(face, title, " · ".join(facts))
