"""Which bets may be made: the one source for `decide` and for the chips on the screen."""

from collections.abc import Iterator, Sequence

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_SPOTS, Rules
from blackjack_tui.engine.state import State
from blackjack_tui.engine.wagers import Wager, Wagers, plain_bets
from blackjack_tui.errors import IllegalMove
from blackjack_tui.text import counted, listed


def highest_bet(rules: Rules, balance: int) -> int:
    """The most cents that a balance may bet, or 0 if it cannot make the minimum."""
    highest = balance - balance % DOLLAR
    if rules.max_bet:
        highest = min(highest, rules.max_bet * DOLLAR)
    return highest if highest >= rules.minimum else 0


def table_wagers(state: State, asked: Sequence[Wagers]) -> Sequence[Wagers]:
    """Each seat's bets, from the humans' or else from their last. Raises IllegalMove."""
    rules, players, humans = state.setup.rules, state.setup.seats, state.setup.humans
    if not rules.betting:
        if asked:
            raise IllegalMove("There is no betting at this table. Just deal.")
        return plain_bets(*[0] * len(players))
    asked = asked or [tuple(spot.wager for spot in state.spots_of(seat)) for seat in humans]
    if len(asked) != len(humans):
        spots = " For two spots, write 10/25." if rules.spots > 1 else ""
        raise IllegalMove(
            f"Give {counted(len(humans), 'bet')}, one a player, not {len(asked)}.{spots}"
        )
    wishes, made = iter(asked), []
    for player, purse in zip(players, state.purses, strict=True):
        bots = (Wager(min(rules.minimum, highest_bet(rules, purse.balance))),)
        made.append(bots if player.bot else next(wishes) or (Wager(0),))
        name = player.name if len(players) > 1 else None
        if refusal := next(refusals(rules, made[-1], purse.balance, name), None):
            raise IllegalMove(refusal)
    played = sum(wager.bet > 0 for wagers in made for wager in wagers)
    if not played:
        raise IllegalMove("At least one seat must bet.")
    check_room(played)
    return made


def check_room(played: int) -> None:
    if played > MAX_SPOTS:
        raise IllegalMove(f"The table has {MAX_SPOTS} spots, and these bets need {played}.")


def refusals(rules: Rules, wagers: Wagers, balance: int, name: str | None) -> Iterator[str]:
    """Why one person's bets are refused. Someone alone has no `name`, and cannot sit out."""
    if name and wagers == (Wager(0),):
        return
    if len(wagers) > rules.spots:
        yield f"A player may play {counted(rules.spots, 'spot')} here, not {len(wagers)}."
    for wager in wagers:
        if wager.bet % DOLLAR or any(cents % DOLLAR for _, cents in wager.side_bets):
            yield "Bets are whole dollars."
        if wager.bet < rules.minimum:
            yield f"The minimum bet is {money(rules.minimum)}."
        yield from _side_bet_refusals(rules, wager)
    if (staked := sum(wager.total for wager in wagers)) > balance:
        alone = staked == wagers[0].bet
        bets = f"A bet of {money(staked)} is" if alone else f"Bets of {money(staked)} in all are"
        whose = f"{name}'s" if name else "the"
        yield f"{bets} more than {whose} balance of {money(balance)}."
    if any(0 < rules.max_bet * DOLLAR < wager.bet for wager in wagers):
        yield f"The maximum bet is {money(rules.max_bet * DOLLAR)}."


def _side_bet_refusals(rules: Rules, wager: Wager) -> Iterator[str]:
    if len(dict(wager.side_bets)) < len(wager.side_bets):
        yield "A spot takes each side bet once."
    for kind, cents in wager.side_bets:
        if not rules.side_bets:
            yield "There are no side bets at this table."
        elif kind not in rules.pay_tables:
            yield f"This table does not offer {kind}, only {listed(list(rules.pay_tables))}."
        if not DOLLAR <= cents <= wager.bet:
            yield f"A side bet is from $1 up to the spot's bet of {money(wager.bet)}."
