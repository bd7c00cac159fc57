"""Finds what the oldest supported browsers lack, by MDN's browser compatibility data."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import tinycss2

from war.site.sources import ROOT

OLDEST = {"safari": "16.2", "safari_ios": "16.2", "chrome": "111", "firefox": "115"}

# A node of MDN's data. Its "__compat" key says which browsers have the feature, and its other keys
# are the features within it.
Feature = dict[str, Any]

# These are the interfaces of the global objects, by the names that JavaScript and Python give them.
_INTERFACE_OF = {
    "document": "Document",
    "navigator": "Navigator",
    "globalThis": "Window",
    "js": "Window",
    "untyped": "Window",
    "untyped_window": "Window",
    "window": "Window",
}
_COMMON_TYPES = ("Array", "Element", "Map", "Object", "Promise", "Set", "String")


def browser_sources(root: Path) -> list[Path]:
    """Lists the project's own code that can call the browser: war/web, and what is in static."""
    paths = list((root / "war/web").rglob("*.py"))
    for path in (root / "static").rglob("*"):
        if path.suffix in (".js", ".py") and not path.is_relative_to(root / "static/vendor"):
            paths.append(path)
    return sorted(paths)


def unsupported_script(script: str) -> set[str]:
    """Names the APIs that are too new in a JavaScript or Python source. It goes by names alone."""
    return {*_in_named_owners(script), *_in_members(script), *_in_globals(script)}


def unsupported_css(css: str) -> set[str]:
    """Names the features that are too new in a stylesheet.

    It passes what has a fallback: a declaration that follows another of the same property, and
    anything within @supports.
    """
    return set(_in_rules(tinycss2.parse_stylesheet(css), is_nested=False))


# ---- Scripts


def _in_named_owners(script: str) -> Iterator[str]:
    """Checks each `owner.member` whose owner is a class or a global object, as `URL.canParse`."""
    for owner, member in re.findall(r"\b(\w+)(?=\.(\w+))", script):
        if _INTERFACE_OF.get(owner) == "Window":
            feature = _global(member)
        elif owner in _INTERFACE_OF:
            feature = _interfaces()[_INTERFACE_OF[owner]].get(member)
        elif owner in _builtins():
            feature = _builtins()[owner].get(member)
        else:
            feature = _interfaces().get(owner, {}).get(f"{member}_static")
        if _is_too_new(feature):
            yield f"{owner}.{member}"


def _in_members(script: str) -> Iterator[str]:
    """Checks each `.member`, whatever its owner. It is too new if it is so on every type."""
    for member, bracket in set(re.findall(r"\.(\w+)(\(?)", script)):
        owners = _owners_by_member().get(member, {})
        if not _is_camel_case(member):
            # A plain word is probably the script's own, unless it is a common type's method.
            is_common_method = bracket and any(name in owners for name in _COMMON_TYPES)
            if not is_common_method:
                continue
            owners = {name: owners[name] for name in _COMMON_TYPES if name in owners}
        if _are_all_too_new(list(owners.values())):
            yield f".{member}()" if bracket else f".{member}"


def _in_globals(script: str) -> Iterator[str]:
    """Checks global functions and classes. Python writes `new Class()` as `Class.new()`."""
    for function in re.findall(r"(?<![.\w])(\w+)\(", script):
        if _is_camel_case(function) and _is_too_new(_global(function)):
            yield f"{function}()"
    classes = re.findall(r"\bnew (\w+)\(", script) + re.findall(r"\b(\w+)\.new\(", script)
    for name in classes:
        if _is_too_new(_global(name)):
            yield f"new {name}"


def _global(name: str) -> Feature | None:
    """Returns the feature of a global. MDN lists those that workers have too at its top level."""
    return _interfaces()["Window"].get(name) or _interfaces().get(name) or _builtins().get(name)


def _is_camel_case(name: str) -> bool:
    return re.fullmatch(r"[a-z]+[A-Z]\w*", name) is not None


# ---- Stylesheets


def _in_rules(rules: list[Any], is_nested: bool) -> Iterator[str]:
    declared: set[str] = set()
    for rule in rules:
        if rule.type == "declaration":
            name = rule.lower_name
            has_fallback = name in declared or f"-webkit-{name}" in declared
            if not has_fallback:
                yield from _in_declaration(name, rule.value)
            declared.add(name)
        elif rule.type == "qualified-rule":
            if is_nested:
                yield "nesting"
            yield from _in_style_rule(rule)
        elif rule.type == "at-rule" and rule.lower_at_keyword != "supports":
            if is_nested:
                yield "nesting"
            yield from _in_at_rule(rule, is_nested)


