"""What the middle of the felt has to tell. At most two lines show, so the most pressing win."""

import math
import re
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.money import money
from blackjack_tui.engine.setup import YOU
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.ui.felt.art.cards import card_span
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.big_wins import big_win, multipliers_paid
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.places import has_circle
from blackjack_tui.ui.felt.scene import Note, Scene
from blackjack_tui.ui.kit.canvas import Line, Span, clip, first_fit, width_of, wrap
from blackjack_tui.words import costume, outcome
from blackjack_tui.words.moves import insurance_question, rescue_question
from blackjack_tui.words.side_bets import best_hit, offer_of, side_bets_net

MOST_LINES = 2
# Ink and paper. An ordinary loss is quiet.
_PLATES = {"win": ("black", "gold"), "lose": ("ivory", "screen"), "tie": ("black", "ivory")}
_NOTE_INKS = {"right": "mint", "wrong": "coral", "coach": "gold", "lesson": "ivory"}


class Rank(IntEnum):
    """How pressing a message is, from the most."""

    ASKED_FOR = auto()
    CORRECTION = auto()
    QUESTION = auto()
    PROMPT = auto()
    ANSWER = auto()
    RESULT = auto()
    NEWS = auto()
    PRAISE = auto()


class Message(NamedTuple):
    rank: Rank
    lines: list[Line]


def chosen_messages(scene: Scene, layout: Layout, width: int, look: Look) -> list[Message]:
    """The messages to show, from the top.

    Each is whole, so the first alone may take more lines. So may what a lesson says between hands
    under a correction, since the player would not see it again.
    """
    messages = [each for each in _messages(scene, layout, width, look) if each.lines]
    chosen: list[Message] = []
    for message in sorted(messages, key=lambda each: each.rank):
        needed = not chosen or (message.rank is Rank.PROMPT and _between_lessons_hands(scene))
        if needed or sum(len(each.lines) for each in (*chosen, message)) <= MOST_LINES:
            chosen.append(message)
    return [message for message in messages if message in chosen]


def _between_lessons_hands(scene: Scene) -> bool:
    return scene.teaching and not scene.view.in_round


def _messages(scene: Scene, layout: Layout, width: int, look: Look) -> Iterator[Message]:
    """All that there is to tell, in the order in which it would stand."""
    view, inks, note = scene.view, look.inks, scene.note

    def asking(text: str) -> Message:
        rows = wrap(text, width - 2)
        lines: list[Line] = [[Span(f" {row} ", inks["black"], inks["gold"], True)] for row in rows]
        return Message(Rank.QUESTION, lines)

    def telling(text: str, rank: Rank = Rank.NEWS) -> Message:
        return Message(rank, [[Span(row, look.words, bold=True)] for row in wrap(text, width)])

    yield Message(Rank.ASKED_FOR, _coming(scene, width, look))
    trade = costume.trade(view, costume.traded(view)) if view.dealer.layers_sold else ""
    plate = (
        []
        if scene.progress_of("sweep") is not None
        else _plate(view, width, look, sums=bool(scene.host), cheer=big_win(scene))
    )
    if plate and trade and len(view.humans) == 1:
        # A sale takes the place of the result's reason, which leaves the robot a line.
        head = plate[0][0]
        joined = [head, head._replace(text=f"{trade.removesuffix('.')}  ", bold=False)]
        if width_of(joined) <= width:
            plate, trade = [joined], ""
    yield Message(Rank.RESULT, plate)
    if plate and (len(view.humans) > 1 or len(view.humans[0].hands) > 1):
        yield telling(outcome.surprise(view))
    if note:
        rank = {"right": Rank.PRAISE, "wrong": Rank.CORRECTION}.get(note.tone, Rank.ASKED_FOR)
        yield Message(
            Rank.ANSWER if scene.teaching and rank is Rank.PRAISE else rank,
            _note(note, width, look),
        )
    if scene.prompt:
        yield Message(Rank.PROMPT, _prompt(scene.prompt, scene, width, look))
    who = f"{clip(view.seat.name, 16)}: " if len(view.seats) > 1 else ""
    if view.phase == "insurance":
        question = asking(who + insurance_question(view))
        yield question._replace(rank=Rank.NEWS) if scene.teaching else question
    elif not (scene.busy or view.seat.bot) and (rescue := rescue_question(view)):
        yield asking(who + rescue)
    elif view.turn and view.dealer.peeked and view.seats[scene.seat].insured:
        yield telling("No dealer blackjack: insurance is lost.")
    if view.phase == "over" and not (scene.teaching or scene.host):
        over = "" if outcome.ran_its_course(view) else "GAME OVER. "
        yield telling(over + outcome.ending(view), Rank.QUESTION if over else Rank.NEWS)
    yield telling(trade)
    if scene.bets and scene.circle and scene.takes_bets and not scene.busy:
        circle, seat = scene.circle, view.seats[scene.seat]
        unseen = not seat.bot and not has_circle(layout, scene, circle)
        bet = f": {money(scene.bets[circle.seat][circle.spot].bet)}" if unseen else ""
        if circle.side:
            yield telling(offer_of(view.rules, circle.side), Rank.ASKED_FOR)
        elif len(view.humans) > 1 and not seat.bot:
            place = "Place" if seat.name == YOU else f"{clip(seat.name, 24)}, place"
            yield asking(f"{place} your bet{bet}")
        elif unseen:
            which = f" on spot {circle.spot + 1}" if len(seat.spots) > 1 else ""
            yield telling(f"Your next bet{which}{bet}")
        elif view.rules.layers and not view.round:
            yield telling(costume.goal(view.rules))
    if view.in_round and (hit := best_hit(view.humans)):
        yield telling(f"★ {hit}")


