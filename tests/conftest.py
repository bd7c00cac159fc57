"""Settings and fixtures for all the tests."""

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from war.cli.main import main

# Hypothesis tries the same examples in every run, so a failure can be repeated.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Marks every case of a `matrix` test as `slow`, except the first."""
    seen = set()
    for item in items:
        if item.get_closest_marker("matrix"):
            if item.function in seen:
                item.add_marker(pytest.mark.slow)
            seen.add(item.function)


@pytest.fixture
def war():
    """Gives a function that runs the `war` command in this process and checks its status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
