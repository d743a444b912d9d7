"""Encounters with scripted dice, and with numbers that no retuning changes."""

from msgspec.structs import replace

from game import api
from game.rules.chance import ScriptedChance
from game.rules.hexes import Hex
from game.rules.hunt.arena import arena_from
from game.rules.hunt.foes import Aim, Blow, Intent, Stance
from game.rules.hunt.info import HUNT
from game.rules.hunt.kits import Effect, Kit, Move, Perks, Technique
from game.rules.hunt.numbers import Numbers
from game.rules.hunt.pursuit import commit
from game.rules.hunt.situation import Part
from game.rules.log_text import phrases

UNLUCKY = (5, 5)
LUCKY = (10, 3)

FIRST = Move("First", cost=2, to_hit=6, damage=4)
SECOND = Move("Second", cost=2, to_hit=7, damage=5)
ARROW = Move("Arrow", cost=2, to_hit=6, damage=3, reach=4, shot=True)
KIT = Kit(
    "test",
    "Tester",
    "",
    "",
    health=30,
    stamina=10,
    poise=7,
    luck=10,
    protection=1,
    block=2,
    techniques=(
        Technique("single", "Single", 2, (FIRST,), 1, shot=False),
        Technique("pair", "Pair", 3, (FIRST, SECOND), 1, shot=False),
        Technique("triple", "Triple", 4, (FIRST, FIRST, FIRST), 1, shot=False),
        Technique("arrow", "Arrow", 2, (ARROW,), 4, shot=True),
    ),
)
VERBS = tuple(
    Technique(move.name, move.name, move.cost, (move,), move.reach, False, move.effect)
    for move in (
        Move("push", 2, 5, 3, effect=Effect.PUSH, power=2),
        Move("net", 2, 5, 0, reach=3, effect=Effect.NET, power=2),
        Move("bait", 2, 5, 0, reach=4, effect=Effect.BAIT, power=3),
        Move("vault", 2, 5, 0, effect=Effect.VAULT, power=3),
        Move("cover", 2, 5, 0, reach=4, effect=Effect.COVER),
    )
)
NUMBERS = Numbers(maneuver=4, maneuver_cost=3, most_boost=4, crash=4, burn=5, fall=8)
BITE = Blow("Bite", (6,), 6)


def blow(*dice, damage=6, **more):
    return Blow("Blow", dice, damage, **more)


