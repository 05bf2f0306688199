"""From a command to the events that follow, up to the next moment that someone must choose."""

from collections.abc import Iterator
from typing import Literal

from blackjack_tui.engine import events as ev
from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import PACK, Card, value
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.evolve import evolve
from blackjack_tui.engine.hands import Hand, total
from blackjack_tui.engine.legal import bet_refusal, insurance_price, legal_moves, may_insure
from blackjack_tui.engine.settlement import settle
from blackjack_tui.engine.state import State
from blackjack_tui.engine.wardrobe import wardrobe_changes
from blackjack_tui.errors import IllegalMove
from blackjack_tui.text import counted


def decide(state: State, command: Command) -> tuple[Event, ...]:
    legal = legal_moves(state)
    if state.phase == "over":
        raise IllegalMove("The game is over.")
    if command.move not in legal:
        raise IllegalMove(f"You cannot {command.move} now. You can: {', '.join(legal)}.")
    dealer = _Dealer(state)
    if state.turn is None:
        dealer.deal(_bets(state, command.bets))
    else:
        dealer.follow(command.move, *state.turn)
    return tuple(dealer.events)


def _bets(state: State, asked: tuple[int, ...]) -> tuple[int | None, ...]:
    rules = state.setup.rules
    if not rules.betting:
        if asked:
            raise IllegalMove("There is no betting at this table. Just deal.")
        return (0,) * len(state.seats)
    humans = [seat for seat in state.seats if not seat.bot]
    asked = asked or tuple(seat.bet for seat in humans)
    if len(asked) != len(humans):
        raise IllegalMove(f"Give {counted(len(humans), 'bet')}, one a player, not {len(asked)}.")
    for seat, bet in zip(humans, asked, strict=True):
        if refusal := bet_refusal(rules, seat, bet, alone=len(state.seats) == 1):
            raise IllegalMove(refusal)
    bots = [rules.minimum * (seat.balance >= rules.minimum) for seat in state.seats if seat.bot]
    if not any((*asked, *bots)):
        raise IllegalMove("At least one seat must bet.")
    return tuple(bet or None for bet in (*asked, *bots))


class _Dealer:
    """Runs the table for one command, noting each event and the state that it leaves."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.rules = state.setup.rules
        self.events: list[Event] = []

    def deal(self, bets: tuple[int | None, ...]) -> None:
        if self.state.shuffle_due:
            self._shuffle(list(PACK * self.rules.decks), "shoe")
        self._emit(ev.RoundStarted(bets))
        playing = [seat for seat, bet in enumerate(bets) if bet is not None]
        for seat in playing:
            self._deal_to(seat, 0)
        self._emit(ev.DealerDrew(self._draw()))
        for seat in playing:
            self._deal_to(seat, 0)
        if self.rules.hole_card != "none":
            self._emit(ev.HoleDealt(self._draw()))
        if self.rules.peeks and value(self.state.dealer[0]) in (1, 10):
            self._offer_insurance(0)
        else:
            self._play_from(0, 0)

    def follow(self, move: Move, seat: int, hand: int) -> None:
        match move:
            case Move.HIT:
                self._deal_to(seat, hand)
            case Move.STAND:
                self._emit(ev.HandStood(seat, hand))
            case Move.DOUBLE:
                self._emit(ev.HandDoubled(seat, hand))
                self._deal_to(seat, hand)
            case Move.SPLIT:
                self._emit(ev.HandSplit(seat, hand))
            case Move.SURRENDER:
                self._emit(ev.HandSurrendered(seat, hand))
            case Move.INSURE:
                self._emit(ev.InsuranceTaken(seat, insurance_price(self.state.seats[seat])))
            case Move.DECLINE:
                self._emit(ev.InsuranceDeclined(seat))
        if self.state.phase == "insurance":
            self._offer_insurance(seat + 1)
        else:
            self._play_from(seat, hand)

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def _shuffle(self, cards: list[Card], source: Literal["shoe", "discards", "pack"]) -> None:
        setup = self.state.setup
        order = shoe.shuffled(cards, setup.seed, self.state.shuffles)
        if self.state.shuffles == 0 and source == "shoe":
            order = shoe.with_top(order, setup.arranged)
        self._emit(ev.Shuffled(" ".join(order), source))

    def _draw(self) -> Card:
        state = self.state
        if self.rules.endless:
            return state.endless_card(state.dealt)
        if state.dealt == shoe.size_of(state.order):
            discards = state.order.split()[: state.discards]
            self._shuffle(discards or list(PACK), "discards" if discards else "pack")
        return shoe.card_at(self.state.order, self.state.dealt)

    def _deal_to(self, seat: int, hand: int) -> None:
        self._emit(ev.CardDealt(seat, hand, self._draw()))

    def _offer_insurance(self, first_seat: int) -> None:
        """Ask the next seat that can insure; with none left, peek."""
        state = self.state
        for seat in range(first_seat, len(state.seats)):
            if may_insure(self.rules, state.seats[seat], state.dealer[0]):
                self._emit(ev.InsuranceOffered(seat))
                return
        self._emit(ev.DealerPeeked())
        if state.hole and self.rules.dealer_has_natural((*state.dealer, state.hole)):
            self._emit(ev.HoleTurned())
            self._settle()
        else:
            self._play_from(0, 0)

    def _hands_from(self, first_seat: int, first_hand: int) -> Iterator[tuple[int, int, Hand]]:
        for seat in range(first_seat, len(self.state.seats)):
            hands = self.state.seats[seat].hands
            for index in range(first_hand if seat == first_seat else 0, len(hands)):
                yield seat, index, hands[index]

    def _play_from(self, first_seat: int, first_hand: int) -> None:
        """Give the turn to the next hand with a choice; with none left, finish the round."""
        for seat, index, hand in self._hands_from(first_seat, first_hand):
            if self.rules.is_natural(hand):
                continue
            if self.state.turn != (seat, index):
                self._emit(ev.TurnStarted(seat, index))
            if len(hand.cards) == 1:
                self._deal_to(seat, index)
            moves = legal_moves(self.state)
            if len(moves) > 1:
                return
            if moves:
                self._emit(ev.HandStood(seat, index))
        self._play_own_hand()
        self._settle()

    def _play_own_hand(self) -> None:
        rules = self.rules
        hands = [hand for _, _, hand in self._hands_from(0, 0)]
        live = [h for h in hands if not (h.bust or h.surrendered or rules.is_natural(h))]
        insured = any(seat.insured for seat in self.state.seats)
        may_tie = value(self.state.dealer[0]) in (1, 10) and any(map(rules.is_natural, hands))
        if self.state.hole:
            self._emit(ev.HoleTurned())
        elif live or insured or may_tie:
            self._emit(ev.DealerDrew(self._draw()))
        while live and rules.dealer_hits(total(self.state.dealer), live[0].total):
            self._emit(ev.DealerDrew(self._draw()))

    def _settle(self) -> None:
        settlements = (
            settle(self.rules, index, seat, self.state.dealer)
            for index, seat in enumerate(self.state.seats)
            if seat.hands
        )
        self._emit(ev.RoundSettled(tuple(settlements)))
        broke = all(seat.bot or seat.balance < self.rules.minimum for seat in self.state.seats)
        for change in wardrobe_changes(self.state, player_broke=broke):
            self._emit(change)
        if self.rules.layers and not self.state.layers:
            self._emit(ev.GameEnded("player"))
        elif broke:
            self._emit(ev.GameEnded("dealer"))
