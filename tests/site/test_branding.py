from war.site.branding import owners_pictures
from war.site.settings import settings_for


def test_a_logo_does_not_displace_an_articles_picture_of_the_same_name(tmp_path):
    (tmp_path / "img").mkdir()
    (tmp_path / "img/logo.png").write_bytes(b"the logo")
    (tmp_path / "logo.png").write_bytes(b"the article's")
    (tmp_path / "about.html").write_text('<img src="logo.png">')
    (tmp_path / "site.toml").write_text('logo = "img/logo.png"\narticle = "about.html"')
    pictures = owners_pictures(settings_for(tmp_path, None, ""))
    assert sorted(pictures.values()) == [b"the article's", b"the logo"]
