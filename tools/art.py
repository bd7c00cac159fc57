"""Cuts the icons, pictures, fonts and court cards that the page uses out of their npm packages.

static/pictures.toml says which icons, pictures and characters are wanted.
"""

import io
import json
import tomllib
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import Image
from resvg_py import svg_to_bytes

from tools.licences import CARDS, EMOJI, FONT, ICONS

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def write_art(modules: Path, static: Path) -> None:
    """Writes icons.css, which the first paint needs, and the art folder, which is loaded later."""
    wanted = tomllib.loads((static / "pictures.toml").read_text("utf-8"))
    icon_rules = []
    for name, name_in_package in wanted["icons"].items():
        url = _data_url(_read_icon(modules, name_in_package))
        icon_rules.append(f'[data-icon="{name}"]{{--icon:{url}}}')
    (static / "vendor/icons.css").write_bytes("\n".join(icon_rules).encode())

    target = static / "vendor/art"
    target.mkdir(exist_ok=True)
    rules = []
    for alphabet, unicode_range in wanted["type"].items():
        _write_font(modules, target, alphabet, unicode_range)
        rules.append(
            "@font-face{font-family:Rubik;font-weight:400 700;font-display:swap;"
            f"src:url({alphabet}.woff2);unicode-range:{unicode_range}}}"
        )
    emoji = json.loads((modules / EMOJI / "icons.json").read_text("utf-8"))["icons"]
    for name, name_in_package in wanted["art"].items():
        body = emoji[name_in_package]["body"]
        svg = f'<svg xmlns="{_SVG_NAMESPACE}" viewBox="0 0 32 32">{body}</svg>'
        rules.append(f'[data-art="{name}"]{{background-image:{_data_url(svg)}}}')
    (target / "art.css").write_bytes("\n".join(rules).encode())


def write_court_cards(modules: Path, target: Path) -> None:
    """Writes the top half of the picture on each jack, queen and king.

    The pictures become bitmaps, which a phone paints far sooner than SVG. The game turns a copy
    round for the lower half, and draws its own, bolder index.
    """
    target.mkdir()
    for rank in "JQK":
        for suit in "SHDC":
            svg = _top_half_of_picture(modules / CARDS / f"src/images/2color/{rank}{suit}.svg")
            png = svg_to_bytes(svg_string=svg, width=332, background="#fff", skip_system_fonts=True)
            picture = Image.open(io.BytesIO(bytes(png))).convert("RGB")
            picture.save(target / f"{rank}{suit}.webp", quality=70)


def _top_half_of_picture(card: Path) -> str:
    drawing = ElementTree.parse(card).getroot()
    drawing.attrib = {"viewBox": "-83 -131 166 136"}
    # The card's own index, and a large suit beside it, would lie half under the game's index.
    has_index = False
    for group in list(drawing.iter()):
        for symbol in group.findall("{*}use"):
            if float(symbol.get("x", 0)) < -85:
                group.remove(symbol)
                has_index = True
    if not has_index:
        raise SystemExit(f"{card} has no corner index: it is not drawn as expected.")
    return ElementTree.tostring(drawing, "unicode")


def _read_icon(modules: Path, name: str) -> str:
    """Returns an icon's SVG, without the attributes and spaces that a stylesheet does not need."""
    ElementTree.register_namespace("", _SVG_NAMESPACE)
    icon = ElementTree.parse(modules / ICONS / f"icons/{name}.svg").getroot()
    for attribute in ("class", "width", "height"):
        del icon.attrib[attribute]
    return ElementTree.canonicalize(ElementTree.tostring(icon, "unicode"), strip_text=True)


def _data_url(svg: str) -> str:
    escaped = quote(svg.replace('"', "'"), safe=" '=:/,.<>")
    return f'url("data:image/svg+xml,{escaped}")'


def _write_font(modules: Path, target: Path, alphabet: str, unicode_range: str) -> None:
    """Writes one alphabet of the font, with only the characters and weights that the game uses."""
    source = modules / FONT / f"files/rubik-{alphabet}-wght-normal.woff2"
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"]))
    subsetter.populate(unicodes=subset.parse_unicodes(unicode_range))
    subsetter.subset(font)
    instantiateVariableFont(font, {"wght": (400, 700)}).save(target / f"{alphabet}.woff2")
