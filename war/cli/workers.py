"""Runs jobs in worker processes that never outlive the command."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from threading import Thread

JOBS_QUEUED_PER_WORKER = 3


def map_unordered[Job, Result](
    work: Callable[[Job], Result], jobs: Iterator[Job], workers: int
) -> Iterator[Result]:
    """Yields the result of `work` for each job, in the order in which they finish.

    It reads only a few jobs ahead, and raises BrokenExecutor if a worker dies.
    """
    earlier_children = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            first_jobs = islice(jobs, JOBS_QUEUED_PER_WORKER * workers)
            running = {pool.submit(work, job) for job in first_jobs}
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for future in done:
                    yield future.result()
                for job in islice(jobs, len(done)):
                    running.add(pool.submit(work, job))
        except BaseException:
            # The workers are killed because the pool would wait for their jobs, perhaps minutes.
            for worker in set(multiprocessing.active_children()) - earlier_children:
                worker.kill()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
