import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.checkout import serving


@pytest.fixture(scope="module")
def address():
    with serving() as url:
        yield url


@pytest.mark.parametrize(
    ("ending", "kind"), [(".mjs", "text/javascript"), (".wasm", "application/wasm")]
)
def test_types(address, ending, kind):
    with urlopen(address) as page:
        path = re.search(rf'href="([^"]+\{ending})"', page.read().decode())[1]
    with urlopen(address + path) as response:
        assert response.headers.get_content_type() == kind


def test_only_the_site_is_served(address):
    with pytest.raises(HTTPError, match="404"):
        urlopen(address + "pyproject.toml")


def test_a_taken_port_is_explained(war, address):
    port = address.rstrip("/").rpartition(":")[2]
    assert f"Port {port} is already in use" in war("serve", "--port", port, status=1).stderr
