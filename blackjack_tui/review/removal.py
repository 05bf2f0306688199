"""How far the cards that have gone move the edge, whatever a count makes of them."""

from blackjack_tui.engine.cards import full_shoe
from blackjack_tui.engine.payouts import natural_pays
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import view

# Eric Farmer's effects of removing one card from six decks, from the ace to the ten, in per cent.
_EFFECTS = (-0.0934, 0.0693, 0.0832, 0.1134, 0.1452, 0.0782, 0.0402, -0.0110, -0.0413, -0.0919)
_CARDS, _PAYS = 6 * 52 - 1, 1.5


def shift_in_edge(before_deal: State) -> float:
    """How far the cards that the player has seen move the edge from that off the top."""
    rules = before_deal.setup.rules
    if rules.endless or before_deal.shuffle_due or before_deal.in_round:
        return 0.0
    unseen, full = view(before_deal).shoe.unseen, full_shoe(rules.decks)
    shares = zip(_EFFECTS, _shares(full), _shares(unseen), strict=True)
    shift = _CARDS * sum(effect / 100 * (usual - now) for effect, usual, now in shares)
    pays = float(natural_pays(rules)) if rules.naturals else 1.0
    return shift + (pays - _PAYS) * (_natural(unseen) - _natural(full))


def _shares(cards: tuple[int, ...]) -> list[float]:
    return [each / sum(cards) for each in cards]


def _natural(cards: tuple[int, ...]) -> float:
    return 2 * cards[0] * cards[9] / sum(cards) ** 2
