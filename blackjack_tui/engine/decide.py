"""From a command to the events that follow, up to the next moment that someone must choose."""

from collections.abc import Iterator, Sequence
from typing import Literal

from blackjack_tui.engine import events as ev
from blackjack_tui.engine import shoe
from blackjack_tui.engine.bets import table_wagers
from blackjack_tui.engine.cards import Card, value
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.costume import costume_changes
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.evolve import evolve
from blackjack_tui.engine.hands import Hand, total
from blackjack_tui.engine.legal import is_free, legal_moves, may_insure
from blackjack_tui.engine.payouts import BUST, NATURAL, finish_of, insurance_price, pay
from blackjack_tui.engine.settlement import pay_lines, settle
from blackjack_tui.engine.side_bets import LADIES
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.wagers import Wagers
from blackjack_tui.errors import IllegalMove


def decide(state: State, command: Command) -> tuple[Event, ...]:
    """The events that a command sets off. All the rules are behind this door, and it is pure.

    Raises IllegalMove for a command that the rules refuse.
    """
    legal = legal_moves(state)
    if state.phase == "over":
        raise IllegalMove("The game is over.")
    if command.move not in legal:
        raise IllegalMove(f"You cannot {command.move} now. You can: {', '.join(legal)}.")
    dealer = _Dealer(state)
    if state.turn is None:
        wagers = table_wagers(state, command.bets)
        dealer.deal(_round_started(wagers, betting=state.setup.rules.betting))
    else:
        dealer.follow(command.move, *state.turn)
    return tuple(dealer.events)


def _round_started(wagers: Sequence[Wagers], *, betting: bool) -> ev.RoundStarted:
    spots = [(seat, wager) for seat, own in enumerate(wagers) for wager in own]
    return ev.RoundStarted(
        tuple(wager.bet or None if betting else 0 for _, wager in spots),
        tuple(seat for seat, _ in spots) if len(spots) > len(wagers) else (),
        tuple((spot, *side) for spot, (_, wager) in enumerate(spots) for side in wager.side_bets),
    )


