"""The Roses' pieces and secrets, worked out without its views."""

from collections import Counter

COMMON = ("attack", "defence", "effect")
SPONSORS = ("patricians", "merchants")


def account(state):
    kit, players = state.kit, state.players
    cards = Counter(card for deck in COMMON for card in state.decks[deck])
    cards.update(link.card for link in state.chain)
    printed = Counter({card.id: card.copies for card in kit.card_list})
    for player in players:
        cards.update(player.known + player.hidden + player.discards)
        printed.update(kit.stars[player.star].cards if player.star else ())
    assert cards == printed

    sponsors = [card for deck in SPONSORS for card in state.decks[deck]]
    sponsors += [*state.offer, *[card for player in players for card in player.sponsors]]
    sponsors += [card for card in state.shown if kit.aids[card].deck in SPONSORS]
    assert sorted(sponsors) == sorted(aid.id for aid in kit.sponsor_list)

    assert state.pool + sum(player.favour for player in players) == state.issued
    assert state.pool >= 0
    for player in players:
        held = sum(laid.wedge.worth for laid in player.wheel) + sum(w.worth for w in player.due)
        held += player.winnings.worth if player.winnings else 0
        assert held == player.earned - player.spent - player.thrown_out
        covered = [space for laid in player.wheel for space in laid.spaces]
        assert len(covered) == len(set(covered))
        assert 0 <= player.loan <= kit.numbers.loan_limit
        assert player.favour >= 0
        assert 0 <= player.life <= player.full_life
        assert player.tactic is None or player.tactic in player.tactics


def scramble(state, seat, events, rng):
    """Deals again whatever rivals drew and have not shown, and all that lies face down."""
    other, kit = state.copy(), state.kit
    rivals = [player for number, player in enumerate(other.players) if number != seat]
    offer = state.offer if state.to_act != seat else ()
    heaps = {deck: list(cards) for deck, cards in other.decks.items()}
    for card in [*offer, *[card for rival in rivals for card in rival.hidden + rival.sponsors]]:
        heaps[kit.backs[card]].append(card)
    for heap in heaps.values():
        rng.shuffle(heap)

    def dealt_again(cards):
        return tuple(heaps[kit.backs[card]].pop() for card in cards)

    other.offer = dealt_again(offer) or other.offer
    for rival in rivals:
        rival.hidden = tuple(sorted(dealt_again(rival.hidden)))
        rival.sponsors = dealt_again(rival.sponsors)
        rival.tactic = rival.tactic and rng.choice(rival.tactics)
        rival.bet = rival.bet and rng.choice([p.star for p in other.players if p.star])
    other.decks = {deck: tuple(heap) for deck, heap in heaps.items()}
    if not state.terms.foresight:
        seen = state.programme[: state.event + 1]
        unseen = [key for key in kit.spectacles if key not in seen]
        other.programme = seen + tuple(rng.sample(unseen, len(state.programme) - len(seen)))
    return other
