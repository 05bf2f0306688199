"""A run in batches. Each has its own seed and a fresh shoe, so cores do not change the result."""

import hashlib
import os
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor

from blackjack_tui.simulation.on_engine import EngineDealer
from blackjack_tui.simulation.report import Report
from blackjack_tui.simulation.tally import Tally, empty_tally
from blackjack_tui.simulation.trial import Trial

SLOW_NOTICE = (
    "Running on the game's own engine, which is thousands of times slower. For the fast kernel "
    "install the sim extra: pip install '.[sim]' in the project's folder, "
    "or pipx inject blackjack-tui numba."
)


def has_kernel() -> bool:
    try:
        import numba  # noqa: F401
    except ImportError:
        return False
    return True


def default_rounds() -> int:
    return 20_000_000 if has_kernel() else 50_000


def _batch_seed(seed: int, batch: int) -> int:
    return int.from_bytes(hashlib.shake_256(f"{seed}/batch/{batch}".encode()).digest(8))


def simulate(trial: Trial, jobs: int | None = None) -> Generator[Report, None, None]:
    """The results so far, after each batch. Stop whenever you like."""
    if has_kernel():
        from blackjack_tui.simulation.on_kernel import KernelDealer

        dealer: KernelDealer | EngineDealer = KernelDealer(trial)
        jobs = jobs or os.cpu_count() or 1
    else:
        dealer, jobs = EngineDealer(trial), 1
    tally = empty_tally(trial)
    under_way: deque[Future[Tally]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        for batch, start in enumerate(range(0, trial.rounds, dealer.batch)):
            rounds = min(dealer.batch, trial.rounds - start)
            under_way.append(pool.submit(dealer.play, _batch_seed(trial.seed, batch), rounds))
            last = start + rounds == trial.rounds
            while len(under_way) > (0 if last else 2 * jobs):
                tally = tally.plus(under_way.popleft().result())
                yield Report(trial, tally)
    finally:
        pool.shutdown(cancel_futures=True)