class _Dealer:
    """Runs the table for one command, noting each event and the state that it leaves."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.rules = state.setup.rules
        self.events: list[Event] = []

    def deal(self, start: ev.RoundStarted) -> None:
        if self.state.shuffle_due:
            self._shuffle(list(self.rules.shoe_cards), "shoe")
        self._emit(start)
        playing = [spot for spot, bet in enumerate(start.bets) if bet is not None]
        for spot in playing:
            self._deal_to(spot, 0)
        self._emit(ev.DealerDrew(self._draw()))
        for spot in playing:
            self._deal_to(spot, 0)
        if self.rules.exposed:
            self._emit(ev.DealerDrew(self._draw()))
        elif self.rules.hides_a_card:
            self._emit(ev.HoleDealt(self._draw()))
        if self.rules.dealer_has_natural(self.state.dealer):
            self._settle()
        elif self.rules.peeks and value(self.state.dealer[0]) in (1, 10):
            self._offer_insurance(0)
        else:
            self._play_from(0, 0)

    def follow(self, move: Move, spot: int, hand: int) -> None:
        free = is_free(self.rules, self.state.spots[spot].hands[hand], move)
        match move:
            case Move.HIT:
                self._deal_to(spot, hand)
            case Move.STAND:
                self._emit(ev.HandStood(spot, hand))
            case Move.DOUBLE:
                self._emit(ev.HandDoubled(spot, hand, free))
                self._deal_to(spot, hand)
            case Move.SPLIT:
                self._emit(ev.HandSplit(spot, hand, free))
            case Move.SURRENDER:
                self._emit(ev.HandSurrendered(spot, hand))
            case Move.INSURE:
                self._emit(ev.InsuranceTaken(spot, insurance_price(self.state.spots[spot].bet)))
            case Move.DECLINE:
                self._emit(ev.InsuranceDeclined(spot))
        if self.state.phase == "insurance":
            self._offer_insurance(spot + 1)
        else:
            self._play_from(spot, hand)

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def _shuffle(self, cards: list[Card], source: Literal["shoe", "discards", "pack"]) -> None:
        setup = self.state.setup
        order = shoe.shuffled(cards, setup.seed, self.state.shuffles)
        if source == "shoe":
            order = shoe.with_top(order, setup.top_of(self.state.shuffles))
        self._emit(ev.Shuffled(" ".join(order), source))

    def _draw(self) -> Card:
        state = self.state
        if self.rules.endless:
            return state.endless_card(state.dealt)
        if state.dealt == shoe.size_of(state.order):
            discards = state.order.split()[: state.discards]
            fresh = list(self.rules.pack_cards)
            self._shuffle(discards or fresh, "discards" if discards else "pack")
        return shoe.card_at(self.state.order, self.state.dealt)

    def _deal_to(self, spot: int, hand: int) -> None:
        self._emit(ev.CardDealt(spot, hand, self._draw()))

    def _offer_insurance(self, first_spot: int) -> None:
        """Ask the next spot that can insure; with none left, peek."""
        state = self.state
        for spot in range(first_spot, len(state.spots)):
            balance = state.purses[state.spots[spot].seat].balance
            if may_insure(self.rules, state.spots[spot], balance, state.dealer[0]):
                self._emit(ev.InsuranceOffered(spot))
                return
        self._emit(ev.DealerPeeked())
        if state.hole and self.rules.dealer_has_natural((*state.dealer, state.hole)):
            self._emit(ev.HoleTurned())
            self._settle()
        else:
            self._play_from(0, 0)

    def _hands_from(self, first_spot: int, first_hand: int) -> Iterator[tuple[int, int, Hand]]:
        for spot in range(first_spot, len(self.state.spots)):
            hands = self.state.spots[spot].hands
            for index in range(first_hand if spot == first_spot else 0, len(hands)):
                yield spot, index, hands[index]

    def _play_from(self, first_spot: int, first_hand: int) -> None:
        """Give the turn to the next hand with a choice; with none left, finish the round."""
        for spot, index, hand in self._hands_from(first_spot, first_hand):
            if self.rules.is_natural(hand):
                continue
            if self.state.turn != (spot, index):
                self._emit(ev.TurnStarted(spot, index))
            if len(hand.cards) == 1:
                self._deal_to(spot, index)
            moves = legal_moves(self.state)
            if len(moves) > 1:
                return
            if moves:
                self._emit(ev.HandStood(spot, index))
        self._play_own_hand()
        self._settle()

    def _play_own_hand(self) -> None:
        rules = self.rules
        hands = [hand for _, _, hand in self._hands_from(0, 0)]
        finishes = [finish_of(rules, hand) for hand in hands]
        at_risk = any(pay(rules, each, NATURAL) != pay(rules, each, BUST) for each in finishes)
        live = [finish for finish in finishes if finish.way == "live"]
        insured = any(spot.insured for spot in self.state.spots)
        refundable = rules.original_bets_only and any(h.doubled or h.split for h in hands)
        dealer = self.state.dealer
        lines = (line for spot in self.state.spots for line in pay_lines(rules, spot, dealer))
        ladies = any(line.name == LADIES for line in lines)
        natural_matters = (
            value(dealer[0]) in (1, 10) and rules.naturals and (at_risk or refundable or ladies)
        )
        if self.state.hole:
            self._emit(ev.HoleTurned())
        elif len(dealer) == 1 and (live or insured or natural_matters):
            self._emit(ev.DealerDrew(self._draw()))
        while live and rules.dealer_hits(total(self.state.dealer), live[0].total):
            self._emit(ev.DealerDrew(self._draw()))

    def _settle(self) -> None:
        self._emit(ev.RoundSettled(settle(self.rules, self.state.spots, self.state.dealer)))
        balances = [self.state.purses[human].balance for human in self.state.setup.humans]
        broke = max(balances) < self.rules.minimum
        for change in costume_changes(self.state, player_broke=broke):
            self._emit(change)
        if self.rules.layers and not self.state.layers:
            self._emit(ev.GameEnded("player"))
        elif broke:
            self._emit(ev.GameEnded("dealer"))
        elif self.rules.is_last(self.state.round):
            ahead = self.state.fortune > opening_state(self.state.setup).fortune
            self._emit(ev.GameEnded("player" if ahead else "dealer"))
