"""The log's line for each event, with the reason for what happened."""

from game.rules.contract import Event
from game.rules.log_text import count, listed, who
from game.rules.sands import body, events
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Cause, Gait, Mishap, Purpose
from game.rules.sands.state import View
from game.rules.sands.symbols import Dice
from game.rules.sands.tracks import hindrance

_ARMOUR = {body.BARE: "bare", body.ARMOURED: "armoured", body.BEHIND_SCUTUM: "behind the scutum"}
_RECOVERED = {
    Deed.STAND_UP: "stands up",
    Deed.PICK_UP: "picks up the weapon",
    Deed.RECOVER_NET: "gathers the net",
}


def narrate(event: Event, view: View) -> str | None:
    return (
        _of_turn(event, view) or _of_attack(event, view) or _of_harm(event) or _of_end(event, view)
    )


def _of_turn(event: Event, view: View) -> str | None:
    match event:
        case events.TurnBegan(turn):
            return f"*Turn {turn}.*"
        case events.DiceAllotted(seat, dice):
            return f"{who(seat)} rolls {_symbols(dice)}."
        case events.Rolled(seat, Purpose.SPEED, faces, int(threshold)):
            nimble = view.gladiators[seat].profile.perks.least_speed_successes
            if nimble and not body.successes(faces, threshold):
                return f"{who(seat)} rolls no Speed success, but is Nimble and counts one."
            if threshold == body.BURDENED and body.SUCCESS in faces:
                return f"{who(seat)} needs {threshold}+ on Speed: the shield is heavy."
        case events.Rolled(seat, Purpose.BLEEDING, faces, needed=needed):
            scored = count(body.successes(faces), "success", "successes")
            return f"{who(seat)} tests Stamina against {needed} bleeding: {scored}."
        case events.AdvantageWon():
            return _advantage(event, view)
        case events.Declared(seat, deed, payment, pressing) if payment:
            name = view.numbers.deeds[deed].name
            press = f" *presses* (Impetus {view.gladiators[seat].impetus})" * pressing
            return f"{who(seat)}{press}: {name}, for {_symbols(payment)}."
        case events.Declared(seat, Deed.YIELD):
            return f"{who(seat)} raises a finger and *yields*."
        case events.Moved(seat, _, path, Gait.STEP):
            hexes = count(len(path), "hex", "hexes")
            return f"{who(seat)} moves {hexes}{' and is engaged' * view.engaged}."
        case events.Recovered(seat, deed):
            return f"{who(seat)} {_RECOVERED[deed]}."
        case events.Struggled(seat, freed):
            return f"{who(seat)} {'throws off' if freed else 'is still caught in'} the net."
        case events.FatigueChanged(seat, change, cause, grew_weary):
            penalty = count(view.numbers.defence_penalties.weary, "die", "dice")
            weary = f" *Weary*: {penalty} fewer in defence." * grew_weary
            if cause is Cause.GOAD:
                idle = count(view.gladiators[seat].idle_turns, "turn")
                goaded = f"{who(seat)} has not attacked for {idle}, and is *goaded* by the referee"
                return f"{goaded} for {change} fatigue.{weary}"
            return f"{who(seat)} {_changes(change)} fatigue from {cause}.{weary}"
        case events.FavourChanged(seat, change, cause):
            fond = ": the crowd loves blood" * (cause is Cause.BLEEDING)
            return f"{who(seat)} {_changes(change)} favour for {cause}{fond}."
    return None


def _of_attack(event: Event, view: View) -> str | None:
    match event:
        case events.AttackBegan(seat, _, flanking, area) if flanking or area:
            aims = [f"aims at the {area}"] * bool(area)
            flanks = ["strikes from the flank, where no shield helps"] * flanking
            return f"{who(seat)} {listed(aims + flanks)}."
        case events.LaurelSpent(seat):
            return f"{who(seat)} spends a Laurel for one more die."
        case events.SkullSpent(seat):
            return f"{who(seat)} spends a Skull of {who(1 - seat)}, who rolls one die fewer."
        case events.Rolled(seat, purpose, faces, int(threshold), pool=pool) if pool:
            scored = count(body.successes(faces, threshold), "success", "successes")
            return f"{purpose} by {who(seat)}, {pool}: {' '.join(map(str, faces))}, {scored}."
        case events.RerollCalled(seat, whose) if seat == whose:
            return f"{who(seat)} is *Lucky*, and rolls again."
        case events.RerollCalled(seat, whose):
            return f"{who(whose)} is *Unlucky*: {who(seat)} calls for a reroll."
        case events.AttackResolved():
            return _verdict(event)
        case events.Countered(seat):
            return f"{who(seat)} *counters*, stands firm and takes the advantage."
        case events.Moved(seat, gait=Gait.PUSHED):
            parried = view.attack is not None and not view.attack.hit
            return f"{who(seat)} is pushed back{': even a parried blow pushes' * parried}."
        case events.Moved(seat, gait=Gait.EVADING):
            return f"{who(seat)} slips back."
        case events.Moved(seat, gait=Gait.FOLLOWING):
            return f"{who(seat)} follows up."
        case events.Cornered(seat):
            return f"{who(seat)} is *cornered*, which weakens the next defence."
    return None


