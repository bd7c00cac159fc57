"""Plants mutmut's faults one at a time, and says how many the quick tests catch: `make mutants`.

`mutmut run` wraps every function, which makes the engine many times slower and cannot load on
MicroPython. So each mutant is written into a plain copy of the project instead.
"""

import difflib
import multiprocessing
import os
import random
import shutil
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import cache_from_source
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import hypothesis
import pytest
from libcst import FunctionDef
from mutmut.mutation.file_mutation import create_mutations

ROOT = Path(__file__).parent.parent
# This maps each folder of war/ that can be mutated to the folder of tests/ that covers it.
TESTS_OF = {"engine": "engine", "scoring": "engine", "options": "engine", "play": "play"}
HUNG_AFTER = 8  # seconds of processor time in one test
# Forking lets each run start with pytest already imported. The game is not, so a run gets its own.
FORK = multiprocessing.get_context("fork")


class Mutant(NamedTuple):
    path: Path  # relative to the project
    source: str  # the whole file, with one fault in it


class FailFastPlugin:
    """Makes pytest run plain tests before Hypothesis's searches, and kills a run that hangs."""

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        items.sort(key=lambda item: hypothesis.is_hypothesis_test(item.obj))

    def pytest_runtest_setup(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, HUNG_AFTER)


def sample_mutants(folders: list[str], size: int, seed: int) -> list[Mutant]:
    """Picks up to `size` mutants at random from these folders of war/."""
    paths = []
    for folder in folders:
        paths += (ROOT / "war" / folder).rglob("*.py")

    modules = {}
    candidates = []
    for path in sorted(paths):
        module, mutations, *_ = create_mutations(str(path), path.read_text("utf-8"))
        modules[path] = module
        for mutation in mutations:
            # Code outside any function is left alone, as it is by `mutmut run`.
            if isinstance(mutation.contained_by_top_level_function, FunctionDef):
                candidates.append((path, mutation))

    chosen = random.Random(seed).sample(range(len(candidates)), min(size, len(candidates)))
    print(f"Trying {len(chosen)} of {len(candidates)} mutants.", flush=True)
    mutants = []
    for index in sorted(chosen):
        path, mutation = candidates[index]
        mutated = modules[path].deep_replace(mutation.original_node, mutation.mutated_node)
        mutants.append(Mutant(path.relative_to(ROOT), mutated.code))
    return mutants


def passes_tests(project: Path, test_folder: str, quietly: bool = True) -> bool:
    """Runs the quick tests of one folder in a child process, and says whether they pass."""

    def run() -> None:
        os.chdir(project)
        sys.path.insert(0, str(project))
        if quietly:
            devnull = os.open(os.devnull, os.O_WRONLY)
            os.dup2(devnull, sys.stdout.fileno())
            os.dup2(devnull, sys.stderr.fileno())
        hypothesis.settings.register_profile("unshrunk", phases=["explicit", "generate"])
        hypothesis.settings.load_profile("unshrunk")
        arguments = [f"tests/{test_folder}", "-xq", "-m", "not slow", "--assert=plain"]
        arguments.append("--tb=no" if quietly else "--tb=short")
        sys.exit(pytest.main(arguments, plugins=[FailFastPlugin()]))

    process = FORK.Process(target=run)
    process.start()
    process.join()
    return process.exitcode == 0


def survives(clean: Path, mutant: Mutant) -> bool:
    """Says whether the tests still pass in a copy of the `clean` project that has the fault."""
    with TemporaryDirectory() as temporary:
        project = shutil.copytree(clean, Path(temporary, "project"), symlinks=True)
        file = project / mutant.path
        file.write_text(mutant.source, "utf-8")
        Path(cache_from_source(file)).unlink(missing_ok=True)
        folder = mutant.path.parts[1]
        return passes_tests(project, TESTS_OF[folder])


def copy_project(target: Path) -> None:
    for name in ("war", "tests"):
        shutil.copytree(ROOT / name, target / name)
    for name in ("static", "locales", "tools", "index.html", "pyproject.toml"):
        (target / name).symlink_to(ROOT / name)


def print_survivor(clean: Path, mutant: Mutant) -> None:
    before = (clean / mutant.path).read_text("utf-8").splitlines()
    diff = list(difflib.unified_diff(before, mutant.source.splitlines(), n=0, lineterm=""))
    # A diff's first two lines only name its files.
    print(f"\nSurvived in {mutant.path}", *diff[2:], sep="\n", flush=True)


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Choice(list(TESTS_OF)))
@click.option("--sample", default=200, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--workers", type=click.IntRange(1), help="Processes.  [default: every core]")
def main(folders: tuple[str, ...], sample: int, seed: int, workers: int | None) -> None:
    names = sorted(set(folders or TESTS_OF))
    with TemporaryDirectory() as temporary:
        clean = Path(temporary)
        copy_project(clean)
        mutants = sample_mutants(names, sample, seed)
        for test_folder in {TESTS_OF[name] for name in names}:
            if not passes_tests(clean, test_folder, quietly=False):
                raise click.ClickException("The tests fail with no fault planted.")
        caught = len(mutants)
        with ProcessPoolExecutor(workers, FORK) as pool:
            verdicts = pool.map(partial(survives, clean), mutants)
            for mutant, survived in zip(mutants, verdicts, strict=True):
                if survived:
                    caught -= 1
                    print_survivor(clean, mutant)
    print(f"\nCaught {caught} of {len(mutants)} ({caught / len(mutants):.1%}).")


if __name__ == "__main__":
    main()
