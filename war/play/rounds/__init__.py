"""Lays each round on the table a step at a time, and keeps the time."""
