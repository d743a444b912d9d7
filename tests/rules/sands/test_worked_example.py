"""The rulebook's worked example, played by the rules."""

import tomllib
from importlib.resources import files

from game.rules.dice import percent
from game.rules.sands import events, previews
from game.rules.sands.actions import Boost
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Purpose
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS, declare, facing_off

NEXT_TURN = "111 33333333 33333333 555 11"
"""Verus's test against bleeding, and the rolls that open the next turn."""


def worked_example():
    book = (files("game") / "ui/tables/sands/data/rulebook.toml").read_text("utf-8")
    (topic,) = [t for t in tomllib.loads(book)["topics"] if t["id"] == "example"]
    return " ".join(topic["notes"]).replace("*", "")


def test_its_every_figure_is_what_the_rules_give():
    own = {"at": (9, 4), "dice": (FOOT, LAUREL, SWORDS, BOTH)}
    bout = facing_off("flamma", "verus", own=own, rival={"at": (10, 4), "dice": (SKULL, SWORDS)})
    feint = previews.matchup(bout.play(declare(Deed.FEINT, BOTH)).view).hit
    bout.play(Boost(), "5421 643221").play(declare(Deed.BASIC_ATTACK, FOOT, SWORDS))
    press = previews.offers(bout.view)[-1].matchup.hit
    bout.play(Boost(laurel=True, skull=True), f"654421 54321 46 6544321 542 6321 {NEXT_TURN}")

    def faces(roll):
        return ", ".join(map(str, roll.faces))

    verus, leg = bout.second, Area.RIGHT_LEG
    miss, hit = bout.heard(events.AttackResolved)
    (located,), (wounded,) = bout.heard(events.Located), bout.heard(events.Wounded)
    (lost,) = bout.heard(events.Stumbled)[0].lost
    said = [
        *(f"{roll.pool}: {faces(roll)}." for roll in bout.heard(events.Rolled) if roll.pool),
        *(
            f"Skill {build.skill}, Strength {build.strength}, Stamina {build.stamina}"
            for build in (bout.first.profile.build, verus.profile.build)
        ),
        *(
            f"{each.attack_successes} successes against {each.defence_successes}"
            for each in (miss, hit)
        ),
        f"now {percent(press)}, where the Feint's was {percent(feint)}",
        f"total {sum(bout.rolls(Purpose.LOCATION)[0].faces)}, the {located.area}",
        f"makes {wounded.wounds} wounds",
        f"Speed falls to {verus.speed}. Another {verus.wounds_to_beat(leg)} there",
        f"those wounds: {faces(bout.rolls(Purpose.STAUNCH)[0])}.",
        f"takes {verus.bleeding} bleeding",
        f"stumble roll: {faces(bout.rolls(Purpose.STUMBLE)[0])}.",
        f"costs Verus his {lost.label},",
    ]
    assert [words for words in said if words not in worked_example()] == []
    assert (miss.hit, hit.hit, located.threshold, wounded.began_to_tell) == (False, True, 4, True)
    assert [(each.seat, each.change) for each in bout.heard(events.FavourChanged)] == [
        (0, 1),
        (1, 1),
    ]
