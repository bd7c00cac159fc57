"""The plain data that the page draws. `war.web` decides nothing beyond it."""
