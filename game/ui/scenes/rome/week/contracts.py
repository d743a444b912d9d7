"""The week's three contracts, and the choice of who fights."""

import functools
from collections.abc import Hashable

from msgspec.structs import replace
from pygame import FRect

from game.ai.rome.managers import Hint
from game.match.campaign import Campaign
from game.match.rome.managing import hint
from game.rules.booking import Sheet
from game.rules.registry import GAMES
from game.rules.rome import billing, hosts, staging
from game.rules.rome.billing import Bill
from game.rules.rome.casualties import adversary
from game.rules.rome.choices import Choice, Sign
from game.rules.rome.content import content
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style, shortened
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.sheet import ATTRIBUTE_NAMES
from game.ui.scenes.rome.week import actors, fighters, notices, posters
from game.ui.scenes.rome.week.bout import BoutScene, after_any_lesson, alone_caption
from game.ui.scenes.rome.week.parties import Parties, Party
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets.prompt_bar import Verb

_TERMS = FRect(0, 704, STAGE.width, 36)
_FIGHT = FRect(1580, 748, 318, 68)
_ALONE = FRect(1580, 826, 318, 52)
"""Both sign, so both are clear of the button in the yard that leads here."""
_RATING_SECONDS = 0.012
_HANDLER = ("The beasts", "are as hard as their handler is good")
_STAKES = "{lanista} stands to lose {taken} fame, or gain {conceded}."
_NOTHING_TO_LOSE = "{lanista} stands to gain {conceded} fame."


