"""The board and the prompt of each phase."""

from typing import Final

from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View
from game.ui.tables.roses.layout import Board
from game.ui.tables.roses.prompts.bet_prompt import BetPrompt
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.tables.roses.prompts.draft_prompt import BuyPrompt, KeepPrompt
from game.ui.tables.roses.prompts.fight_prompt import FightPrompt
from game.ui.tables.roses.prompts.market_prompt import BidPrompt, PayPrompt
from game.ui.tables.roses.prompts.muster_prompt import DrawPrompt, TacticPrompt, ToughenPrompt
from game.ui.tables.roses.prompts.wheel_prompt import WheelPrompt

PHASES: Final[dict[Phase, tuple[Board, type[BoardPrompt]]]] = {
    Phase.DRAFTING: (Board.DRAFT, KeepPrompt),
    Phase.BUYING: (Board.DRAFT, BuyPrompt),
    Phase.BIDDING: (Board.MARKET, BidPrompt),
    Phase.PAYING: (Board.MARKET, PayPrompt),
    Phase.DRAWING: (Board.MUSTER, DrawPrompt),
    Phase.TOUGHENING: (Board.MUSTER, ToughenPrompt),
    Phase.LAYING: (Board.MUSTER, TacticPrompt),
    Phase.BETTING: (Board.BETS, BetPrompt),
    **dict.fromkeys(FIGHT, (Board.FIGHT, FightPrompt)),
    Phase.PLACING: (Board.PAYOUT, WheelPrompt),
}
_TOPICS: Final = {
    Board.DRAFT: "sponsors",
    Board.MARKET: "auction",
    Board.MUSTER: "hand_and_tactic",
    Board.BETS: "bets",
    Board.FIGHT: "chain",
    Board.PAYOUT: "prizes_and_the_wheel",
    Board.CHART: "chain",
    Board.STANDINGS: "season",
}


def topic_of(view: View, board: Board) -> str:
    """The rulebook's, for what is going on."""
    if view.phase is Phase.TURN:
        return "bouts" if view.bout else "your_turn"
    return _TOPICS[board]
