import pytest
from click.testing import CliRunner

from war.cli.main import main


@pytest.fixture
def war():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
