"""Worker processes that never outlive the command, and whose death it notices."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from threading import Thread


def map_unordered[Job, Result](
    work: Callable[[Job], Result], jobs: Iterator[Job], workers: int
) -> Iterator[Result]:
    """Takes only a few jobs ahead. Raises BrokenExecutor if a worker dies."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            running = {pool.submit(work, job) for job in islice(jobs, 3 * workers)}
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
                running |= {pool.submit(work, job) for job in islice(jobs, len(done))}
        except BaseException:
            # Or the pool would wait for the jobs in hand, which may take minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
