"""What a term, a skill or a weapon means, for tips. They are written like lines of the log."""

from game.rules.duel.builds import Build
from game.rules.duel.catalogue import Art, Weapon, catalogue
from game.ui.kit.rulebook import rulebook


def term_tip(term: str) -> str:
    return f"*{term}.* {rulebook('duel').terms[term]}"


def skill_tip(key: str, build: Build) -> str:
    skill = catalogue().skills[key]
    return f"*{skill.name} {build.rank(key)}.* {skill.text}"


def art_tip(art: Art) -> str:
    return f"*{art.name}*, for a {art.face}: {art.text}"


def weapon_tip(weapon: Weapon, art: Art | None) -> str:
    facts = [f"*{weapon.name}.* A 5 does *{weapon.small}* and a 6 does *{weapon.large}*."]
    if weapon.letter:
        hands = "two hands" if weapon.hands == 2 else "one hand"
        facts.append(f"{catalogue().skills[weapon.skill].name}, {hands}, {weapon.load} lb.")
    if weapon.thrown:
        facts.append(f"A set of {weapon.ammunition} to throw, which anyone may pick up.")
    facts += ["After a whiff it may be caught."] * weapon.returns
    facts += ["Its rope gives its owner two more dice to retrieve it."] * weapon.roped
    return " ".join([*facts, art_tip(art)] if art else facts)
