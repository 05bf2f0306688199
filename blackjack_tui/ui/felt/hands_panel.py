"""The players' side: each spot's cards, totals and betting circle."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import HandView, SpotView, TableView
from blackjack_tui.ui.felt.art.cards import card_span, paint_box, paint_fan, paint_thumb
from blackjack_tui.ui.felt.art.chips import DISC_WIDTH, paint_one_chip, paint_stack, ring
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tokens import paint_token
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.bots import paint_bots
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.payout import DEALER_DONE, insurance_on, paint_piles, piles_of
from blackjack_tui.ui.felt.places import (
    HandPlace,
    SpotPlace,
    places_in,
    room_for_hands,
    spot_places,
)
from blackjack_tui.ui.felt.scene import Circle, Scene
from blackjack_tui.ui.felt.side_circles import paint_side_circles
from blackjack_tui.ui.felt.undressing import paint_layers_won
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, first_fit, width_of
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.words.advice import held_in_play
from blackjack_tui.words.cards import hand_label, short_total
from blackjack_tui.words.outcome import RESULTS, hand_result, result_word

_RESULT_PAPERS = {"blackjack": "gold", "win": "mint", "bust": "red", "lose": "dark-red"}
_SHORT_RESULTS = {"Blackjack": "BJ", "Surrendered": "Gave up", "Tie loses": "Lose"}
# With a row for the label, with a gap between cards, with suits: the roomiest first.
_WAYS_TO_WRITE = ((True, " ", True), (True, "", True), (True, "", False), (False, "", False))


class HandsPanel(Band):
    def rows(self, layout: Layout) -> range:
        return layout.hands

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        paint_bots(canvas, scene, layout, look)
        if scene.view.rules.layers:
            paint_layers_won(canvas, scene, layout, look)
        for place in spot_places(layout, scene.view):
            painter = _SpotPainter(canvas, scene, place, look)
            if hands := places_in(layout, scene, place):
                painter.paint(hands)
            else:
                painter.paint_as_words(room_for_hands(layout, scene, place))
            if layout.side_rows or (scene.view.rules.side_bets and hands and hands[0].circle):
                paint_side_circles(canvas, scene, layout, place, look)
        for seat, area in layout.vacant.items() if scene.takes_bets else ():
            self._paint_vacant(canvas, area, f"screen.add_spot({seat})", look)

    def _paint_vacant(self, canvas: Canvas, area: Region, action: str, look: Look) -> None:
        rows = 3 if area.width < 11 else 5
        circle = Region(
            area.x + 1, area.y + max(0, (area.height - rows) // 2), area.width - 2, rows
        )
        ink = look.inks["gold"] if canvas.hovered == action else look.line
        if look.flat:
            canvas.centre(circle.y + rows // 2, [Span("( + )", look.print)], area.x, area.width)
        else:
            canvas.blit(circle.x, 2 * circle.y, ring(circle.width, 2 * rows, ink, look.pad))
            canvas.centre(
                circle.y + rows // 2, [Span("+", look.print, bold=True)], area.x, area.width
            )
        canvas.centre(circle.bottom, [Span("Spot", look.small_print)], area.x, area.width)
        canvas.clickable(*circle.grow((0, 0, 1, 0)), action)


class _SpotPainter:
    def __init__(self, canvas: Canvas, scene: Scene, place: SpotPlace, look: Look) -> None:
        self.canvas, self.scene, self.place, self.look = canvas, scene, place, look
        self.view, self.seat = scene.view, scene.view.seats[place.seat]
        self.spot: SpotView = self.seat.spots[place.spot]
        self.hands = () if scene.progress_of("sweep") is not None else self.spot.hands

    def paint(self, places: list[HandPlace]) -> None:
        has_chips = self.view.rules.betting and places[0].circle
        # A chip that is seen from the side would be lost in the cards' shadow.
        on_top = any(place.circle.height == 1 for place in places)
        # So would the stake that one of several people is choosing.
        circle = Circle(self.place.seat, self.place.spot, None)
        several_bet = len(self.view.humans) > 1 and not self.view.in_round
        on_top |= several_bet and self.scene.is_asked(circle)
        if has_chips and not on_top:
            self._paint_chips(places)
        if not self.hands and not self.view.in_round and not self.seat.bot:
            self._paint_outline(places[0])
        for number, (hand, place) in enumerate(zip(self.hands, places, strict=False)):
            self._paint_hand(number, hand, place)
        if has_chips and on_top:
            self._paint_chips(places)
        if has_chips and self.scene.next_bet(self.place.seat, self.place.spot):
            self._paint_spent_tokens(places)

    def _paint_spent_tokens(self, places: list[HandPlace]) -> None:
        """Tag the settled hands that had tokens, in the circles that the next bet leaves empty."""
        inks = self.look.inks
        for hand, place in zip(self.hands, places, strict=False):
            if hand.tokens and place.circle != places[0].circle:
                text = "+" * bool(hand.bet) + _free(hand.tokens)
                tags = ([Span(t, inks["black"], inks["gold"], True)] for t in (f" {text} ", text))
                x, y, width, rows = place.circle
                tag = first_fit(place.area.width - 1, *tags)
                self.canvas.write(x + (width - width_of(tag)) // 2, y + rows // 2, tag)

    def _paint_outline(self, place: HandPlace) -> None:
        paint_box(self.canvas, place.card_at(0, 2), place.card_at(1, 2).x, place.size, self.look)

    def _paint_hand(self, number: int, hand: HandView, place: HandPlace) -> None:
        motion, count = self.scene.motion, float(len(hand.cards))
        own = (self.place.seat, self.place.first_hand + number)
        if motion and motion.what == "deal" and (motion.seat, motion.hand) == own:
            count += motion.progress
        fan = [(place.card_at(index, count).x, card) for index, card in enumerate(hand.cards)]
        paint_fan(self.canvas, fan, 2 * place.cards.y, place.size, self.look)
        if hand.held and not hand.hidden and len(fan) > 1:
            paint_thumb(self.canvas, fan[1][0], 2 * place.cards.y, place.size, self.look)
        if len(hand.cards) > 1 or (hand.cards and not place.circle and not self.seat.bot):
            left = fan[0][0]
            width = fan[-1][0] + place.size.width - left
            label = first_fit(place.area.width - 1, *self._labels(number, hand, bool(place.circle)))
            x = left + (width - width_of(label)) // 2
            x = max(place.area.x + 1, min(x, place.area.right - width_of(label)))
            self.canvas.write(x, place.cards.y - 1, label)

    def _labels(self, number: int, hand: HandView, has_circle: bool) -> list[Line]:
        """The longest first. Each tells what the banner or a circle cannot."""
        inks, view = self.look.inks, self.view
        active = view.turn == (self.place.seat, self.place.first_hand + number)
        # A bot's label is brief, so that the people's stand out.
        brief = self.seat.bot and not hand.hidden and not hand.bust and not hand.natural
        in_full = held_in_play(view, hand) if active else hand_label(hand)
        totals = [in_full.removeprefix("hard ") if brief else in_full, _short_label(hand)]
        paper = "red" if hand.bust else "gold" if active or hand.natural else "screen"
        if not self.scene.shows_totals and not hand.bust:
            return [[Span(" ▼ ", inks["black"], inks["gold"])] if active else []]
        lead = "▶ " if active else ""
        totals = [f"{totals[0]}, held", *totals] if hand.held and not hand.hidden else totals
        texts = [f" {lead}{total} " for total in totals] + [
            f"{lead.strip()}{totals[-1]}",
            totals[-1],
            totals[-1].rpartition("/")[2],
        ]
        if hand.result and (len(view.seats) > 1 or len(self.seat.hands) > 1 or self._crowded_out):
            paper = "gold" if hand.bonus else _RESULT_PAPERS.get(hand.result, "screen")
            results = _results(view, hand, with_money=not self.seat.bot)
            texts = [padded for text in results for padded in (f" {text} ", text)] + texts
        elif view.rules.betting and not has_circle and not self.seat.bot:
            stake = _stake_labels([hand])[0]
            staked = [f" {lead}{totals[-1]} · {stake} ", f"{lead.strip()}{totals[-1]} {stake}"]
            texts = [*staked, *texts] if len(hand.cards) > 1 else [stake, ""]
        ink = "black" if paper in ("gold", "mint") else "ivory"
        return [
            [Span(text, inks[ink], self.look.tab if paper == "screen" else inks[paper], bold=True)]
            for text in texts
        ]

    @property
    def _crowded_out(self) -> bool:
        """Whether other words may take the place of the round's result in the banner."""
        return self.scene.prompt is not None or self.view.phase == "over"

    def _paint_chips(self, places: list[HandPlace]) -> None:
        canvas, look, circle = self.canvas, self.look, Circle(self.place.seat, self.place.spot)
        wager = self.scene.next_bet(circle.seat, circle.spot)
        bet = wager.bet if wager else None
        asked = bet is not None and self.scene.is_asked(circle)
        first, payout = places[0], self._resting_payout
        for place in places[:1] if bet is not None else places:
            if not place.has_one_chip:
                self._paint_circle(place, look.inks["gold"] if asked else look.line)
        if bet is not None:
            empty = "sits out" if len(self.seat.spots) == 1 else "empty"
            text = money(bet) if bet or asked else empty
            if first.has_one_chip:
                self._paint_one_chip(first, bet, text, asked)
            else:
                paint_stack(canvas, *first.stack, bet, first.chip, look)
                self._paint_amount(first, [text], asked)
            action = press("type-bet") if asked else f"screen.circle{tuple(circle)}"
            area = first.circle.union(first.amount._replace(width=1))
            canvas.clickable(*(first.circle if first.has_one_chip else area), action)
        elif payout is not None:
            hands = list(zip(self.spot.hands, places, strict=False))
            for index, (hand, place) in enumerate(hands):
                insurance = insurance_on(self.view, self.spot, index)
                if place.has_one_chip:
                    sharing = [each for each, at in hands if at.circle == place.circle]
                    self._paint_small_stake(place, sharing, insurance)
                else:
                    paint_piles(canvas, piles_of(self.view, self.spot, index), place, payout, look)
                    self._paint_amount(place, _stake_labels([hand]), False, insurance)

    def _paint_small_stake(self, place: HandPlace, hands: list[HandView], insurance: int) -> None:
        """Paint these hands' money as one chip, and their tokens as a gold tag on it."""
        cents, tokens = sum(hand.bet for hand in hands), sum(hand.tokens for hand in hands)
        (x, y, width, rows), inks = place.circle, self.look.inks
        if cents or not tokens:
            self._paint_one_chip(place, cents, money(cents), False, insurance)
        elif rows >= 3 and not self.look.flat:
            paint_token(self.canvas, x + width // 2, 2 * (y + rows // 2) + 3, DISC_WIDTH, self.look)
        if tokens:
            tag = Span("+" * bool(cents) + _free(tokens), AUTO, inks["gold"], True)
            row = y + rows // 2 + (0 if not cents else 1 if rows >= 3 else -1)
            self.canvas.centre(row, [tag], x, width)

    def _paint_one_chip(
        self, place: HandPlace, cents: int, text: str, asked: bool, insurance: int = 0
    ) -> None:
        inks, room = self.look.inks, place.amount
        ink, paper = (inks["black"], inks["gold"]) if asked else (AUTO, None)
        # Too long an amount is left out rather than cut.
        labels = ([Span(each, ink, paper, True)] for each in (text, text.replace(",", ""), ""))
        fits = max(place.circle.width, min(place.area.width - 2, len("sits out")))
        paint_one_chip(self.canvas, place.circle, cents, first_fit(fits, *labels), self.look)
        if insurance:
            insured = Span(f" + {money(insurance)}", self.look.small_print)
            self.canvas.write(room.x, room.y, first_fit(room.width, [insured], []))

    @property
    def _resting_payout(self) -> float | None:
        """How far the payout has gone, or None while its chips fly or once they are gone."""
        if self.view.in_round:
            return 0
        if self.scene.payout is None:
            return DEALER_DONE
        return 0 if self.scene.payout == 0 and self.scene.progress_of("pay") is None else None

    def _paint_circle(self, place: HandPlace, colour: str) -> None:
        x, y, width, rows = place.circle
        if self.look.flat:
            self.canvas.put(x, place.stack.y // 2, f"({' ' * (width - 2)})", colour)
        else:
            height = 2 * rows
            # Too small a circle has no room for a line around its chips.
            line = colour if min(width - 2, height) > place.chip else self.look.pad
            self.canvas.blit(x, 2 * (y + rows) - height, ring(width, height, line, self.look.pad))

    def _paint_amount(
        self, place: HandPlace, texts: list[str], asked: bool, insurance: int = 0
    ) -> None:
        inks, room, text = self.look.inks, place.amount, texts[0]
        span = (
            Span(text, inks["black"], inks["gold"], True)
            if asked
            else Span(text, self.look.print, bold=True)
        )
        insured = Span(f" + {money(insurance)}", self.look.small_print)
        choices = [[span, insured]] if insurance else []
        choices += [[span._replace(text=f" {text} ")]] if asked else []
        # Too long an amount is left out rather than cut.
        plain = ([span._replace(text=each)] for t in texts for each in (t, t.replace(",", "")))
        line = first_fit(room.width, *choices, *plain, [])
        if room.x >= place.circle.right > place.circle.x:
            self.canvas.write(room.x, room.y, line)
        else:
            self.canvas.centre(room.y, line, room.x, room.width)

    def paint_as_words(self, area: Region) -> None:
        """Write the hands out, where the spot cannot hold even their smallest cards."""
        for labels, gap, suits in _WAYS_TO_WRITE:
            rows = [
                row
                for number, hand in enumerate(self.hands)
                for row in self._in_words(number, hand, labels, gap, suits)
            ]
            if len(rows) <= area.height:
                break
        if self.view.in_round and not self.seat.bot and any(hand.bet for hand in self.hands):
            amounts = ([Span(t, self.look.print, bold=True)] for t in _stake_labels(self.hands))
            rows.append(first_fit(area.width - 1, *amounts, []))
        top = max(area.y, area.bottom - len(rows)) if self.seat.bot else area.y
        for y, line in enumerate(rows[: area.height], top):
            self.canvas.centre(y, line, area.x + 1, area.width - 1)

    def _in_words(
        self, number: int, hand: HandView, label: bool, gap: str, suits: bool
    ) -> list[Line]:
        width = self.place.area.width - 1
        rows: list[Line] = []
        for index, card in enumerate(hand.cards):
            span = card_span(card, self.look, suit=suits, shaded=not gap and index % 2 == 1)
            if rows and width_of(longer := [*rows[-1], Span(gap), span]) <= width:
                rows[-1] = longer
            else:
                rows.append([span])
        if len(hand.cards) < 2:
            return rows
        labels = self._labels(number, hand, has_circle=True)
        if label:
            return [first_fit(width, *labels), *rows]
        apart = ([Span(" "), *each] for each in labels)
        beside = first_fit(width - width_of(rows[-1]), *apart, *labels, [])
        return [*rows[:-1], [*rows[-1], *beside]]


def _short_label(hand: HandView) -> str:
    if hand.hidden:
        return f"?+{hand.total}" if hand.total else "?"
    return "BJ" if hand.natural else str(hand.total) if hand.result else short_total(hand)


def _free(tokens: int) -> str:
    return f"{tokens} free" if tokens > 1 else "free"


def _stake_labels(hands: Sequence[HandView]) -> list[str]:
    """The money and the tokens on these hands, the longest first."""
    cents, tokens = sum(hand.bet for hand in hands), sum(hand.tokens for hand in hands)
    if not tokens:
        return [money(cents)]
    return [f"{money(cents)}+{_free(tokens)}", money(cents)] if cents else [_free(tokens)]


def _results(view: TableView, hand: HandView, *, with_money: bool) -> list[str]:
    """A hand's total, the word for how it ended, and what that paid: as many as may fit."""
    word = result_word(view, hand)
    held = "" if hand.result == "blackjack" else f"{'Charlie' if hand.charlie else hand.total} · "
    paid, told = [held + hand_result(view, hand)] * with_money, held + word
    if with_money and hand.split and word == RESULTS["win"] and hand.returned > hand.bet:
        # The banner gives only the sum of a split, so here the amount outlasts the word.
        amount = money(hand.returned - hand.bet, signed=True)
        paid += [f"{held.replace(' · ', ' ')}{word} {amount}", f"{hand.total} {amount}"]
    return [*paid, told, told.replace(" · ", " "), _SHORT_RESULTS.get(word, word)]
