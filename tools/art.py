"""Icons, pictures and type, cut from their npm packages into the stylesheets that the page uses."""

import json
import tomllib
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from tools.licences import EMOJI, ICONS, TYPE

_SVG = "http://www.w3.org/2000/svg"


def write_art(modules: Path, static: Path) -> None:
    wanted = tomllib.loads((static / "pictures.toml").read_text("utf-8"))
    target = static / "vendor/art"
    target.mkdir(exist_ok=True)
    icons = [
        f'[data-icon="{name}"]{{--icon:{_url(_icon(modules, theirs))}}}'
        for name, theirs in wanted["icons"].items()
    ]
    (static / "vendor/icons.css").write_bytes("\n".join(icons).encode())

    emoji = json.loads((modules / EMOJI / "icons.json").read_text("utf-8"))["icons"]
    rules = [_font_face(modules, target, *script) for script in wanted["type"].items()]
    for group, selector in (("art", '[data-art="{}"]'), ("moods", '[data-mood="{}"]::after')):
        for name, theirs in wanted[group].items():
            picture = f'<svg xmlns="{_SVG}" viewBox="0 0 32 32">{emoji[theirs]["body"]}</svg>'
            rules.append(f"{selector.format(name)}{{background-image:{_url(picture)}}}")
    (target / "art.css").write_bytes("\n".join(rules).encode())


def _icon(modules: Path, name: str) -> str:
    ElementTree.register_namespace("", _SVG)
    icon = ElementTree.parse(modules / ICONS / f"icons/{name}.svg").getroot()
    for needless in ("class", "width", "height"):
        del icon.attrib[needless]
    return ElementTree.canonicalize(ElementTree.tostring(icon, "unicode"), strip_text=True)


def _url(svg: str) -> str:
    return 'url("data:image/svg+xml,{}")'.format(quote(svg.replace('"', "'"), safe=" '=:/,.<>"))


def _font_face(modules: Path, target: Path, script: str, characters: str) -> str:
    font = TTFont(modules / TYPE / f"files/rubik-{script}-wght-normal.woff2", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"]))
    cutter.populate(unicodes=subset.parse_unicodes(characters))
    cutter.subset(font)
    instantiateVariableFont(font, {"wght": (400, 700)}).save(target / f"{script}.woff2")
    return (
        f"@font-face{{font-family:Rubik;font-weight:400 700;font-display:swap;"
        f"src:url({script}.woff2);unicode-range:{characters}}}"
    )
