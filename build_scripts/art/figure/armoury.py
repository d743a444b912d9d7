"""Weapons of one finish, gripped at the origin and pointing along +x."""

import math
from collections.abc import Callable

from build_scripts.art.figure.arms import cords
from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import place


def _haft(pen: Pen, butt: int, head: int, half: float = 4) -> str:
    wood = pen.shape(f"{butt},{-half}! {head},{-half}! {head},{half}! {butt},{half}!", "oak", 1.6)
    return wood + pen.lines("oak", f"{butt + 26},-1 {(butt + head) // 2},1 {head - 9},0", width=0.7)


def _wrapping(pen: Pen, start: int, end: int, half: float = 5, material: str = "leather") -> str:
    band = pen.shape(
        f"{start},{-half}! {end},{-half}! {end},{half}! {start},{half}!", material, 1.4
    )
    turns = (f"{x},{-half} {x + 3},{half}" for x in range(start + 4, end - 4, 6))
    return band + pen.lines(material, *turns, width=0.9)


def _hilt(pen: Pen, guard: int, butt: int = -14) -> str:
    crossbar = f"12,{-guard}! 21,{-guard - 2}! 19,0 21,{guard + 2}! 12,{guard}!"
    return (
        _wrapping(pen, butt, 14, 4.5)
        + pen.disc(butt - 4, 0, 6, 7, "bronze")
        + pen.shape(crossbar, "bronze", 1.6)
    )


def _dagger(pen: Pen) -> str:
    return (
        pen.shape("16,-9! 28,-6.5 46,-10 78,0! 46,10 28,6.5 16,9!", "steel")
        + pen.glaze("16,0! 78,0! 46,10 28,6.5 16,9!", light=False)
        + pen.lines("steel", "20,0 68,0", width=1)
        + _hilt(pen, 10)
    )


def _cestus(pen: Pen) -> str:
    """A glove, worn over the fist."""
    studs = (pen.shape(f"17,{y - 5}! 33,{y}! 17,{y + 5}!", "steel", 1.4) for y in (-10, 0, 10))
    return (
        "".join(studs)
        + _wrapping(pen, -40, -8, 13)
        + pen.shape("-44,-17 -36,-17 -34,0 -36,17 -44,17 -46,0", "linen", 1.6)
        + pen.shape("-12,-14 2,-19 16,-16 18,0 16,16 2,18 -12,14", "leather")
        + pen.shape("8,-19! 20,-17! 22,0 20,17! 8,19! 10,0", "bronze", 1.6)
        + pen.rivets((15, -10), (16, 0), (15, 10), (-3, -7), (-3, 7))
    )


def _spatha(pen: Pen) -> str:
    return (
        pen.shape("16,-8! 146,-7! 168,0! 146,7! 16,8!", "steel")
        + pen.glaze("16,0! 168,0! 146,7! 16,8!", light=False)
        + pen.lines("steel", "22,-2 128,-2", "22,2 128,2", width=0.8)
        + _hilt(pen, 17)
    )


def _axe_head(pen: Pen) -> str:
    """Its eye is at the origin, and its edge is down."""
    return (
        pen.shape("-9,-10! 9,-10! 10,12 26,38! 0,46 -28,38! -11,14", "steel")
        + pen.glaze("21,31! 26,38! 0,46 -28,38! -22,31! 0,37", light=True)
        + pen.lines("steel", "20,31 0,37 -22,31", width=0.9)
    )


def _axe(pen: Pen) -> str:
    head = _axe_head(pen) + pen.shape("-7,-9! -5,-22! 5,-22! 7,-9!", "iron", 1.6)
    return (
        _haft(pen, -22, 118, 4.4)
        + _wrapping(pen, -16, 20)
        + place(head + pen.rivets((0, 0)), 98, 0)
    )


def _great_axe(pen: Pen) -> str:
    bits = "".join(place(_axe_head(pen), scale=(1.35, 1.15 * side)) for side in (1, -1))
    socket = pen.shape("-14,-9! 14,-9! 14,9! -14,9!", "bronze", 1.6) + pen.rivets((-6, 0), (6, 0))
    return (
        pen.shape("160,-5! 190,0! 160,5!", "steel", 1.6)
        + _haft(pen, -36, 164, 5)
        + _wrapping(pen, -14, 56, 5.8)
        + pen.disc(-38, 0, 5, 7, "bronze")
        + place(bits + socket, 138, 0)
    )


def _spiked_ball(pen: Pen, radius: int) -> str:
    spike = pen.shape(f"{radius - 3},-5! {radius + 11},0! {radius - 3},5!", "steel", 1.4)
    spikes = "".join(place(spike, turn=turn) for turn in range(0, 360, 45))
    studs = pen.rivets((-6, -5), (6, -4), (0, 6), material="steel")
    return spikes + pen.disc(0, 0, radius, radius, "iron", 2) + studs


def _mace(pen: Pen) -> str:
    return (
        _haft(pen, -20, 88)
        + _wrapping(pen, -14, 18)
        + _wrapping(pen, 68, 86, 6, "bronze")
        + pen.disc(-21, 0, 5, 6.5, "bronze")
        + place(_spiked_ball(pen, 17), 100, 0)
    )


def _maul(pen: Pen) -> str:
    return (
        _haft(pen, -36, 170, 5)
        + _wrapping(pen, -14, 56, 5.8)
        + pen.shape("120,-34! 164,-34! 160,0 164,34! 120,34! 124,0", "iron")
        + pen.shape("117,-41! 167,-41! 167,-30! 117,-30!", "steel", 1.8)
        + pen.shape("117,41! 167,41! 167,30! 117,30!", "steel", 1.8)
        + pen.shape("121,-8! 163,-8! 163,8! 121,8!", "bronze", 1.6)
        + pen.rivets((131, 0), (142, 0), (153, 0))
    )


