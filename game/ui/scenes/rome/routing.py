"""Which screen a campaign shows in each phase."""

from collections.abc import Callable, Mapping

from game.match.campaign import Campaign
from game.rules.rome.state import Phase
from game.ui.scenes.rome.ending import EndingScene
from game.ui.scenes.rome.founding import FoundingScene
from game.ui.scenes.rome.week.aftermath import AftermathScene
from game.ui.scenes.rome.week.bout import BoutScene
from game.ui.scenes.rome.week.event import EventScene
from game.ui.scenes.rome.week.promotion import PromotionScene
from game.ui.scenes.rome.yard.scene import YardScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_SCENES: Mapping[Phase, Callable[[App, Campaign], Scene]] = {
    Phase.FOUNDING: FoundingScene,
    Phase.YARD: YardScene,
    Phase.FIGHT: BoutScene,
    Phase.AFTERMATH: AftermathScene,
    Phase.LEVEL: PromotionScene,
    Phase.EVENT: EventScene,
    Phase.CONSEQUENCE: EventScene,
    Phase.OVER: EndingScene,
}


def scene_for(app: App, campaign: Campaign) -> Scene:
    """Every change of phase passes here, so here the school takes note of what lasts."""
    app.sitting.record_road(campaign)
    return _SCENES[campaign.series.phase](app, campaign)
