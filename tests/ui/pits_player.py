"""Sits at the table of The Pits, and makes a bot's choices there with the mouse."""

from game import api
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, PlaceShield
from game.storage.settings import Speed
from tests.ui.driver import plan


def sit(driver, first, second=None, cards=None, prize=None, **more):
    """The first seat begins, with a roll of 6."""
    position = {"gladiators": [first, second or {}], "cards": cards or {}, "prize": prize}
    seed = next(
        seed
        for seed in range(99)
        if api.start("pits", chance=api.SeededChance(seed), position=position).roll == 6
    )
    driver.start(
        plan(seed=seed, position=position, **more), speed=Speed.INSTANT, automatic_throws=True
    )


def view(driver):
    return driver.director.table.view


def space(driver, name):
    return ("place", view(driver).terms.arena.place_named(name))


def place_shield(driver, cover):
    for area in cover if cover != driver.scene.table.prompt.cover else ():
        driver.click(("area", area))
    driver.click("hold")


def intention(driver, bot):
    """Where the bot would walk to, and what it would do there before it learns anything new."""
    state, deeds = driver.match.snapshot.state.copy(), []
    now, place = state.view(0), state.gladiators[0].place
    while state.to_act == 0 and state.round == now.round:
        action = bot.choose(state.view(0))
        if isinstance(action, Move) and not deeds:
            place = action.place
        elif not deeds or isinstance(action, PlaceShield | Equip):
            deeds.append(action)
        goes_on = isinstance(action, LiftShield) or (action == Look() and all(now.piles[place]))
        if not (goes_on or not deeds):
            break
        state.apply(action, api.SeededChance(0))
    return place, deeds


def click_the_bots_choice(driver, bot):
    now, prompt = view(driver), driver.scene.table.prompt
    place, deeds = intention(driver, bot)
    walks = place != now.gladiators[0].place
    match deeds:
        case [*_, Equip(card)]:
            driver.click(("card", card))
        case [Look()]:
            driver.click(("place", place))
        case [Attack() as attack] if attack == prompt.again and not walks:
            driver.click("again")
        case [Attack(target, dice)]:
            driver.click(("place", now.gladiators[target].place))
            driver.click(("aim", dice))
        case _ if walks:
            errand = prompt.options.errands["place", place]
            if errand.looks and len(errand.route) < now.points:
                driver.click("walk_only")
            driver.click(("place", place))
        case [LiftShield(), PlaceShield(cover)] if cover != now.gladiators[0].cover:
            driver.click("figure")
            place_shield(driver, cover)
        case [PlaceShield(cover)]:
            place_shield(driver, cover)
        case [EndTurn() | LiftShield(), *_]:
            driver.click("end_turn")
        case _:  # it would walk there and back
            driver.click(("place", bot.choose(now).place))


def inputs_by_turn(driver, bot):
    """Plays the match out. Each turn's count begins with its throw."""
    counts = []
    while driver.at("TableScene"):
        before = driver.inputs
        assert before < 10_000
        if driver.director.tray.waiting:
            counts.append(0)
            driver.drag("dice", (900, 500)) if len(counts) % 2 else driver.click("dice")
        else:
            click_the_bots_choice(driver, bot)
        counts[-1] += driver.inputs - before
    return counts