def _of_harm(event: Event) -> str | None:
    match event:
        case events.Located(_, area, threshold):
            return (
                f"The {area} is {_ARMOUR[threshold]}: it takes {body.or_more(threshold)} to wound."
            )
        case events.Wounded(seat, _, 0):
            return f"{who(seat)} takes no wound."
        case events.Wounded(seat, area, wounds, began_to_tell):
            effect = _effect(area) if began_to_tell else ""
            return f"{who(seat)} takes *{count(wounds, 'wound')}* to the {area}.{effect}"
        case events.StayedUp(seat):
            return f"{who(seat)} is *Stubborn*, and stays up: the blow stops one wound short."
        case events.Bled(seat, 0):
            return f"{who(seat)} passes the Stamina test, and the wound does not bleed."
        case events.Bled(seat, short, wounds):
            return f"{who(seat)} is {short} short of {wounds} on Stamina: *{short} bleeding*."
        case events.Stumbled(seat, Mishap.LOST_DIE, lost):
            loss = f"and loses {_symbols(lost)}" if lost else "but has no Arena Die to lose"
            return f"{who(seat)} stumbles on a 1, {loss}."
        case events.Stumbled(seat, Mishap.DISARMED):
            return f"{who(seat)} stumbles on two 1s and is *disarmed*."
        case events.Stumbled(seat, Mishap.PRONE):
            return f"{who(seat)} stumbles on three 1s and *falls prone*."
        case events.KnockedDown(seat):
            return f"{who(seat)} is *knocked prone*."
        case events.Entangled(seat):
            return f"{who(seat)} is *entangled*, cannot move, and fights with fewer dice."
        case events.NetFell():
            return "The net falls to the sand."
    return None


def _of_end(event: Event, view: View) -> str | None:
    match event:
        case events.MarkHeld(seat):
            return (
                f"{who(seat)} *holds the mark*, and has {count(view.points(seat), 'turn')} on it."
            )
        case events.Beaten(seat, None):
            return f"{who(seat)} *collapses* with {view.gladiators[seat].fatigue} fatigue."
        case events.Beaten(seat, Area() as area, slain):
            wounds = view.gladiators[seat].wounds[area]
            falls = "dies" if slain else "goes down"
            return f"{who(seat)} *{falls}* with {wounds} wounds to the {area}."
        case events.Judged(seat, spared):
            dice = count(view.gladiators[seat].missio_dice, "die", "dice")
            verdict = "The crowd shows *mercy*." if spared else "The crowd shows *no mercy*."
            needed = view.numbers.missio_successes
            return f"{who(seat)} needs {needed} successes from {dice} to live. {verdict}"
        case events.Conceded(seat):
            return f"{who(seat)} concedes."
        case events.Ended() if outcome := view.outcome:
            if outcome.ranks[0] == outcome.ranks[1]:
                return f"The bout is *drawn*: {outcome.reason}."
            return f"{who(outcome.ranks.index(1))} *wins*: {outcome.reason}."
    return None


def _symbols(dice: Dice) -> str:
    return ", ".join(f"{dice.count(each)} {each.label}" for each in dict.fromkeys(dice))


def _changes(change: int) -> str:
    return f"{'gains' if change > 0 else 'loses'} {abs(change)}"


def _advantage(won: events.AdvantageWon, view: View) -> str:
    order = (won.seat, 1 - won.seat)
    sums = [f"{won.successes[seat]} rolled on Speed + {won.feet[seat]} Foot" for seat in order]
    line = f"{who(won.seat)} takes the *advantage*: {sums[0]} against {sums[1]}"
    if won.successes[0] + won.feet[0] != won.successes[1] + won.feet[1]:
        return f"{line}."
    faster = view.holder.speed > view.rival.speed
    return f"{line}, a tie that goes to the higher {'Speed' if faster else 'die'}."


def _verdict(result: events.AttackResolved) -> str:
    score = f"{result.attack_successes} against {result.defence_successes}"
    tied = result.attack_successes == result.defence_successes
    if result.hit and tied:
        return f"A tie, {score}, but the curved sica hits on a tie: *a hit*!"
    if result.hit:
        return f"{who(result.seat)} *hits*, {score}."
    if not result.attack_successes:
        return f"{who(result.seat)} misses, without a single success."
    return f"{who(1 - result.seat)} fends it off, {score}{': a tie is not enough' * tied}."


def _effect(area: Area) -> str:
    return "" if area in body.VITAL else f" It tells: {hindrance(area)}."
