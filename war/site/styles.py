"""Minifies the game's stylesheets, and rewrites light-dark() for browsers that lack it."""

from functools import lru_cache
from typing import Any

import rcssmin
import tinycss2

# `light-dark(A, B)` becomes `var(--if-light,A) var(--if-dark,B)`. One of these two switches is
# `initial`, so that its fallback is used, and the other is blank. They must not be minified,
# which would take out the blanks. boot.js uses the switches too, for an owner's theme.
_LIGHT = "--if-light:initial;--if-dark: "
_DARK = "--if-light: ;--if-dark:initial"
SWITCHES = (
    f":root{{{_LIGHT}}}:root[data-theme=dark]{{{_DARK}}}"
    f"@media(prefers-color-scheme:dark){{:root:not([data-theme=light]){{{_DARK}}}}}"
)


@lru_cache(maxsize=8)
def minify_and_polyfill(css: str) -> str:
    """Returns `css` minified, with each light-dark() rewritten to use SWITCHES."""
    tokens = tinycss2.parse_component_value_list(css, skip_comments=True)
    _replace_light_dark(tokens)
    return str(rcssmin.cssmin(tinycss2.serialize(tokens)))


def nested_tokens(token: Any) -> list[Any]:
    """Returns a function's arguments or a block's contents. Other tokens have none."""
    if token.type == "function":
        arguments: list[Any] = token.arguments
        return arguments
    return getattr(token, "content", [])


def _replace_light_dark(tokens: list[Any]) -> None:
    # The loop runs backwards because one token is replaced by several, which moves those after it.
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        _replace_light_dark(nested_tokens(token))
        if token.type == "function" and token.lower_name == "light-dark":
            comma = token.arguments.index(",")
            light = tinycss2.serialize(token.arguments[:comma])
            dark = tinycss2.serialize(token.arguments[comma + 1 :])
            replacement = f"var(--if-light,{light}) var(--if-dark,{dark})"
            tokens[index : index + 1] = tinycss2.parse_component_value_list(replacement)
