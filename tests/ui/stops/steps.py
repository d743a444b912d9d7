"""The steps that ways to scenes are made of."""

from game import api
from game.match.campaign import Campaign
from game.match.seats import HUMAN, default_seat
from game.rules.registry import SERIES
from game.storage.settings import Speed
from tests.ui.driver import plan


def seats_of(game, people=1):
    """A full table."""
    return ("human",) * people + ("veteran",) * (api.GAMES[game].players[-1] - people)


def advance(driver, decisions):
    """Let the Veteran make the next decisions for everyone, and come to rest at a prompt."""
    match, settings = driver.match, driver.app.settings
    bot = api.make_bot(match.plan.game, "veteran")
    for _ in range(decisions):
        if match.outcome is None:
            match.play(bot.choose(match.view(match.to_act)))
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    driver.app.refresh()
    driver.wait(0.1)
    driver.settle()
    driver.wait(1)
    driver.app.change_settings(speed=settings.speed, automatic_throws=settings.automatic_throws)


def clicks(*keys):
    def follow(driver, names):
        for key in keys:
            driver.click(key)

    return follow


def at_table(game, decisions, *keys, people=1, **options):
    def follow(driver, names):
        driver.start(
            plan(game, seats_of(game, people), names=names, **options), speed=Speed.INSTANT
        )
        if decisions:
            advance(driver, decisions)
        clicks(*keys)(driver, names)

    return follow


def at_camp(driver, series, change=lambda state: state, names=(), players=None, **options):
    """Open the camp of a new series. `change` may take its state further on first."""
    info = SERIES[series]
    seats = [
        default_seat(
            info.game, number, "veteran" if number else HUMAN, names[number] if names else ""
        )
        for number in range(players or info.players[0])
    ]
    campaign = Campaign.begin(series, seats, options, seed=1)
    campaign.change(change(campaign.series))
    driver.app.go.make_camp(campaign)
    driver.settle()
    return campaign