def _sums(view: TableView, hand: HandView) -> list[str]:
    """A multiplied win as its sum, in full and in brief."""
    shares = [int(bonus.share) for bonus in multipliers_paid(view, hand)]
    if not shares:
        return []
    times = math.prod(shares)
    stake = money((hand.returned - hand.bet) // times)
    factors = [stake, *map(str, shares)]
    return [" × ".join(factors), "×".join(factors), f"{stake} × {times}"]


def _plate(view: TableView, width: int, look: Look, *, sums: bool, cheer: str) -> list[Line]:
    """The result. Among several humans it is each one's, where there is room for that.

    A `cheer` takes the place of the usual headline.
    """
    if not any(seat.outcome for seat in view.seats):
        return []
    seat = view.humans[0]
    result = seat.outcome if len(view.humans) == 1 else None
    ink, paper = (look.inks[name] for name in _PLATES[result or "tie"])
    if not result:
        texts = [outcome.each_result(view), outcome.dealer_result(view)]
        return [first_fit(width, *([Span(f"  {text}  ", ink, paper, True)] for text in texts))]
    amount = f"  {money(seat.net, signed=True)}" if seat.net else ""
    head = Span(f"  {cheer or outcome.HEADLINES[result]}{amount}  ", ink, paper, bold=True)
    refunded = view.rules.original_bets_only and view.rules.dealer_has_natural(view.dealer.cards)
    split = len(seat.hands) > 1 and not (seat.insured or refunded)
    reason = outcome.each_hand(seat) if split else outcome.reason(view, seat)
    reasons = [reason]
    if any(line.multiplies for line in view.rules.bonus_lines):
        paid = [f"×{hand.bonus.share}" for hand in seat.hands if hand.bonus]
        reasons += [" and ".join(paid)] if paid else []
        if paid and sums and len(seat.hands) == 1:
            reasons = [*_sums(view, seat.hands[0]), *reasons]
    if aside := side_bets_net(seat):
        hit = best_hit([seat])
        reasons = [f"{reason} · {aside}" + f" · {hit}" * bool(hit), f"{reason} · {aside}", aside]
        if len(seat.hands) == 1 and outcome.surprise(view):
            # The side bets' circles tell their own results.
            reasons.insert(-1, reason)
    return [first_fit(width, *([head, Span(f"{text}  ", ink, paper)] for text in reasons), [head])]


def _coming(scene: Scene, width: int, look: Look) -> list[Line]:
    if not scene.secrets:
        return []
    cards = [card_span(card, look) for card in scene.secrets.coming[: (width - 8) // 4]]
    return [
        [
            Span(" Next: ", look.inks["gold"], look.tab, True),
            Span(" "),
            *(span for card in cards for span in (card, Span(" "))),
        ]
    ]


def _prompt(prompt: Note, scene: Scene, width: int, look: Look) -> list[Line]:
    """What the mode says. Where that would leave no line for a verdict, it makes room for one.

    Praise becomes a tick. Under a correction, a hand's prompt keeps only its last sentences.
    """
    lines, note = _note(prompt, width, look), scene.note
    if note is None or len(lines) < MOST_LINES or not scene.teaching:
        return lines
    if note.tone == "right":
        tick = Span(" ✓ ", look.inks["black"], look.inks["mint"], bold=True)
        first, *rest = _note(prompt, width - len(tick.text), look)
        return [[tick, *first], *([Span(" " * len(tick.text)), *line] for line in rest)]
    if _between_lessons_hands(scene):
        return lines
    tails = (prompt.text[end.end() :] for end in re.finditer(r"[.!?] ", prompt.text))
    shorter = (_note(prompt._replace(text=tail), width, look) for tail in tails)
    return next((each for each in shorter if len(each) < MOST_LINES), lines)


def _note(note: Note, width: int, look: Look) -> list[Line]:
    """A note's rows. A verdict loses its tail, if that keeps it to one."""
    ink, rows = look.inks[_NOTE_INKS[note.tone]], wrap(note.text, width - 2)
    if note.tone in ("right", "wrong") and len(rows) > 1:
        rows = wrap(note.text.partition(" · ")[0], width - 2)
    if len(rows) > 1:
        # As narrow as will take no more rows, so that the last is not a single word.
        narrower = (wrap(note.text, room) for room in range(len(note.text) // len(rows), width))
        rows = next((each for each in narrower if len(each) <= len(rows)), rows)
    widest = max(map(len, rows))
    return [[Span(f" {row:^{widest}} ", ink, look.tab, bold=True)] for row in rows]
