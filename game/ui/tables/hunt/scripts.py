"""How each event is acted out."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.hunt import events, previews
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Assault, Situation, Strike
from game.rules.hunt.track import ATTACK_DIE, Result
from game.ui.drawing import palette
from game.ui.tables.hunt import layout, looks, reports, track
from game.ui.tables.hunt.framing import ends_the_blow
from game.ui.tables.hunt.motion import Missile
from game.ui.tables.hunt.reports import BAD, GOOD, Report
from game.ui.tables.hunt.staging import Staging
from game.ui.tables.hunt.track import Track
from game.ui.widgets.dice_tray import percentile
from game.ui.widgets.script import Die, Reveal, Script, Sound, Throw, Tween, ease

_PETALS = layout.VIEWPORT.inflate(-60, -300)
_READING_SECONDS = 0.55


def perform(stage: Staging, event: Event, after: Situation) -> Script:
    """Each act yields nothing for an event that is not its own."""
    stage.hold_camera()
    for act in (_round, _strike, _assault, _harm):
        yield from act(stage, event, after)
    stage.motion.call = None
    stage.motion.drawn_back |= ends_the_blow(event, after, stagger_due=stage.motion.stagger_due)
    yield from stage.reframe(after)
    stage.motion.settle()


def _round(stage: Staging, event: Event, after: Situation) -> Script:
    motion = stage.motion
    match event:
        case events.RoundBegan() | events.TurnBegan():
            _clear(stage)
        case events.Committed(beast, intent):
            stage.call_out(stage.foe(beast), intent.name)
            yield from (Reveal(), Sound("card"), Tween(0.45))
        case events.ChampionsBegan() | events.BeastsBegan():
            _clear(stage)
            side = "champions" if isinstance(event, events.ChampionsBegan) else "beasts"
            motion.proclamation = f"The {side}' round"
            yield from (Reveal(), Sound("equip" if side == "champions" else "horn"), Tween(0.7))
        case events.ChampionMoved(seat, origin, path):
            yield from stage.walk(seat, origin, path)
        case events.BeastMoved(beast, origin, path):
            _clear(stage)
            yield from stage.walk(stage.foe(beast), origin, path)
        case events.Conceded(seat) if seat < after.beastmaster:
            yield stage.clip(seat, "kneel", 0.8)
        case events.Ended(outcome):
            yield from _ending(stage, after, won=not outcome.scores[-1])


def _ending(stage: Staging, after: Situation, *, won: bool) -> Script:
    side: Sequence[Fighter] = after.champions if won else after.beasts

    def exult(progress: float) -> None:
        for winner in side:
            if winner.health:
                stage.pose(looks.number_of(after, winner), "triumph", progress)

    _clear(stage)
    exult(0)
    yield Reveal()
    yield from stage.reframe(after)
    if won:
        stage.host.effects.petals(_PETALS)
    yield from (Sound("cheer" if won else "gasp"), Tween(0.9, exult), stage.cheer(1.5))


def _strike(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Declared(strike) | events.Continued(strike):
            stage.host.tray.clear()
            stage.motion.report = reports.of_strike(after, strike, 0)
            yield Reveal()
            yield from _open(
                stage, track.of_strike(previews.strike_preview(after, 0, strike)), after
            )
        case events.Struck(strike, rules, face, result):
            stage.motion.stagger_due = result is Result.STAGGER
            if face is not None:
                steps = [track.of_attack(replace(rules, boost=n)) for n in range(rules.boost + 1)]
                stage.motion.report = reports.of_strike(stage.view, strike, rules.boost)
                die, purpose = Die(f"d{ATTACK_DIE}", face), f"for your {strike.move.name}"
                yield from stage.roll(strike.seat, die, rules.space(face), steps, purpose)
            stage.motion.report = reports.of_struck(after, event)
            yield from (Reveal(), Tween(0.25))
            yield from _swing(stage, strike, hit=result is not Result.MISS)


def _open(stage: Staging, laid: Track, after: Situation) -> Script:
    stage.motion.drawn_back = stage.motion.stagger_due = False
    return stage.lay(laid, stage.shot(after))


def _swing(stage: Staging, strike: Strike, *, hit: bool) -> Script:
    foe = stage.foe(strike.beast)
    clip = "shoot" if strike.move.shot else "lunge" if strike.move.reach > 1 else "strike"
    yield from _exchange(stage, strike.seat, foe, clip, "hit" if hit else "dodge")
    if not hit:
        stage.call_out(foe, "Miss")
        yield Tween(_READING_SECONDS)


def _assault(stage: Staging, event: Event, after: Situation) -> Script:
    motion = stage.motion
    match event:
        case events.Assaulted(assault):
            stage.host.tray.clear()
            motion.report = reports.of_threat(after, assault)
            stage.call_out(stage.foe(assault.beast), assault.blow.name, BAD)
            yield Reveal()
            if not assault.step:
                yield Sound(looks.voice(stage.look(stage.foe(assault.beast))))
            yield from _open(stage, track.of_defence(after.defence_track(assault, 0)), after)
        case events.LuckTested(seat, _, roll, luck, passed):
            yield Throw(seat, percentile(roll), "for luck", by_hand=False)
            stage.caption(f"Luck {luck}, rolled {roll}: *{'lucky' if passed else 'no luck'}*")
            yield Tween(0.25)
            if passed and after.assault:
                lines = (f"A roll of {roll} is within Luck {luck}.", "The attack comes to nothing.")
                motion.report = Report(stage.look(seat), "Lucky", lines, colour=palette.GOLD)
                stage.call_out(seat, "Lucky!", palette.GOLD)
                yield from (Reveal(), Sound("cheer"))
                yield from _lunge(stage, after.assault, "idle")
        case events.Defended(assault, rules, face, evaded, staggers):
            steps = [track.of_defence(replace(rules, stamina=n)) for n in range(rules.stamina + 1)]
            motion.report = reports.of_assault(stage.view, assault, rules.stamina)
            die, motion.stagger_due = Die(f"d{rules.sides}", face), staggers
            yield from stage.roll(assault.seat, die, face, steps, "against your poise")
            motion.report = reports.of_defended(after, event)
            yield from (Reveal(), Tween(0.25))
            answer = "dodge" if evaded else "hit" if rules.stamina else "block"
            yield from _lunge(stage, assault, answer)
            if evaded:
                words = "Evaded, yet staggered" if staggers else "Evaded"
                stage.call_out(assault.seat, words, palette.GOLD if staggers else GOOD)
                yield Tween(1.8 if staggers else _READING_SECONDS)
        case events.FellShort(beast, blow):
            stage.call_out(stage.foe(beast), f"{blow.name}: out of reach")
            yield from (Reveal(), Tween(_READING_SECONDS))


def _lunge(stage: Staging, assault: Assault, answer: str) -> Script:
    clip = "shoot" if assault.blow.shot else "roar" if assault.blow.reach > 2 else "strike"
    return _exchange(stage, stage.foe(assault.beast), assault.seat, clip, answer)


def _exchange(stage: Staging, attacker: int, target: int, clip: str, answer: str) -> Script:
    """Contact is half-way through the attacker's clip."""
    home, there = stage.spot(attacker), stage.spot(target)
    from_afar = clip in ("shoot", "roar")
    reach = (there - home) * (0 if from_afar else 0.24)
    aside = (there - home).normalize() * (0.3 if answer == "dodge" else 0)

    def swing(progress: float) -> None:
        out = ease(1 - abs(1 - 2 * progress))
        stage.pose(attacker, clip, progress, home + reach * out)
        reaction = max(0, progress - 0.45) / 0.55 if answer == "hit" else progress
        stage.pose(target, answer, reaction, there + aside * out)

    def fly(progress: float) -> None:
        stage.motion.missile = Missile(home, there, progress) if progress < 1 else None

    yield from (Sound("arrow" if clip == "shoot" else "swish"), Tween(0.3, lambda p: swing(p / 2)))
    if clip == "shoot":
        yield Tween(0.22, fly)
    if answer in ("hit", "block"):
        stage.host.effects.burst(
            stage.up(target, 0.6), palette.WOUND if answer == "hit" else palette.GOLD
        )
        yield Sound("wound" if answer == "hit" else "block")
    yield Tween(0.3, lambda progress: swing(0.5 + progress / 2))


