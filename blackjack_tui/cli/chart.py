"""The command that prints a table's chart."""

from collections.abc import Sequence

import click

from blackjack_tui.cli.console import print_json, styled
from blackjack_tui.cli.options import chosen_table, json_option, table_options
from blackjack_tui.reports.chart import Block, chart_json, chart_sheets
from blackjack_tui.words.chart_marks import FREE, printed_legend
from blackjack_tui.words.rules import summary

_COLOURS = {"S": "yellow", "D": "green", "P": "cyan", "R": "magenta"}


@click.command()
@table_options
@json_option
def chart(table: str | None, rules: Sequence[str], as_json: bool) -> None:
    """Basic strategy, computed for the table's rules."""
    chosen = chosen_table(table, rules).rules
    if as_json:
        print_json(chart_json(chosen))
        return
    print(f"{summary(chosen)}.")
    for title, blocks in chart_sheets(chosen):
        if title:
            print(styled(f"\n== {title} ==", bold=True))
        for block in blocks:
            _print_block(block)
    print("", *printed_legend(chosen), sep="\n")


def _print_block(block: Block) -> None:
    (name, *headings), *rows = block
    name = "Pairs" if name == "Pair" else name
    widths = [max(3, *map(len, column)) + 1 for column in zip(*block, strict=True)][1:]
    side = max(5, *(len(row[0]) for row in rows))
    heads = "".join(map(str.ljust, headings, widths))
    print(styled(f"\n{name:<{side}}  {heads}".rstrip(), bold=True))
    for heading, *cells in rows:
        padded = map(str.ljust, cells, widths)
        line = "".join(styled(cell, _COLOURS.get(cell.removeprefix(FREE)[0])) for cell in padded)
        print(f"{heading:>{side}}  {line}".rstrip())
