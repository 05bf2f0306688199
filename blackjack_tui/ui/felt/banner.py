"""The middle of the felt: the printed rules, the dealer's remarks, a question, or the result."""

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import card_span
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.scene import MOMENTS, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit, width_of, wrap
from blackjack_tui.words import costume, outcome, rules
from blackjack_tui.words.banter import remark
from blackjack_tui.words.moves import insurance_question

# Ink and paper. An ordinary loss is quiet.
_PLATES = {"win": ("black", "gold"), "lose": ("ivory", "screen"), "tie": ("black", "ivory")}
_ROWS_FOR_A_TALL_PLATE = 3
_ROOM_FOR_SPACED_LETTERS = 82


class Banner(Band):
    def rows(self, layout: Layout) -> range:
        return layout.banner

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        if scene.motion and scene.motion.what in MOMENTS:
            return
        rows, width = layout.banner, layout.width - 2 * layout.scale.rail - 2
        swept = scene.progress_of("sweep") is not None
        plate = [] if swept else _plate(scene.view, width, look)
        news = _whole_messages(
            [_coming(scene, width, look), *_ordered(scene, plate, width, look)], len(rows)
        )
        said = (
            remark(scene.view)
            if scene.lively and self.app.settings.dealer_talks and not swept
            else ""
        )
        if said and len(news) < len(rows) and len(said) + 2 <= width:
            _paint_bubble(canvas, said, layout, look)
            rows = rows[1:]
        if news == plate and len(plate) == 1 and len(rows) >= _ROWS_FOR_A_TALL_PLATE:
            _paint_tall_plate(canvas, rows, plate[0], look)
            return
        printed = _printed(scene.view, width, look, spaced=width >= _ROOM_FOR_SPACED_LETTERS)
        lines = [*news, *printed[: _rows_to_print(len(rows), len(news))]]
        for y, line in enumerate(lines, rows.start + (len(rows) - len(lines)) // 2):
            canvas.centre(y, line)


def _rows_to_print(rows: int, news: int) -> int:
    """The printed rules give way to news, and leave a row of bare felt where they can."""
    return max(0, min(2, max(1, rows - 1)) - news)


def _whole_messages(messages: list[list[Line]], rows: int) -> list[Line]:
    """Each whole or not at all, unless nothing would show."""
    lines: list[Line] = []
    for message in messages:
        if not lines or len(lines) + len(message) <= rows:
            lines += message
    return lines[:rows]


def _paint_bubble(canvas: Canvas, said: str, layout: Layout, look: Look) -> None:
    mouth = layout.robot.x + layout.scale.robot.width // 2
    x = max(layout.scale.rail + 1, min(mouth - 6, layout.width - layout.scale.rail - len(said) - 3))
    canvas.put(x, layout.banner.start, f" {said} ", look.inks["screen"], look.inks["light-steel"])


def _paint_tall_plate(canvas: Canvas, rows: range, line: Line, look: Look) -> None:
    y, width = rows.start + (len(rows) - 1) // 2, width_of(line)
    x = (canvas.width - width) // 2
    if not look.flat:
        canvas.block(x + 1, 2 * y - 1, width - 2, 4, line[0].paper or "")
    canvas.write(x, y, line)


def _printed(view: TableView, width: int, look: Look, *, spaced: bool) -> list[Line]:
    def joined(parts: list[str], ink: str, bold: bool) -> Line:
        runs = (parts[:count] for count in range(len(parts), 0, -1))
        return first_fit(width, *([Span(" · ".join(run), ink, bold=bold)] for run in runs))

    main = [part.upper().replace("17S", "17s") for part in rules.main_rules(view.rules)]
    small = [
        *([rules.limits(view.rules)] if view.rules.betting else []),
        *rules.small_print(view.rules),
    ]
    if spaced and len(main) > 1:
        main, small = [" ".join(main[0])], [main[1].capitalize(), *small]
    elif len(" · ".join(main)) > width:
        main, small = main[:1], [main[-1].capitalize(), *small]
    return [joined(main, look.print, True), joined(small, look.small_print, False)]


def _plate(view: TableView, width: int, look: Look) -> list[Line]:
    """The result. Among several humans it is each one's, where there is room for that."""
    if not any(seat.outcome for seat in view.seats):
        return []
    seat = view.humans[0]
    alone = len(view.humans) == 1 and seat.outcome
    ink, paper = (look.inks[name] for name in _PLATES[alone or "tie"])
    if not alone:
        texts = [outcome.each_result(view), outcome.dealer_result(view)]
        return [first_fit(width, *([Span(f"  {text}  ", ink, paper, True)] for text in texts))]
    amount = f"  {money(seat.net, signed=True)}" if seat.net else ""
    head = Span(f"  {outcome.HEADLINES[alone]}{amount}  ", ink, paper, bold=True)
    reason = outcome.reason(view, seat)
    return [first_fit(width, [head, Span(f"{reason}  ", ink, paper)], [head])]


def _coming(scene: Scene, width: int, look: Look) -> list[Line]:
    if not scene.secrets:
        return []
    cards = [card_span(card, look) for card in scene.secrets.coming[: (width - 6) // 4]]
    return [[Span("Next: ", look.print), *(span for card in cards for span in (card, Span(" ")))]]


def _ordered(scene: Scene, plate: list[Line], width: int, look: Look) -> list[list[Line]]:
    """What there is to tell, the most pressing first."""
    view, inks = scene.view, look.inks

    def asking(text: str) -> list[Line]:
        return [
            [Span(f" {row} ", inks["black"], inks["gold"], True)] for row in wrap(text, width - 2)
        ]

    def telling(text: str) -> list[Line]:
        return [[Span(row, inks["ivory"], bold=True)] for row in wrap(text, width)]

    messages = [plate]
    if view.phase == "insurance":
        who = f"{clip(view.seat.name, 16)}: " if len(view.seats) > 1 else ""
        messages.append(asking(who + insurance_question(view)))
    elif view.turn and view.dealer.peeked and view.seats[scene.seat].insured:
        messages.append(telling("No dealer blackjack: insurance is lost."))
    if view.phase == "over":
        messages.append(telling(f"GAME OVER. {outcome.ending(view)}"))
    if view.dealer.layers_sold:
        messages.append(telling(costume.trade(view, costume.traded(view))))
    if scene.bets and view.phase == "betting" and view.rules.betting and not scene.busy:
        if len(view.humans) > 1 and not view.seats[scene.seat].bot:
            messages.append(asking(f"{clip(view.seats[scene.seat].name, 24)}, place your bet"))
        elif view.rules.layers and not view.round:
            messages.append(telling(costume.goal(view.rules)))
    return messages
