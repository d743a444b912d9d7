"""What must hold of every state of The Hunt."""


def account(state):
    standing = [figure for figure in (*state.champions, *state.beasts) if figure.health]
    assert len({figure.at for figure in standing}) == len(standing)
    assert all(figure.at in state.arena.sand for figure in standing)
    for champion in state.champions:
        assert 0 <= champion.health <= champion.kit.health
        assert 0 <= champion.stamina <= champion.kit.stamina
        assert champion.at not in state.arena.fire
        assert 1 <= champion.poise <= champion.kit.poise
    for beast in state.beasts:
        assert 0 <= beast.health <= beast.full_health
        assert not beast.blows or beast.intent.blows[-len(beast.blows) :] == beast.blows
        assert beast.intent or (beast.quarry, beast.line, beast.held) == (None, (), False)
    # What a charge does to beasts is nobody's doing.
    wounds = sum(beast.full_health - beast.health for beast in state.beasts)
    assert sum(champion.dealt for champion in state.champions) <= wounds
    slain = sum(not beast.health for beast in state.beasts)
    assert sum(champion.kills for champion in state.champions) <= slain
