"""Puts a page into other words: a translation, or the phrases of the site's owner."""

from war.site.extraction import Words, python_messages
from war.site.page import Page, json_script
from war.site.page_text import labels, sentences


def reword_page(page: Page, words: Words, plurals: str = "") -> None:
    """Changes the text in the page's HTML, and embeds the words that its Python needs.

    `plurals` has a digit for each count from 0 to 199: the plural form that the count takes.
    English needs none.
    """
    if not words:
        return
    # Inner elements go first, because rewording an element replaces the nodes inside it.
    for sentence in reversed(list(sentences(page))):
        if sentence.text in words:
            sentence.replace_text(str(words[sentence.text]))
    for element, attribute in labels(page):
        element.attrs[attribute] = reword_text(element.attrs[attribute] or "", words)
    _embed_catalogue(page, words, plurals)


def reword_text(text: str, words: Words) -> str:
    return str(words.get(text, text))


def _embed_catalogue(page: Page, words: Words, plurals: str) -> None:
    messages = {}
    for message in python_messages():
        if message.id in words:
            messages[message.id] = words[message.id]
    catalogue: dict[str, object] = {"messages": messages}
    if plurals:
        catalogue["plurals"] = plurals
    page.insert_before("#python", json_script(catalogue, 'type="application/json" id="catalogue"'))
