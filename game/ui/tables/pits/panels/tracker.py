"""The whole deck in four rows: what is worn and by whom, and what is known to lie on the sand."""

from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from game.rules.log_text import count, who
from game.rules.pits import needs
from game.rules.pits.cards import DECK, Card, Suit, rank_sign
from game.rules.pits.endings import prize_name
from game.rules.pits.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.pits.layout import TRACKER
from game.ui.tables.pits.looks import suit_look
from game.ui.tables.pits.panels import cards, knowledge, marks

_FIRST = FRect(TRACKER.left + 44, TRACKER.top + 44, 31, 33)
_ACROSS, _DOWN = 33, 35
_RED_ON_DARK = "#f0705c"


def cell(card: Card) -> FRect:
    """The best suit is on top."""
    return _FIRST.move(_ACROSS * (card.rank - 1), _DOWN * (Suit.DIAMONDS - card.suit))


def wearers(view: View) -> dict[Card, int]:
    return {card: seat for seat, each in enumerate(view.gladiators) for card in each.equipment}


def whereabouts(view: View) -> Iterator[str]:
    """A sentence for each card of the deck."""
    worn, known = wearers(view), knowledge.known_cards(view)
    for card in DECK:
        if card not in view.terms.deck:
            yield f"The *{card.title}* is not in this pit."
        elif card in worn:
            yield f"{who(worn[card])} wears the *{card.title}*."
        elif card in known:
            yield f"The *{card.title}* lies on the sand."
        else:
            yield f"The *{card.title}* lies face down somewhere."


def still_needed(view: View) -> str:
    terms, me = view.terms, view.gladiators[knowledge.subject(view)]
    held, suit = terms.best_progress(me)
    if prize := terms.prize:
        holder = next((each for each in view.gladiators if prize.is_held_by(each)), me)
        turns = count(max(1, prize.turns - holder.held), "turn")
        if holder is not me:
            return f"Fell the holder, who needs {turns}"
        return f"Hold {prize_name(prize)} for {turns}"
    if not terms.suits_win:
        return "Fell your rival to win"
    if not held:
        return f"Wear one suit's Ace, King and {terms.goal - 2} armour"
    name, missing = str(suit).capitalize(), needs.lack(terms, me, suit)
    return f"{name} to find: {missing}" if any(missing) else f"{name} are complete"


def draw_tracker(
    canvas: Canvas, view: View, teams: Sequence[Team], takeable: Collection[Card]
) -> None:
    seat = knowledge.subject(view)
    me, worn, known = view.gladiators[seat], wearers(view), knowledge.known_cards(view)
    heading = (TRACKER.centerx, TRACKER.top + 25)
    canvas.text(still_needed(view), heading, bold(26, palette.GOLD), "centre", TRACKER.width - 44)
    held, best = view.terms.best_progress(me)
    for suit in Suit:
        row = FRect(TRACKER.left + 9, cell(Card(1, suit)).top - 1, TRACKER.width - 18, _DOWN)
        if held and suit is best and view.terms.suits_win:
            canvas.box(row, "#4a3212", palette.GOLD, line=1.5, radius=6)
        red = suit_look(suit).ink != palette.INK
        icon = (row.left + 18, row.centery)
        canvas.icon(str(suit), icon, 22, _RED_ON_DARK if red else palette.IVORY)
    if (prize := view.terms.prize) and prize.card:
        canvas.box(cell(prize.card).inflate(2, 2), "#4a3212", palette.GOLD, line=1.5, radius=6)
    for card in view.terms.deck:
        rect = cell(card).inflate(-2, -4)
        needed = (card in worn or card in known) and needs.change(view.terms, me, card).is_needed
        with canvas.as_piece("card", card):
            if worn.get(card) == seat:
                canvas.icon("check", rect.center, 23, palette.GOLD)
            elif card in worn:
                if needed:
                    canvas.box(cell(card).inflate(-2, -3), cards.NEEDED, radius=4)
                marks.draw_searched(canvas, teams[worn[card]], rect.center, 27)
            elif card in known:
                _draw_known(canvas, card, needed=needed, takeable=card in takeable)
            else:
                style = Style(colour=palette.MUTED)
                canvas.text(rank_sign(card.rank), rect.center, style, "centre", rect.width - 2)


def _draw_known(canvas: Canvas, card: Card, *, needed: bool, takeable: bool) -> None:
    rect, fill = cell(card), cards.NEEDED if needed else palette.IVORY
    if takeable:
        canvas.box(around(rect.center, _ACROSS, _DOWN), fill, palette.LEGAL, line=4, radius=5)
    else:
        canvas.box(rect.inflate(-2, -3), fill, radius=4)
    ink = palette.shade(suit_look(card.suit).ink, 0.25)
    canvas.text(rank_sign(card.rank), rect.center, bold(colour=ink), "centre", rect.width - 6)
