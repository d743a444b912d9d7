"""The pieces of The Sands."""


def account(state):
    first, second = state.gladiators
    assert first.at != second.at
    for own, rival in ((first, second), (second, first)):
        assert own.at in state.arena.sand
        assert len(own.dice) <= 2 * own.profile.build.prowess
        nets = own.holds_net + (own.net_at is not None) + rival.entangled
        assert nets == own.profile.offhand.entangles
        assert min(own.fatigue, own.bleeding, own.lucky, own.unlucky) >= 0
    assert state.rival.impetus == 0