class Hunt:
    """Hexes are axial. Row 4 of the default arena is open from q = -2 to q = 8."""

    def __init__(self, state):
        self.state, self.events, self.log = state, [], []
        self.champion, self.beast = state.champions[0], state.beasts[0]

    @classmethod
    def given(cls, players=2, **setup):
        return cls(api.start("hunt", players, ScriptedChance(()), **setup))

    @classmethod
    def staged(cls, champions=((2, 4),), beasts=((3, 4),), blows=(BITE,), protection=0, **options):
        """The champions' round, with beasts of 30 health and poise 9 that all intend `blows`.

        They choose their own way and targets, and are not goaded.
        """
        position = {
            "part": "champions",
            "champions": [{"at": _cell(at)} for at in champions],
            "beasts": [
                {"foe": "wolf", "at": _cell(at), "health": 30, "intent": "worry"} for at in beasts
            ],
        }
        hunt = cls.given(len(champions) + 1, position=position, **options)
        intent = Intent("usual", "Usual", tuple(blows))
        stance = Stance(9, protection, (intent, Intent("big", "Big", (BITE,), 2, tiring=True)))
        for champion in hunt.state.champions:
            champion.kit, champion.health = KIT, KIT.health
            champion.stamina, champion.poise = KIT.stamina, KIT.poise
        for beast in hunt.state.beasts:
            beast.foe = replace(beast.foe, stances=(stance,))
            beast.stance, beast.intent, beast.blows = stance, intent, intent.blows
            beast.quarry = None
        hunt.state.numbers = NUMBERS
        return hunt

    @classmethod
    def aimed(cls, *figures, aim=Aim.QUARRY, leaps=False, bulk=0, pack=0, ground=(), **staging):
        """The same, but every beast is aimed at seat 0, and the champions have every verb.

        The arena is bare but for `ground`, which gives the class of some hexes.
        """
        hunt = cls.staged(*figures, **staging)
        state, kinds = hunt.state, {_cell(at): kind for at, kind in dict(ground).items()}
        tiles = [
            replace(t, kind="sand") if t.kind == "pillar" else t for t in state.arena.plan.tiles
        ]
        tiles = [replace(t, kind=kinds.get(t.cell, t.kind)) for t in tiles]
        state.arena = arena_from(replace(state.arena.plan, tiles=tuple(tiles)))
        state.numbers = replace(NUMBERS, goaded=True)
        for champion in state.champions:
            champion.kit = replace(KIT, techniques=KIT.techniques + VERBS)
        for beast in state.beasts:
            beast.foe = replace(beast.foe, bulk=bulk, pack=pack)
            intent = replace(beast.intent, aim=aim, leaps=leaps)
            commit(state, beast, intent, None if aim is Aim.FREE else 0)
        return hunt

    def with_perks(self, seat=0, **perks):
        champion = self.state.champions[seat]
        champion.kit = replace(champion.kit, perks=Perks(**perks))
        return self

    def end_turns(self, *faces):
        """Every champion who is left ends his turn. The faces are for what follows."""
        while sum(c.health > 0 and not c.done for c in self.state.champions) > 1:
            self.play("end turn")
        return self.play("end turn", *faces)

    @classmethod
    def attacked(cls, *blows, poise=7, stamina=10, luck=UNLUCKY):
        """A lone champion, at the first die of the beast beside him."""
        hunt = cls.staged(blows=blows or (BITE,)).play("end turn").play("hold")
        hunt.champion.poise, hunt.champion.stamina = poise, stamina
        return hunt.play("target seat 0", *luck)

    def play(self, move, *faces):
        """The move must be legal, and must roll exactly these faces."""
        action = {str(each): each for each in self.state.legal_actions()}[move]
        dice = ScriptedChance(faces)
        self.state.apply(action, dice, self._hear)
        assert not dice.faces
        return self

    def finish_round(self):
        """Everyone stays put and blocks, and no die staggers. Ends in the next champions' round."""
        began = self.state.round
        while not self.state.outcome and (
            self.state.round == began or self.state.part is not Part.CHAMPIONS
        ):
            moves = self.moves
            move = next((m for m in ("end turn", "hold", "block") if m in moves), moves[0])
            action = self.state.legal_actions()[moves.index(move)]
            self.state.apply(action, ScriptedChance([2] * 9), self._hear)
        return self

    @property
    def moves(self):
        return [str(action) for action in self.state.legal_actions()]

    @property
    def destinations(self):
        return {action.place for action in self.state.legal_actions() if hasattr(action, "place")}

    @property
    def kinds(self):
        return [type(event) for event in self.events]

    def last(self, kind):
        return next(event for event in reversed(self.events) if isinstance(event, kind))

    def _hear(self, event):
        self.events.append(event)
        if line := HUNT.narrate(event, self.state.view(api.PUBLIC)):
            self.log.append("".join(phrase.text for phrase in phrases(line, "ABCDE")))


def _cell(at):
    place = Hex(*at)
    return place.q + place.r // 2, place.r


def random_views(seeds):
    """The acting seat's view at each decision of random play, over every size and encounter."""
    encounters = HUNT.options[0].choices
    for seed in range(seeds):
        chance, bot = api.SeededChance(seed), api.make_bot("hunt", "random", seed)
        key, arena = (
            list(encounters)[seed * 7 % len(encounters)],
            ("ruins", "pyres", "den")[seed % 3],
        )
        state = api.start("hunt", 2 + seed % 4, chance, encounter=key, map=arena, round_limit=6)
        while state.outcome is None:
            yield (view := state.view(state.to_act))
            state.apply(bot.choose(view), chance)
