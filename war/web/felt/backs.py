"""Keeps the card back opaque, whatever the site's owner has chosen for it."""

from war.web.browser.dom import find, untyped_window, window


def keep_backs_opaque() -> None:
    """Put a colour under a card back that is only a picture, which may be late or missing."""
    table = find("#war")
    back = window.getComputedStyle(table).getPropertyValue("--card-back")
    has_picture = "url(" in back.lower()
    # A background can have only one colour, so adding red is valid only if it has none yet.
    needs_colour = has_picture and untyped_window.CSS.supports("background", f"{back} red")
    table.toggleAttribute("data-bare-back", needs_colour)
