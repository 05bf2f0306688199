"""Wrote this folder, as `python -m tests.data.format-1.corpus.write`, with release 1.0.0."""

import gzip
import json
import shutil
import tempfile
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec import structs

from blackjack_tui import Game
from blackjack_tui import game as games
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.rules import CHOICES, KINDS
from blackjack_tui.log.replay import Replay
from tests.helpers import answers, blackjack, random_command, random_rules

HERE = Path(__file__).parent
NAMES = ["Zoë", "李雷", "Al[/]", "D", "E", "F", "G"]
SMALL = {"decks": range(9), "max_hands": range(1, 5), "layers": range(6)}
PAIRS = "2 3 4 5 6 7 8 9 2 3 4 5 6 7 8 9"


def wander(game, random, moves):
    timeline = game.log.timeline
    for _ in range(moves):
        chance, view = random.random(), game.view
        if timeline.can_undo and chance < 0.08:
            game.undo()
        elif timeline.can_redo and chance < 0.5:
            game.redo()
        elif view.phase == "over":
            return
        elif view.turn and chance > 0.95:
            game.hint()
        else:
            command = random_command(view, random)
            if len(command.bets) > 1 and command.bets[1] and chance > 0.7:
                command = Command(Move.DEAL, (0, *command.bets[1:]))
            game.play(command)


def branch_of(game, name, state, random):
    with patch.object(games, "fresh_seed", lambda: random.getrandbits(53)):
        source = game.log
        with games.branch(source.timeline.header, source.path, state, HERE / name) as branch:
            wander(branch, random, 10)


def resting(game):
    return [after for _, _, after in game.log.timeline.steps() if after.phase != "over"]


def random_games(random):
    missing = {(key, value) for key, values in (CHOICES | SMALL).items() for value in values}
    missing |= {(key, v) for key, kind in KINDS.items() if kind is bool for v in (False, True)}
    for number in count(1):
        if not missing and number > 20:
            return
        humans, bots = random.choice(((1, 0), (1, 0), (1, 0), (1, 2), (2, 0), (3, 4)))
        drawn = [structs.asdict(random_rules(random, humans + bots)) for _ in range(20)]
        for rules in drawn:
            rules["decks"] = random.choice((rules["decks"], random.randrange(9)))
            rules["layers"] = rules["layers"] and random.randint(1, 5)
        rules = max(drawn, key=lambda rules: len(missing & set(rules.items())))
        missing -= set(rules.items())
        with Game.new(
            rules=rules,
            players=NAMES[:humans],
            bots=bots,
            seed=random.getrandbits(53),
            log=HERE / f"random-{number:02}.jsonl",
        ) as game:
            wander(game, random, 18 + 8 * humans)
            if number % 5 == 0:
                game.log.rename(f"Café n° {number}")
            if number % 3 == 0:
                state = random.choice(resting(game))
                branch_of(game, f"branch-{number:02}.jsonl", state, random)


def dry_shoes(random):
    rules = {"decks": 1, "penetration": 0.9}
    log = HERE / "dry.jsonl"
    with Game.new(rules=rules, players=NAMES, cards=PAIRS, seed=1, log=log) as game:
        while (view := game.view).round < 6:
            game.play(next(m for m in (Move.SPLIT, Move.HIT, *view.legal) if m in view.legal))
        dry = [state for state in resting(game) if state.ran_dry]
        chosen = {(len(state.order) == 155, state.in_round): state for state in dry}
        for number, state in enumerate(chosen.values(), 1):
            branch_of(game, f"branch-dry-{number}.jsonl", state, random)


def arranged(random):
    scripts = {
        "tens": ("vegas", {}, "K 6 Q T J 9 8 5 5", "deal 15,split,split,stand,stand,stand"),
        "aces": (
            "vegas",
            {"resplit_aces": True, "hit_split_aces": True},
            "A 6 A T A 9 5 5 2 2",
            "deal 7,split,split,stand,double,hit",
        ),
        "insured": (
            "vegas",
            {},
            "T A 9 K A A K 5 9 A 7 5",
            "deal 15,insure,deal 5,insure,deal 7,decline,surrender,deal",
        ),
        "strip-won": (
            "strip",
            {},
            "TS 9S TH 9H JS 8S JH 9D KS 7S KH QS",
            "deal 200,stand,deal 400,stand,deal 400,stand",
        ),
        "strip-lost": ("strip", {}, "T 9 T 9 J 8 J 9 K", "deal 200,stand,deal 400,hit"),
    }
    for pays in CHOICES["blackjack_pays"]:
        name = f"natural-{pays.replace(':', '-')}"
        scripts[name] = ("single-deck", {"blackjack_pays": pays}, "A 9 K 9", "deal 7")
    for name, (table, rules, cards, moves) in scripts.items():
        with Game.new(table, rules=rules, cards=cards, seed=5, log=HERE / f"{name}.jsonl") as game:
            for move in moves.split(","):
                game.play(move)
            if name == "insured":
                replay = Replay(game.log.timeline)
                state = replay.resting_state(replay.round_start(1))
                branch_of(game, "branch-insurance.jsonl", state, random)
                branch_of(game, "branch-opening.jsonl", replay.resting_state(0), random)


def answers_for(path, random):
    with tempfile.TemporaryDirectory() as folder, Game.open(shutil.copy(path, folder)) as game:
        played_on = []
        for _ in range(12):
            if game.view.phase == "over":
                break
            command = random_command(game.view, random)
            line = " ".join([command.move, *(str(bet // 100) for bet in command.bets)])
            played_on.append([line, state_json(game.play(line))])
    assert blackjack("verify", path).returncode == 0
    return {
        "replay": answers(blackjack("replay", "--json", path)),
        "review": answers(blackjack("review", "--json", path))[0],
        "played_on": played_on,
    }


if __name__ == "__main__":
    random = Random(1)
    for write in (random_games, dry_shoes, arranged):
        write(random)
    for lock in HERE.glob(".*.lock"):
        lock.unlink()
    found = {path.stem: answers_for(path, random) for path in sorted(HERE.glob("*.jsonl"))}
    (HERE / "answers.json.gz").write_bytes(gzip.compress(json.dumps(found).encode(), mtime=0))
