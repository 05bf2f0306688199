"""The middle of the felt: the printed rules, the dealer's remarks, a question, or the result."""

from textual.geometry import Offset

from blackjack_tui.engine.money import money
from blackjack_tui.engine.setup import YOU
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import card_span
from blackjack_tui.ui.felt.art.festive import paint_headline
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.places import has_circle
from blackjack_tui.ui.felt.printed import ROWS_FOR_AN_ARC, arc_fits, paint_arc, printed_lines
from blackjack_tui.ui.felt.scene import MOMENTS, Note, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit, width_of, wrap
from blackjack_tui.words import costume, outcome
from blackjack_tui.words.banter import remark
from blackjack_tui.words.moves import insurance_question
from blackjack_tui.words.side_bets import best_hit, offer_of, side_bets_net

# Ink and paper. An ordinary loss is quiet.
_PLATES = {"win": ("black", "gold"), "lose": ("ivory", "screen"), "tie": ("black", "ivory")}
_NOTE_INKS = {"right": "mint", "wrong": "coral", "hint": "gold", "lesson": "ivory"}
_ROWS_FOR_A_TALL_PLATE = 3
_ROWS_FOR_A_LARGE_AMOUNT = 4


class Banner(Band):
    def rows(self, layout: Layout) -> range:
        return layout.banner

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        if scene.motion and scene.motion.what in MOMENTS:
            return
        view, rows, width = scene.view, layout.banner, layout.width - 2 * layout.scale.rail - 2
        swept = scene.progress_of("sweep") is not None
        plate = [] if swept else _plate(view, width, look)
        messages = [_coming(scene, width, look), *_ordered(scene, layout, plate, width, look)]
        news = _whole_messages(messages, len(rows))
        talks = scene.lively and self.app.settings.dealer_talks and not (swept or scene.teaching)
        said = remark(view) if talks else ""
        if said and len(news) < len(rows) and len(said) + 2 <= width:
            _paint_remark(canvas, said, layout, look)
            rows = rows[1:]
        if plate:
            _paint_result(canvas, view, rows, news, look)
        elif arc_fits(view.rules, width, len(rows) - len(news)) and not look.flat:
            top = rows.start + (len(rows) - ROWS_FOR_AN_ARC - 1) // 2
            paint_arc(canvas, view.rules, top, width, look)
            _paint_lines(canvas, range(top + ROWS_FOR_AN_ARC, rows.stop), news)
        else:
            # The printed rules give way to news, and leave a row of bare felt where they can.
            room = min(2, max(1, len(rows) - 1)) - len(news)
            printed = printed_lines(view.rules, width, room, look) if room > 0 else []
            _paint_lines(canvas, rows, [*news, *printed])


