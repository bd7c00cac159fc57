"""Draws the card table, and animates the difference between one view of it and the next."""
