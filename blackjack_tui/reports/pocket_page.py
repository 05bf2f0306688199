"""The pocket card as one page, for a phone's screen or to be printed and folded into a wallet."""

from html import escape

from blackjack_tui.modes.tour.pocket_card import HOW_TO_READ, NO_INSURANCE, PocketCard, Step
from blackjack_tui.reports.card import html_page

# In print it is as wide as a bank card, and folds in three to the height of one.
_STYLE = """
body { font: 16px/1.3 sans-serif; max-width: 24em; margin: auto; padding: 0.6em;
  color: #1c1e2b; background: #fdf9ee; print-color-adjust: exact }
h1 { font-size: 1.3em; margin: 0; color: #951a30 } p { margin: 0.3em 0 }
table { width: 100%; border-collapse: collapse; margin: 0.4em 0; table-layout: fixed }
th, td { padding: 0.05em 0.4em; text-align: left } th { color: #fdf9ee; background: #1c1e2b }
th + th { font-weight: normal } tr:nth-child(odd) td { background: #efe8d4 }
@media print { body { font-size: 8pt; width: 80mm; max-width: none; border: 1px dashed } }
"""
_CAUTION = "Casinos are for adults, and win in the end. Bring only what you can afford to lose."


def pocket_page(card: PocketCard) -> str:
    against = "On the right is the card that the dealer must show."
    soft = "A hand is soft while an ace in it counts 11. If you may not double, go on to step 3."
    return html_page(
        "Blackjack pocket card",
        _STYLE,
        [
            f"<p>{escape(card.table_told)}.</p>",
            f"<p><b>{HOW_TO_READ}</b> {escape(against)}</p>",
            *(_table(number, step) for number, step in enumerate(card.steps, 1)),
            *(
                f"<p>{escape(line)}</p>"
                for line in (NO_INSURANCE, soft, *card.evening.told, _CAUTION)
            ),
        ],
    )


def _table(number: int, step: Step) -> str:
    heading = f"<tr><th>{number} {step.move.upper()}</th><th>{escape(step.signal)}</th></tr>"
    rows = (f"<tr><td>{escape(hands)}</td><td>{escape(ups)}</td></tr>" for hands, ups in step.lines)
    return "\n".join([f"<table>{heading}", *rows, "</table>"])