def _in_style_rule(rule: Any) -> Iterator[str]:
    selector = tinycss2.serialize(rule.prelude)
    for pseudo_class in re.findall(r":([a-z-]+)", selector):
        if _is_too_new(_css()["selectors"].get(pseudo_class)):
            yield f":{pseudo_class}"
    yield from _in_rules(tinycss2.parse_blocks_contents(rule.content), is_nested=True)


def _in_at_rule(rule: Any, is_nested: bool) -> Iterator[str]:
    name = rule.lower_at_keyword
    feature = _css()["at-rules"].get(name, {})
    if _is_too_new(feature):
        yield f"@{name}"
        return
    condition = tinycss2.serialize(rule.prelude)
    for query in re.findall(r"\(([a-z-]+)", condition):
        if _is_too_new(feature.get(query)):
            yield f"@{name} {query}"
    if re.search("[<>]", condition) and _is_too_new(feature.get("range_syntax")):
        yield f"@{name} ranges"
    yield from _in_rules(tinycss2.parse_blocks_contents(rule.content or []), is_nested)


def _in_declaration(name: str, tokens: list[Any]) -> Iterator[str]:
    feature = _css()["properties"].get(name, {})
    if _is_too_new(feature):
        yield name
        return
    if name == "content" and "/" in tokens and _is_too_new(feature["alt_text"]):
        yield "content: alternative text"
    for token in tokens:
        if token.type == "ident" and _is_too_new(feature.get(token.lower_value)):
            yield f"{name}: {token.lower_value}"
    yield from _in_units_and_functions(tokens)


def _in_units_and_functions(tokens: list[Any]) -> Iterator[str]:
    for token in tokens:
        if token.type == "dimension" and _is_too_new(_css()["types"]["length"].get(token.unit)):
            yield token.unit
        elif token.type == "function":
            if _are_all_too_new(_css_types().get(token.lower_name, [])):
                yield f"{token.lower_name}()"
            if tinycss2.serialize(token.arguments[:1]) == "from":
                yield "relative colours"
            yield from _in_units_and_functions(token.arguments)


# ---- MDN's data


@cache
def _data() -> Feature:
    path = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
    return dict(json.loads(path.read_bytes()))


def _builtins() -> Feature:
    return _data()["javascript"]["builtins"]


def _interfaces() -> Feature:
    return _data()["api"]


def _css() -> Feature:
    return _data()["css"]


@cache
def _owners_by_member() -> dict[str, dict[str, Feature]]:
    """Maps the name of each method and property to its feature on every type that has it."""
    owners: dict[str, dict[str, Feature]] = defaultdict(dict)
    for owner, members in (_interfaces() | _builtins()).items():
        for member, feature in members.items():
            owners[member.removesuffix("_static")][owner] = feature
    return owners


@cache
def _css_types() -> dict[str, list[Feature]]:
    """Maps the name of each CSS function and unit to its features, at any depth in the data."""
    types: dict[str, list[Feature]] = defaultdict(list)
    unvisited = [_css()["types"]]
    while unvisited:
        for name, feature in unvisited.pop().items():
            if name != "__compat":
                types[name].append(feature)
                unvisited.append(feature)
    return types


def _are_all_too_new(features: list[Feature]) -> bool:
    return bool(features) and all(_is_too_new(feature) for feature in features)


def _is_too_new(feature: Feature | None) -> bool:
    """Says whether any of the oldest browsers lacks a feature. An unknown feature passes."""
    if not feature or "__compat" not in feature:
        return False
    support = feature["__compat"]["support"]
    return not all(_is_supported(support[browser], version) for browser, version in OLDEST.items())


def _is_supported(statements: dict[str, Any] | list[dict[str, Any]], version: str) -> bool:
    """Says whether `version` has a feature under its own name, without a flag or a prefix."""
    if not isinstance(statements, list):
        statements = [statements]
    for statement in statements:
        if statement.keys() & {"flags", "prefix", "alternative_name"}:
            continue
        added = _parse_version(statement["version_added"])
        removed = _parse_version(statement.get("version_removed"))
        if added <= _parse_version(version) < removed:
            return True
    return False


def _parse_version(version: object) -> tuple[int, ...]:
    """Reads "16.2" as (16, 2). Anything without a number, such as False, is later than all."""
    numbers = re.findall(r"\d+", str(version))
    if not numbers:
        return (9999,)
    return tuple(int(number) for number in numbers)
