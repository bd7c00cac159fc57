"""Checks the phrases that an owner gives under [words], and matches them to the game's messages."""

from difflib import get_close_matches

from war.site.extraction import PLACEHOLDER, Message, Words, all_messages
from war.site.sources import SiteError


def match_phrases(phrases: Words, translated: Words) -> Words:
    """Returns an owner's phrases by message ID. The owner names each by any of its English forms.

    `translated` is the language's catalogue. It says how many plural forms a message has, and
    supplies those that the owner leaves alone.
    """
    if not phrases:
        return {}
    messages = all_messages()
    words: dict[str, str | list[str]] = {}
    for english, phrase in phrases.items():
        matches = [message for message in messages if english in message.forms]
        if not matches:
            raise SiteError(f'The game never says "{english}".{_suggestion(english, messages)}')
        for message in matches:
            # An earlier phrase may already have changed another form of the same message.
            current = words.get(message.id) or translated.get(message.id, list(message.forms))
            old_forms = [current] if isinstance(current, str) else current
            forms = _replace_forms(message, old_forms, english, phrase)
            for form in forms:
                check_placeholders(message, form)
            words[message.id] = forms if len(message.forms) > 1 else forms[0]
    return words


def check_placeholders(message: Message, text: str) -> None:
    """Raises SiteError unless `text` has the right placeholders to stand for `message`.

    It must have those that every English form has, and may have those that any has.
    """
    in_each_form = [set(PLACEHOLDER.findall(form)) for form in message.forms]
    required = set.intersection(*in_each_form)
    allowed = set.union(*in_each_form)
    found = set(PLACEHOLDER.findall(text))
    other_text = PLACEHOLDER.sub("", text)
    has_stray_brace = "{" in other_text or "}" in other_text
    if required <= found <= allowed and not has_stray_brace:
        return
    if allowed:
        listing = ", ".join(f"{{{name}}}" for name in sorted(allowed))
        advice = f"It must have {listing}, and no other braces"
    else:
        advice = "It can have no braces"
    raise SiteError(f'"{text}" has the wrong placeholders for "{message.forms[0]}". {advice}.')


def _replace_forms(
    message: Message, old_forms: list[str], english: str, phrase: str | list[str]
) -> list[str]:
    """Returns the plural forms with `phrase` in place of those that `english` names.

    A list replaces every form. Otherwise the English singular names the first form, and the
    English plural names all the others. In a language with a single form, either names it.
    """
    if not isinstance(phrase, str):
        if len(phrase) != len(old_forms):
            raise SiteError(f'"{english}" has {len(old_forms)} form(s), not {len(phrase)}.')
        return phrase
    if len(old_forms) == 1:
        return [phrase]
    forms = list(old_forms)
    if english == message.forms[0]:
        forms[0] = phrase
    if english == message.forms[-1]:
        for index in range(1, len(forms)):
            forms[index] = phrase
    return forms


def _suggestion(english: str, messages: list[Message]) -> str:
    """Returns a sentence that names the most similar message, or "" if none is close."""
    forms_by_lower_case = {}
    for message in messages:
        for form in message.forms:
            forms_by_lower_case[form.lower()] = form
    close = get_close_matches(english.lower(), forms_by_lower_case, n=1)
    if not close:
        return ""
    return f' Did you mean "{forms_by_lower_case[close[0]]}"?'
