"""What the table says of how an encounter can end, and the result of how it did."""

from game.rules.hunt.events import Ending
from game.rules.hunt.figures import Beast
from game.rules.hunt.situation import Situation
from game.rules.log_text import count, listed, who


def leader(view: Situation) -> Beast:
    """The foe that stands for the beastmaster: the greatest of those that are left."""
    return max(view.beasts, key=lambda beast: (beast.health > 0, beast.full_health))


def goal(view: Situation) -> str:
    """What the champions must do and how far they have come, if a position has set a goal."""
    if not view.goal:
        return ""
    rounds = count(view.round_limit - view.round + 1, "round")
    if view.must_outlast:
        task = f"*Stay standing* for {rounds}."
    elif view.prize:
        task = f"*Fell {view.prize.title}*, which has {view.prize.health} health, within {rounds}."
    else:
        foes = count(sum(beast.health > 0 for beast in view.beasts), "foe")
        task = f"*Fell {foes}* within {rounds}."
    wards = listed([who(seat) for seat in view.wards]) if view.wards else ""
    return f"{task} {wards} *must not fall*." if wards else task


def epilogue(view: Situation) -> str:
    standing = [beast for beast in view.beasts if beast.health]
    foes = standing[0].title if len(standing) == 1 else f"{len(standing)} foes"
    health = sum(beast.health for beast in standing)
    match view.outcome and Ending(view.outcome.reason):
        case Ending.BEASTS_SLAIN:
            fallen = [who(c.seat) for c in view.champions if not (c.health or c.conceded)]
            best = max(view.champions, key=lambda champion: champion.dealt)
            if fallen:
                return (
                    f"The sand is cleared. The crowd cheers on as they carry off {listed(fallen)}."
                )
            return f"The sand is cleared, and the crowd chants the name of {who(best.seat)}."
        case Ending.CHAMPIONS_FALLEN if all(champion.conceded for champion in view.champions):
            return f"The sand is left to {foes}, and the crowd jeers."
        case Ending.CHAMPIONS_FALLEN:
            return (
                f"The last champion is down. The sand belongs to {foes}, with {health} health left."
            )
        case Ending.PRIZE_SLAIN if view.prize:
            return f"The handlers drive off the rest: {view.prize.title} was all that was wanted."
        case Ending.WARD_FALLEN:
            fallen = [who(seat) for seat in view.wards if not view.champions[seat].health]
            return f"They carry off {listed(fallen)}, and the purse goes with the stretcher."
        case Ending.OUTLASTED:
            return f"The horn sounds after {count(view.round, 'round')}, and the gates are opened."
        case Ending.LIMIT:
            return f"The horn sounds with {foes} still standing, and the crowd goes home hungry."
    return "The handlers call off the beasts, and the champions keep the sand."


def account(view: Situation, seat: int) -> str:
    if seat == view.beastmaster:
        fallen = sum(not beast.health for beast in view.beasts)
        toll = f"{fallen} of {count(len(view.beasts), 'foe')} fell."
        return toll if view.goal else f"{view.encounter}: {toll}"
    champion = view.champions[seat]
    if not champion.health:
        return f"{champion.kit.name}, who {'withdrew' if champion.conceded else 'fell'}."
    return f"{champion.kit.name}, with {champion.health} of {champion.kit.health} health left."
