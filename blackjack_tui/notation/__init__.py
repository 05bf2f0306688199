"""Cards, hands, money, bets and commands, read from text as people type them."""
