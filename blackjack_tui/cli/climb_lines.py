"""What the line modes tell of a climb, besides its cards."""

from collections.abc import Iterator
from typing import Any

from blackjack_tui.cli.console import print_json
from blackjack_tui.cli.state_json import climb_json
from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.history import History
from blackjack_tui.log.climb import Climb, Door, ShopOffer
from blackjack_tui.text import counted, listed
from blackjack_tui.tower import figures, words
from blackjack_tui.tower.ending import Ending
from blackjack_tui.tower.referee import blunder_limit
from blackjack_tui.words.cards import rank_label
from blackjack_tui.words.outcome import in_brief
from blackjack_tui.words.worth import worth

WELCOME = (
    "Hearts are for skill, and chips are for luck: only a blunder takes a heart. "
    "Take an offer with take N, or decline it with skip."
)


def after_a_choice(climb: Climb) -> Iterator[str]:
    """What each of a shop's offers was worth; or what holds on the floor that was entered."""
    if climb.door:
        yield f"{climb.door.host.room}. {climb.door.name}: {climb.door.says}"
        yield words.what_takes_a_heart(climb)
        yield from (f"Tip: {tip}." for tip in figures.tips(climb))
    elif climb.shop and climb.shop.offers:
        gains = zip(climb.shop.offers, figures.worth_of(climb, climb.shop).gains, strict=True)
        told = (f"{offer.name} {words.edge_told(gain)}" for offer, gain in gains)
        yield f"To your edge, these were worth: {', '.join(told)}."


def offers(climb: Climb) -> Iterator[str]:
    if climb.shopping and climb.door:
        yield f"Floor {climb.cleared} is cleared, and pays {money(climb.door.prize)}."
    yield f"{words.standing_told(climb)}. {'The shop offers' if climb.shopping else 'Two doors'}:"
    for number, offer in enumerate(climb.offers, 1):
        yield f"{number}. {offer.name}, {_terms(offer)}: {offer.says}"
    yield "Type it like: take 1" + ". Or type skip." * climb.shopping
    if any(isinstance(offer, ShopOffer) and offer.replaces for offer in climb.offers):
        held = ", ".join(f"{number}. {charm.name}" for number, charm in enumerate(climb.charms, 1))
        yield f"To give up another charm, type it like: take 1 drop 2. You hold {held}."


def _terms(offer: ShopOffer | Door) -> str:
    if isinstance(offer, Door):
        return f"with a prize of {money(offer.prize)}"
    return money(offer.price) if offer.price else "free"


def before_a_deal(climb: Climb, view: TableView) -> Iterator[str]:
    hand = f"Hand {climb.hands_dealt + 1} of {climb.book.tower.hands}."
    if climb.level.meter:
        edge = figures.next_hands_edge(view)
        wise = money(climb.bets[figures.bet_suited_to(edge)])
        hand += f" Its edge is {words.edge_told(edge)}, so a bet of {wise} is wise."
    yield f"{words.standing_told(climb)}. {hand}"
    bets = listed([money(cents) for cents in climb.bets], "or")
    yield f"Bet {bets}. Type deal for the smallest, or like: deal {climb.bets[-1] // 100}"


def in_a_hand(climb: Climb, view: TableView) -> Iterator[str]:
    yield f"{words.busts_told(view)} {_cards_left(view)}"
    if view.rules.bonus_lines:
        pays = zip(VALUES, figures.pays_after_a_card(view), strict=True)
        after = ", ".join(f"{rank_label(rank_of(card))} ×{pay}" for card, pay in pays if pay)
        yield f"A win pays ×{figures.pays_now(view)}, and with one more card: {after or 'bust'}."
        if (more := figures.doubling_pays(view)) > 1:
            yield f"Those are for a hit. A double pays ×{more} on top."
    limit = worth(view, blunder_limit(climb, view), signed=False)
    yield f"A move that throws away {limit} takes a heart."


def _cards_left(view: TableView) -> str:
    left = zip(VALUES, figures.cards_to_come(view), strict=True)
    return f"Unseen: {', '.join(f'{n} of {rank_label(rank_of(card))}' for card, n in left if n)}."


def status(climb: Climb, view: TableView) -> Iterator[str]:
    yield from (f"{ware.name}: {ware.says}" for ware in climb.owned)
    if climb.door and not (climb.offers or climb.over):
        yield from after_a_choice(climb)
        yield _cards_left(view)
        price = f", at {money(climb.hint_price)}" * bool(climb.hints_left)
        yield f"{counted(climb.hints_left, 'hint')} left on this floor{price}."


def figures_json(climb: Climb, view: TableView) -> dict[str, Any]:
    """The solver's figures, which take a moment, and so are given only for `status`."""
    at_a_table = not (climb.offers or climb.over)
    has_meter = at_a_table and climb.level.meter and not view.in_round
    has_shopped = climb.shop and not climb.shopping
    return {
        "edge": figures.next_hands_edge(view) if has_meter else None,
        "tips": figures.tips(climb) if at_a_table else [],
        "worth": figures.worth_of(climb, climb.shop).gains if climb.shop and has_shopped else [],
    }


def the_end(ending: Ending) -> Iterator[str]:
    climb, best = ending.climb, ending.best_hand
    yield words.ending_told(climb)
    if climb.owned:
        yield f"Your build: {listed([ware.name for ware in climb.owned])}."
    if best:
        yield f"Best hand: {in_brief(best, best.seat)}, {money(best.seat.net, signed=True)}."
    for floor, verdict in ending.blunders:
        yield f"Blunder on floor {floor}, round {verdict.view.round}. {words.blunder_told(verdict)}"
    if ending.code:
        yield f"For a friend: blackjack tower --code {ending.code}"
    yield words.NOT_IN_A_CASINO


def print_review(game: History, *, as_json: bool) -> None:
    """A climb's rules keep changing, so it has its blunders in place of a split of the money."""
    ending = game.ending()
    if not as_json:
        print(*the_end(ending), sep="\n")
        return
    blunders = [
        {"floor": floor, "round": v.view.round, "played": v.played, "best": v.best, "cost": v.cost}
        for floor, v in ending.blunders
    ]
    print_json({"tower": climb_json(ending.climb), "blunders": blunders})