class ContractsScene(PicturedScene):
    TOPIC = "contracts"
    RING = 14
    SLIP = FRect(460, 270, 1000, 60)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.parties = Parties(self.road)
        self.parties.rate_some(4 * _RATING_SECONDS)
        self.offer = self.notices = 0
        self._shows_foe = False

    @property
    def party(self) -> Party:
        return self.parties.of(self.offer)

    @property
    def sign(self) -> Sign:
        return Sign(self.offer, self.party, self.notices)

    @property
    def is_still(self) -> bool:
        return super().is_still and self.parties.are_rated

    def update(self, seconds: float) -> bool:
        if not self.parties.are_rated:
            self.parties.rate_some(_RATING_SECONDS)
            if self.parties.are_rated:
                self.app.refresh()
                self.app.guard.screen_changed(0)  # the likeliest has just been put forward
        return super().update(seconds)

    def compose_page(self, canvas: Canvas) -> None:
        bill = self._bill(self.offer)
        self._compose_posters(canvas)
        self._paint_terms(canvas, bill)
        self._compose_roster(canvas, bill)
        self._compose_sheet(canvas, bill)
        refusal = self.road.why_not(self.sign)
        self.button("fight", "To the arena", _FIGHT, self._fight, primary=True, refusal=refusal)
        self.button("alone", "Fight alone", _ALONE, self._leave_alone, refusal=refusal)
        notices.paint_notices(canvas, self.road, self.sign)
        self.add(Control("notices", notices.BOARD, self._paint_notice, repeatable=True))

    def default_focus(self) -> Hashable:
        return ("offer", self.offer)

    def verbs(self) -> list[Verb]:
        refusal = self.road.why_not(self.sign)
        foe = self.road.gladiator(self.road.offers[self.offer].foe)
        other = "See your own" if self._shows_foe else f"See {shortened(foe.name, 12)}"
        return [
            Verb("bar_fight", "To the arena", self._fight, refusal),
            Verb("bar_alone", alone_caption(self.road, self.party), self._leave_alone, refusal),
            Verb("bar_sheet", other, self._turn_sheet, repeatable=True),
            Verb("bar_notice", "Notice", self._paint_notice, repeatable=True),
            Verb("back", "The yard", self.back, command=Command.BACK),
        ]

    def advice(self) -> Hint:
        return hint(self.road, signing=True)

    def control_for(self, choice: Choice) -> Hashable:
        assert isinstance(choice, Sign)
        if choice.offer != self.offer:
            return ("offer", choice.offer)
        missing = [each for each in choice.party if each not in self.party]
        if missing:
            return ("send", missing[0])
        return "fight" if choice.notices == self.notices else "notices"

    def back(self) -> None:
        self.app.pop()

    def _bill(self, offer: int) -> Bill:
        painted = self.notices if offer == self.offer else 0
        return billing.bill(self.road, offer, self.parties.of(offer), painted)

    def _compose_posters(self, canvas: Canvas) -> None:
        parties, offers = self.parties, range(len(self.road.offers))
        week = [
            posters.Poster(self._bill(n), parties.of(n), parties.chance(n, parties.of(n)))
            for n in offers
        ]
        for offer, poster in enumerate(week):
            place, chosen = posters.place_of(offer, len(week)), offer == self.offer
            rooms = posters.rooms_of(canvas, place, week)
            posters.paint_poster(canvas, place, rooms, self.road, poster, chosen=chosen)
            cast = actors.on_poster(actors.clash(self.road, *poster[:2]), rooms.picture)
            if chosen:
                self.cast = cast
            else:
                cast.draw(canvas)
            take = functools.partial(self._take, offer)
            with_rods = place.inflate(34, 38).move(0, -4)
            self.add(Control(("offer", offer), with_rods, take, group="targets"))

    def _paint_terms(self, canvas: Canvas, bill: Bill) -> None:
        """What the chosen contract risks, between two lengths of border."""
        lanista = content().lanistae[bill.lanista].name
        stakes = _STAKES if bill.taken else _NOTHING_TO_LOSE
        terms = [stakes.format(taken=bill.taken, lanista=lanista, conceded=bill.conceded)]
        if self.party:
            leader = self.road.gladiator(self.party[0])
            terms.insert(0, billing.peril(self.road, self.offer, leader))
        if bill.nemesis:
            terms.insert(0, f"{bill.nemesis}.")
        words, style = "   ".join(terms), Style(26)
        width = min(_TERMS.width - 60, canvas.text_width(words, style))
        band = FRect(canvas.bounds.left, _TERMS.top, canvas.bounds.width, _TERMS.height)
        ornaments.material(canvas, band, "glaze")
        border = (band.width - width) / 2 - 24
        for side in (-1, 1) * (border > 40):
            middle = (band.centerx + side * (band.width - border) / 2, band.centery)
            ornaments.meander(canvas, around(middle, border, 20), palette.BRONZE)
        canvas.text(words, _TERMS.center, style, "centre", width + 2)

    def _compose_roster(self, canvas: Canvas, bill: Bill) -> None:
        road, size = self.road, bill.contract.party
        question = "Who fights {foe}?" if size == 1 else "Which {size} fight {foe}?"
        fighters.paint_roster(
            canvas, question.format(foe=shortened(adversary(bill), 24), size=size)
        )
        for number, who in enumerate(road.roster):
            tile = fighters.tile_of(number, len(road.roster))
            chance = self.parties.chance(self.offer, self.parties.including(self.offer, who.id))
            fighters.paint_tile(canvas, tile, who, road.colours, chance, sent=who.id in self.party)
            if hosts.bonus(road, road.offers[self.offer], [who]).is_met:
                fighters.mark_as_asked_for(canvas, tile)
            send = functools.partial(self._send, who.id)
            self.add(Control(("send", who.id), tile, send, group="roster"))

    def _compose_sheet(self, canvas: Canvas, bill: Bill) -> None:
        road = self.road
        if self._shows_foe or not self.party:
            who, colours = bill.foe, road.rival(bill.lanista).colours
        else:
            who, colours = road.gladiator(self.party[0]), road.colours
        sheet = staging.sheet(road, self.offer, who)
        heading = f"{shortened(who.name, 12)} in {GAMES[bill.game].name}"
        if who is bill.foe and bill.contract.beast:
            heading = f"{shortened(who.name, 12)}, the handler"
            scores = tuple((name, who.score(key)) for key, name in ATTRIBUTE_NAMES.items())
            sheet = Sheet(scores, (_HANDLER,))
        fighters.paint_sheet(canvas, heading, looks.look_of(who, colours, helmet=True), sheet)
        self.add(Control("sheet", fighters.SHEET, self._turn_sheet, repeatable=True))

    def _take(self, offer: int) -> None:
        self.offer = offer
        self._show_choice(("send", self.party[0]) if self.party else None)

    def _send(self, gladiator: int) -> None:
        was_leading = self.party[:1] == (gladiator,)
        self.parties.pick(self.offer, gladiator)
        self._show_choice("fight" if was_leading else None)

    def _show_choice(self, next_step: Hashable) -> None:
        """Without a pointer the focus goes on to the `next_step`, so that Confirm alone will do."""
        self._shows_foe = False
        self.app.audio.play("card")
        self.animate()
        self.app.refresh()
        if self.hint:
            next_step = self.control_for(self.hint.choice)
        if next_step and not self.app.focus.by_pointer:
            self.app.focus.id = next_step

    def _paint_notice(self) -> None:
        """After the last that can be paid for, there are none again."""
        if not (most := billing.most_notices(self.road)):
            self.app.refuse(self.road.why_not(replace(self.sign, notices=1)) or "")
            return
        self.notices = (self.notices + 1) % (most + 1)
        self.app.audio.play("coins" if self.notices else "card")
        self.app.refresh()

    def _turn_sheet(self) -> None:
        self._shows_foe = not self._shows_foe
        self.app.audio.play("card")
        self.app.refresh()

    def _sign(self) -> None:
        self.campaign.change(self.road.choose(self.sign))

    def _fight(self) -> None:
        def sign_and_fight() -> None:
            self._sign()
            self.fight()
            if self in self.app.scenes:  # the table did not open, and the contract stands
                self.app.go.make_camp(self.campaign)

        after_any_lesson(self.app, GAMES[self._bill(self.offer).game], sign_and_fight)

    def _leave_alone(self) -> None:
        self._sign()
        self.app.return_to_title(BoutScene(self.app, self.campaign, alone=True))
