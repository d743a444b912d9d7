"""What a text would come to as the table stands, in words for the seat that is asked."""

from typing import Final

from game.rules.log_text import count, listed
from game.rules.roses.effects import Step, Text, Verb
from game.rules.roses.narration import either
from game.rules.roses.previews import harm_of
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_IN_VAIN: Final = {
    Verb.FAVOUR: "the pool of favour is empty",
    Verb.ROB: "there is no favour to steal",
    Verb.HEAL: "there is no wound to heal",
    Verb.RECOVER: "there is no discarded {kinds} to recover",
    Verb.READY: "the ability is ready already",
}
_HIS_OWN: Final = {"may": "may", "are": "is"}


def cost_of_passing(view: View) -> tuple[str, ...]:
    """What each text of the top card would do, if they differ. Its owner chooses."""
    if view.phase is not Phase.ANSWERING or view.to_act is None:
        return ()
    return outcomes(view, view.top.texts, view.chain[-1].seat, view.to_act, view.to_act)


def outcomes(
    view: View, texts: tuple[Text, ...], seat: int, rival: int | None, reader: int | None
) -> tuple[str, ...]:
    """`seat` carries one of `texts` out against `rival`. The `reader` is "you".

    Nobody would choose a half that does nothing, so it is left out beside one that does.
    """
    told = ("; ".join(_clauses(view, text, seat, rival, reader)) for text in texts)
    sentences = tuple(f"{words[0].upper()}{words[1:]}." for words in dict.fromkeys(told) if words)
    reason = _IN_VAIN.get(texts[0][0].verb, "the rival is out")
    kinds = either([str(text[0].of) for text in texts])
    return sentences or (f"No effect: {reason.format(kinds=kinds)}.",)


def _clauses(view: View, text: Text, seat: int, rival: int | None, reader: int | None) -> list[str]:
    def clause(subject: int, deeds: list[str]) -> list[str]:
        if subject == reader:
            return [f"you {listed(deeds)}"] * bool(deeds)
        split = (deed.partition(" ") for deed in deeds)
        his = [f"{_HIS_OWN.get(verb, verb + 's')} {rest}" for verb, _, rest in split]
        return [f"{view.star_of(subject).name} {listed(his)}"] * bool(deeds)

    gains = _gains(view, text, seat)
    if rival is None or rival in view.fallen:
        return clause(seat, gains)
    harm = harm_of(view, text, seat, rival)
    if harm.fatal:
        return clause(rival, [f"lose {harm.wounds} life", "are defeated"])
    steals = sum(step.amount for step in text if step.verb is Verb.STEAL)
    robs = sum(step.amount for step in text if step.verb is Verb.ROB)
    stolen, robbed = min(steals, harm.cards_lost), min(robs, view.players[rival].favour)
    losses = [f"{harm.wounds} life"] * (harm.wounds > 0)
    losses += [count(harm.cards_lost - stolen, "card")] * (harm.cards_lost > stolen)
    loot = [count(stolen, "card")] * (stolen > 0) + [f"{robbed} favour"] * (robbed > 0)
    suffered = [f"lose {listed(losses)}"] * bool(losses) + ["are exhausted"] * harm.exhausts
    gains = [f"steal {listed(loot)}"] * bool(loot) + gains + ["may attack at once"] * harm.again
    return clause(rival, suffered) + clause(seat, gains)


def _gains(view: View, text: Text, seat: int) -> list[str]:
    draws = [count(step.amount, str(step.of)) for step in text if step.verb is Verb.DRAW]
    others = [gain for step in text if (gain := _gain(view, step, seat))]
    return [f"draw {listed(draws)}"] * bool(draws) + others


def _gain(view: View, step: Step, seat: int) -> str | None:
    player = view.players[seat]
    match step.verb:
        case Verb.FAVOUR if view.pool:
            return f"gain {min(step.amount, view.pool)} favour"
        case Verb.RECOVER if cards := view.recoverable(seat, step.of, step.amount):
            return f"recover {listed([view.kit.cards[card].name for card in cards])}"
        case Verb.HEAL if player.life < player.full_life:
            return f"heal {min(step.amount, player.full_life - player.life)} life"
        case Verb.READY if player.resting:
            return "regain the ability"
        case Verb.STOP:
            return "end the combat"
    return None