def _javelin(pen: Pen) -> str:
    return (
        pen.shape("70,-2! 144,-1.8! 144,1.8! 70,2!", "steel", 1.3)
        + pen.shape("136,-6! 162,0! 136,6! 141,0!", "steel", 1.4)
        + _haft(pen, -92, 60, 3)
        + pen.shape("50,-7! 76,-3.5! 76,3.5! 50,7!", "oak", 1.6)
        + pen.rivets((57, 0), (67, 0))
        + _wrapping(pen, -14, 16, 4, "linen")
    )


def _harpoon(pen: Pen) -> str:
    barbs = (
        "112,-3! 136,-3! 128,-14! 154,-3! 160,-3! 152,-16! 188,0! "
        "152,16! 160,3! 154,3! 128,14! 136,3! 112,3!"
    )
    rope = ["96,2 70,16 30,13 -16,20 -56,14", "-56,14 -78,12 -88,24 -72,33 -56,26 -62,14 -84,2"]
    return (
        cords(pen, rope)
        + _haft(pen, -96, 116, 3.6)
        + pen.shape(barbs, "steel", 1.6)
        + _wrapping(pen, 88, 116, 5, "rope")
    )


def _boar_spear(pen: Pen) -> str:
    return (
        _haft(pen, -100, 130, 4.2)
        + _wrapping(pen, 96, 124, 5.4)
        + pen.shape("120,-21! 130,-5! 136,-4! 136,4! 130,5! 120,21! 122,0", "iron", 1.6)
        + pen.shape("132,0! 154,-14 200,0! 154,14", "steel")
        + pen.glaze("132,0! 200,0! 154,14", light=False)
        + pen.lines("steel", "136,0 190,0", width=1)
    )


def _boomerang(pen: Pen) -> str:
    bands = ("14,-12 24,0", "19,-16 29,-4", "82,-18 72,-6", "87,-13 77,-1")
    return (
        pen.shape("-12,4 14,-14 44,-36 60,-34 86,-16 108,8 100,14 72,-6 51,-16 26,0 -4,13", "oak")
        + pen.bars("linen", *bands, width=2.4)
        + pen.rivets((44, -25), (52, -28), (60, -24), material="linen")
    )


def _combat_boomerang(pen: Pen) -> str:
    return (
        pen.shape("14,-16! 28,-34! 34,-31! 62,-58! 92,-32! 98,-36! 134,16! 62,-30!", "steel")
        + pen.shape("-14,2 20,-18 62,-44! 100,-18 126,12! 88,-6 62,-20! 28,-2 -6,13", "oak")
        + pen.shape("52,-38! 62,-46! 72,-38! 69,-16! 62,-20! 55,-16!", "bronze", 1.4)
        + pen.rivets((62, -31), (90, -15), (34, -15))
    )


def _rudis(pen: Pen) -> str:
    leaves = (
        place(pen.shape("0,0! 6,-3 13,0! 6,3", "trim", 0.6), x, 0, turn=turn)
        for x in range(34, 90, 12)
        for turn in (-24, 24)
    )
    return (
        pen.shape("16,-11! 96,-11! 122,0! 96,11! 16,11!", "ash")
        + pen.glaze("16,0! 122,0! 96,11! 16,11!", light=False)
        + "".join(leaves)
        + _wrapping(pen, -14, 14, 4.5, "team")
        + pen.disc(-19, 0, 8, 9, "ash")
        + pen.disc(16, 0, 6, 17, "ash")
    )


def _arrow(pen: Pen) -> str:
    return (
        pen.shape("-70,0! -76,-7! -56,-7! -46,0! -56,7! -76,7!", "linen", 1.2)
        + pen.shape("-72,-1.6! 62,-1.6! 62,1.6! -72,1.6!", "oak", 1)
        + pen.shape("56,-6! 78,0! 56,6! 60,0!", "steel", 1.3)
    )


def bow(pen: Pen, *, drawn: bool = False) -> str:
    """Upright in the hand that holds it, to shoot along +x."""
    tip, pull = (-44, -128) if drawn else (-26, -26)
    reach = round(math.sqrt(108**2 - tip**2))
    limb = pen.shape(
        f"5,0! 4,-34 {tip * 0.55:.0f},-76 {tip + 3},{-reach} {tip + 10},{-reach - 14}! "
        f"{tip - 4},{2 - reach} {tip * 0.55 - 8:.0f},-72 -5,-32 -5,0!",
        "oak",
        1.6,
    )
    string = pen.bars("linen", f"{tip},{-reach}! {pull},0! {tip},{reach}!", width=1.2)
    grip = place(_wrapping(pen, -15, 15, 6.5), turn=90)
    arrow = place(_arrow(pen), pull + 72, -4) if drawn else ""
    return string + limb + place(limb, scale=(1, -1)) + grip + arrow


DRAWINGS: dict[str, Callable[[Pen], str]] = {
    "cestus": _cestus,
    "dagger": _dagger,
    "spatha": _spatha,
    "axe": _axe,
    "great_axe": _great_axe,
    "mace": _mace,
    "maul": _maul,
    "javelin": _javelin,
    "harpoon": _harpoon,
    "boar_spear": _boar_spear,
    "boomerang": _boomerang,
    "combat_boomerang": _combat_boomerang,
    "rudis": _rudis,
    "arrow": _arrow,
    "bow": bow,
}