def _paint_lines(canvas: Canvas, rows: range, lines: list[Line]) -> None:
    for y, line in enumerate(lines, rows.start + (len(rows) - len(lines)) // 2):
        canvas.centre(y, line)


def _paint_result(
    canvas: Canvas, view: TableView, rows: range, news: list[Line], look: Look
) -> None:
    """Paint a round's result. With rows to spare, what was won stands over it in lights."""
    won = view.humans[0].net if len(view.humans) == 1 else 0
    if won > 0 and len(rows) >= _ROWS_FOR_A_LARGE_AMOUNT + len(news) and not look.flat:
        top = rows.start + (len(rows) - _ROWS_FOR_A_LARGE_AMOUNT - len(news)) // 2
        # Five pixels are too few for a dollar sign.
        amount, middle = (
            money(won, signed=True).replace("$", ""),
            Offset(canvas.width // 2, 2 * top + 4),
        )
        paint_headline(canvas, middle, amount, ("gold", "orange"), 1, look)
        top += _ROWS_FOR_A_LARGE_AMOUNT
        _paint_lines(canvas, range(top, top + len(news)), news)
    elif view.humans[0].outcome == "win" and len(news) == 1 and len(rows) >= _ROWS_FOR_A_TALL_PLATE:
        _paint_tall_plate(canvas, rows, news[0], look)
    else:
        _paint_lines(canvas, rows, news)


def _whole_messages(messages: list[list[Line]], rows: int) -> list[Line]:
    """The messages that fit, each whole or not at all, unless nothing would show."""
    lines: list[Line] = []
    for message in messages:
        if not lines or len(lines) + len(message) <= rows:
            lines += message
    return lines[:rows]


def _paint_remark(canvas: Canvas, said: str, layout: Layout, look: Look) -> None:
    """Paint the robot's words under it, with no box, which would crowd the result."""
    mouth = layout.robot.x + layout.scale.robot.width // 2
    last = layout.width - layout.scale.rail - len(said) - 3
    x = max(layout.scale.rail + 2, min(mouth - len(said) // 2, last))
    canvas.put(x, layout.banner.start, f"“{said}”", look.words)


def _paint_tall_plate(canvas: Canvas, rows: range, line: Line, look: Look) -> None:
    y, width = rows.start + (len(rows) - 1) // 2, width_of(line)
    x = (canvas.width - width) // 2
    if not look.flat:
        canvas.block(x + 1, 2 * y - 1, width - 2, 4, line[0].paper or "")
    canvas.write(x, y, line)


def _plate(view: TableView, width: int, look: Look) -> list[Line]:
    """The result. Among several humans it is each one's, where there is room for that."""
    if not any(seat.outcome for seat in view.seats):
        return []
    seat = view.humans[0]
    result = seat.outcome if len(view.humans) == 1 else None
    ink, paper = (look.inks[name] for name in _PLATES[result or "tie"])
    if not result:
        texts = [outcome.each_result(view), outcome.dealer_result(view)]
        return [first_fit(width, *([Span(f"  {text}  ", ink, paper, True)] for text in texts))]
    amount = f"  {money(seat.net, signed=True)}" if seat.net else ""
    head = Span(f"  {outcome.HEADLINES[result]}{amount}  ", ink, paper, bold=True)
    refunded = view.rules.original_bets_only and view.rules.dealer_has_natural(view.dealer.cards)
    split = len(seat.hands) > 1 and not (seat.insured or refunded)
    reason = outcome.each_hand(seat) if split else outcome.reason(view, seat)
    reasons = [reason]
    if aside := side_bets_net(seat):
        hit = best_hit([seat])
        reasons = [f"{reason} · {hit or aside}", f"{reason} · {aside}", hit or aside, aside]
    return [first_fit(width, *([head, Span(f"{text}  ", ink, paper)] for text in reasons), [head])]


def _coming(scene: Scene, width: int, look: Look) -> list[Line]:
    if not scene.secrets:
        return []
    cards = [card_span(card, look) for card in scene.secrets.coming[: (width - 6) // 4]]
    return [[Span("Next: ", look.print), *(span for card in cards for span in (card, Span(" ")))]]


def _ordered(
    scene: Scene, layout: Layout, plate: list[Line], width: int, look: Look
) -> list[list[Line]]:
    """What there is to tell, the most pressing first."""
    view, inks = scene.view, look.inks

    def asking(text: str) -> list[Line]:
        return [
            [Span(f" {row} ", inks["black"], inks["gold"], True)] for row in wrap(text, width - 2)
        ]

    def telling(text: str) -> list[Line]:
        return [[Span(row, look.words, bold=True)] for row in wrap(text, width)]

    messages = [plate]
    if view.phase == "insurance":
        who = f"{clip(view.seat.name, 16)}: " if len(view.seats) > 1 else ""
        messages.append(asking(who + insurance_question(view)))
    elif view.turn and view.dealer.peeked and view.seats[scene.seat].insured:
        messages.append(telling("No dealer blackjack: insurance is lost."))
    if view.phase == "over" and not scene.teaching:
        over = "" if outcome.ran_its_course(view) else "GAME OVER. "
        messages.append(telling(over + outcome.ending(view)))
    if view.dealer.layers_sold:
        messages.append(telling(costume.trade(view, costume.traded(view))))
    if scene.bets and scene.circle and scene.takes_bets and not scene.busy:
        circle, seat = scene.circle, view.seats[scene.seat]
        unseen = not seat.bot and not has_circle(layout, scene, circle)
        bet = f": {money(scene.bets[circle.seat][circle.spot].bet)}" if unseen else ""
        if circle.side:
            messages.insert(1, telling(offer_of(view.rules, circle.side)))
        elif len(view.humans) > 1 and not seat.bot:
            place = "Place" if seat.name == YOU else f"{clip(seat.name, 24)}, place"
            messages.append(asking(f"{place} your bet{bet}"))
        elif unseen:
            which = f" on spot {circle.spot + 1}" if len(seat.spots) > 1 else ""
            messages.append(telling(f"Your next bet{which}{bet}"))
        elif view.rules.layers and not view.round:
            messages.append(telling(costume.goal(view.rules)))
    if view.in_round and (hit := best_hit(view.humans)):
        messages.append(telling(f"★ {hit}"))
    if scene.note:
        # Praise gives way to other news, and all gives way to a question that holds the game up.
        pressing = scene.note.tone != "right" and view.phase != "insurance"
        messages.insert(1 if pressing else len(messages), _note(scene.note, width, look))
    return messages


def _note(note: Note, width: int, look: Look) -> list[Line]:
    """A note's rows. A verdict has one, and loses its tail if it must."""
    ink, rows = look.inks[_NOTE_INKS[note.tone]], wrap(note.text, width - 2)
    if note.tone in ("right", "wrong") and len(rows) > 1:
        rows = [clip(note.text.partition(" · ")[0], width - 2)]
    if len(rows) > 1:
        # As narrow as will take no more rows, so that the last is not a single word.
        narrower = (wrap(note.text, room) for room in range(len(note.text) // len(rows), width))
        rows = next(each for each in narrower if len(each) <= len(rows))
    widest = max(map(len, rows))
    return [[Span(f" {row:^{widest}} ", ink, look.tab, bold=True)] for row in rows]
