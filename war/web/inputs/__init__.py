"""Turns touches, clicks and keys into commands, and looks after the keyboard's focus."""