def _harm(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.BeastWounded(beast, damage):
            yield from _wound(stage, stage.foe(beast), damage)
        case events.ChampionWounded():
            yield from _champion_wounded(stage, event, after)
        case events.BeastStaggered(beast, lost):
            words = f"Staggered: no {lost.name}" if lost else "Staggered!"
            yield from _stagger(stage, stage.foe(beast), words, "cheer")
        case events.ChampionStaggered(seat):
            yield from _stagger(stage, seat, "Staggered!", "gasp")
        case events.Enraged(beast):
            yield from _enrage(stage, beast, after)
        case events.BeastFell(beast):
            yield from (stage.clip(stage.foe(beast), "fall", 0.7), Sound("fall"), Reveal())
            yield from (Sound("cheer"), stage.cheer(0.6))
        case events.ChampionFell(seat):
            stage.call_out(seat, "Fallen", BAD)
            yield from (Sound("gasp"), stage.clip(seat, "fall", 0.8), Sound("fall"), Tween(0.4))


def _wound(stage: Staging, figure: int, damage: int) -> Script:
    stage.motion.stain(stage.spot(figure), damage)
    stage.pose(figure, "idle", 0)
    stage.call_out(figure, f"{damage} damage", BAD)
    yield from (Reveal(), Tween(_READING_SECONDS))


def _champion_wounded(stage: Staging, wound: events.ChampionWounded, after: Situation) -> Script:
    if wound.helpless and after.assault:
        lines = ("The staggered can neither evade nor block.", "They are hit without a roll.")
        stage.motion.report = Report(stage.look(wound.seat), "Helpless", lines, colour=BAD)
        yield from _lunge(stage, after.assault, "hit")
    yield from _wound(stage, wound.seat, wound.damage)
    if laid := stage.motion.track:
        # The die goes first, or it could seem to lie in a stagger zone that it never reached.
        yield from stage.lay(laid._replace(poise=after.champions[wound.seat].poise))


def _stagger(stage: Staging, figure: int, words: str, sound: str) -> Script:
    stage.call_out(figure, words, palette.GOLD)
    yield from (Reveal(), Sound(sound), stage.clip(figure, "stagger", 0.6), Tween(0.35))


def _enrage(stage: Staging, beast: int, after: Situation) -> Script:
    boss, figure = after.beasts[beast], stage.foe(beast)
    yield from stage.glide(stage.arena.board.close_shot(stage.spot(figure), layout.FIGHT))
    stance = boss.stance
    lines = (
        f"Poise {stance.poise}, protection {stance.protection}.",
        "New intents from next round.",
    )
    stage.motion.report = Report(looks.look_of(after, boss), stance.name, lines, colour=BAD)
    stage.motion.proclamation = f"{boss.name}: {stance.name}"
    stage.host.effects.burst(stage.up(figure, 0.7), palette.CLAY)
    yield from (Reveal(), Sound(looks.voice(stage.look(figure))), stage.clip(figure, "roar", 1.2))
    yield from (Sound("gasp"), stage.cheer(0.9))


def _clear(stage: Staging) -> None:
    stage.motion.clear_track()
    stage.host.tray.clear()
