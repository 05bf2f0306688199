"""The middle of the felt: the printed rules, the question of insurance, or the round's result."""

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import small_card
from blackjack_tui.ui.felt.observer import FeltPanel
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit, width_of, wrap
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.words import costume, outcome, rules
from blackjack_tui.words.moves import insurance_question

_PLATES: dict[str, tuple[Colour, Colour]] = {
    "win": ("black", "gold"),
    "lose": ("white", "red"),
    "tie": ("black", "card"),
}


class Banner(FeltPanel):
    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, width, height = scene.view, canvas.width - 2, canvas.height
        plate = _plate(view, width)
        messages = [plate, *_news(scene, width)]
        if scene.secrets:
            cards = [small_card(card, self.card_style) for card in scene.secrets.coming]
            coming = [span for card in cards[: (width - 6) // 4] for span in (card, Span(" "))]
            messages.insert(0, [[Span("Next: ", "text-accent"), *coming]])
        elif view.phase == "over" and len(plate) + len(messages[1]) > height:
            del messages[0]
        news: list[Line] = []
        for message in messages:
            # Whole or not at all, unless nothing would show.
            if not news or len(news) + len(message) <= height:
                news += message
        printed = _printed(view, width)
        if len(news) == 1 == len(plate) and height >= 4:
            y = (height - 4) // 2 + 1
            paper, size = plate[0][0].paper or "surface", width_of(plate[0])
            canvas.centre(y - 1, [Span("▄" * size, paper)])
            canvas.centre(y, plate[0])
            canvas.centre(y + 1, [Span("▀" * size, paper)])
            canvas.centre(y + 2, printed[0])
            return
        lines = [*news, *printed[: max(0, 2 - len(news))]][:height]
        for y, line in enumerate(lines, (height - len(lines) + 1) // 2):
            canvas.centre(y, line)


def _printed(view: TableView, width: int) -> list[Line]:
    def joined(parts: list[str]) -> Line:
        runs = (parts[:count] for count in range(len(parts), 0, -1))
        return first_fit(width, *([Span(" · ".join(run), "faint")] for run in runs))

    main = [part.upper().replace("17S", "17s") for part in rules.main_rules(view.rules)]
    if len(" · ".join(main)) > width:
        return [joined([part]) for part in main]
    limits = [rules.limits(view.rules)] if view.rules.betting else []
    return [joined(main), joined([*limits, *rules.small_print(view.rules)])]


def _plate(view: TableView, width: int) -> list[Line]:
    """The result. Among several humans it is the dealer's; their own show at their seats."""
    played = [seat for seat in view.seats if seat.outcome]
    humans = [seat for seat in view.seats if not seat.bot]
    if not played:
        return []
    if len(humans) > 1 or not humans[0].outcome:
        return [[Span(f"  {outcome.dealer_result(view)}  ", *_PLATES["tie"], bold=True)]]
    seat, colours = humans[0], _PLATES[humans[0].outcome]
    amount = f"  {money(seat.net, signed=True)}" if view.rules.betting else ""
    head = Span(f"  {outcome.HEADLINES[humans[0].outcome]}{amount}  ", *colours, bold=True)
    reason = outcome.reason(view, seat)
    line = [head, Span(f"{reason}  ", *colours)]
    return [line] if width_of(line) <= width else [[head], [Span(clip(reason, width))]]


def _news(scene: Scene, width: int) -> list[list[Line]]:
    view = scene.view
    texts: list[tuple[str, Colour]] = []
    if view.phase == "insurance":
        who = f"{clip(view.seat.name, 16)}: " if len(view.seats) > 1 else ""
        texts.append((who + insurance_question(view), "text-accent"))
    elif view.turn and view.dealer.peeked and view.seats[scene.seat].insured:
        texts.append(("No dealer blackjack: insurance is lost.", "foreground"))
    if view.phase == "over":
        texts.append((f"GAME OVER. {outcome.ending(view)}", "text-accent"))
    if view.dealer.layers_sold:
        texts += [
            (costume.trade(view, costume.traded(view)), "foreground"),
            (costume.banter(view), "text-accent"),
        ]
    return [
        [[Span(row, ink, bold=ink == "text-accent")] for row in wrap(text, width)]
        for text, ink in texts
    ]
