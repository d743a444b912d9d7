"""The worked turn of Blood on the Sands, die for die, as a match to watch.

The text gives no faces for the stumble rolls or the last damage roll, only the totals of the hit
locations, and nothing of the next turn's opening. Those faces are ours.
"""

from typing import Final

from game.rules.info import Example

_OPENING = "54433111 433111 145 3345"
_DECISIONS = (
    ("step for foot", ""),
    ("move to 2,4", ""),
    ("step attack for foot + swords", ""),
    ("move to 1,4", ""),
    ("standard defence", ""),
    ("spend nothing", "126 23344"),
    ("let the dice stand", ""),
    ("follow up", ""),
    ("offhand strike for foot + swords & laurel", ""),
    ("standard defence", ""),
    ("spend laurel", "12346 22335"),
    ("let the dice stand", "33 11466 335 23"),
    ("follow up", ""),
    ("basic attack for swords & laurel", ""),
    ("counter for swords & laurel", "234556 23345"),
    ("reroll the dice of seat 0", "112356"),
    ("standard defence", "445 222455 55 466 1335 234"),
    ("follow up", ""),
    ("basic attack for foot + swords", ""),
    ("evade for foot", "2355 1233466"),
    ("move to 1,4", ""),
    ("follow up", ""),
    ("basic attack for foot + swords", "11466 133455 44 245"),
    ("stay back", ""),
    ("no action for swords", "133 1334 41352613 254361 245 1364"),
)
"""Each move with the faces that follow it."""

_FACES = _OPENING + "".join(faces for _, faces in _DECISIONS)

PUBLISHED_TURN: Final = Example(
    title="The published turn",
    options={"first": "marcus", "second": "titus"},
    names=("Marcus", "Titus"),
    faces=tuple(int(face) for face in _FACES if face != " "),
    moves=tuple(move for move, _ in _DECISIONS),
)
