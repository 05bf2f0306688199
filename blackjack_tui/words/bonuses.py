"""The bonuses in words, and a hand to show for each."""

from functools import lru_cache
from itertools import combinations_with_replacement, cycle

from blackjack_tui.engine.bonuses import Bonus
from blackjack_tui.engine.cards import SUITS, VALUES, value
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.pack import cards_of
from blackjack_tui.words.rule_book import odds_in_words


def bonus_odds(bonus: Bonus) -> str:
    return odds_in_words(bonus.pays)


def bonus_pays(bonus: Bonus) -> str:
    return f"{bonus.name[:1].upper()}{bonus.name[1:]} pays {bonus_odds(bonus)}"


@lru_cache(maxsize=64)
def bonus_example(bonus: Bonus, pack: str) -> tuple[str, ...]:
    """A hand of this pack's ranks that earns the bonus, as varied as can be; or no cards."""
    ranks = {value(card): card[0] for card in cards_of(pack)}
    suits = SUITS if bonus.suit is None else "H" if bonus.suit == "one" else bonus.suit
    size = max(bonus.cards, len(bonus.made_of), len(bonus.holding))
    hands = (
        tuple(ranks[each] + suit for each, suit in zip(values, cycle(suits), strict=False))
        for values in combinations_with_replacement([v for v in VALUES if v in ranks], size)
        if sum(values) <= 21
    )
    return max(
        (hand for hand in hands if bonus.fits(hand, doubled=bonus.only_doubled)),
        key=lambda hand: (len({card[0] for card in hand}), total(hand).points),
        default=(),
    )
