"""A tile whose picture is misspelt stops the build."""

import pytest

from war.options.games import BY_KEY
from war.site.files import site_files
from war.site.sources import SiteError


def test_a_misspelt_picture_is_named(monkeypatch):
    monkeypatch.setattr(BY_KEY["quick"], "art", "blot")
    with pytest.raises(SiteError, match=r'"quick" has the picture "blot".*pictures\.toml'):
        site_files("micropython", release=False)
