"""Picks the mode for a game's rules. Each mode is downloaded only with a game that needs it."""

from war.options.checked import Rules
from war.play.table.mode import Mode
from war.play.table.sitting import Sitting


def make_mode(sitting: Sitting) -> Mode:
    rules = sitting.rules
    if rules.learn:
        from war.play.modes.learn import Learn

        return Learn(sitting)
    if rules.speed:
        from war.play.modes.speed_war import SpeedWar

        return SpeedWar(sitting)
    if people_turn_own_cards(rules):
        from war.play.modes.two_people import TwoPeople

        return TwoPeople(sitting)
    return Mode(sitting.scene)


def people_turn_own_cards(rules: Rules) -> bool:
    return rules.humans == 2 and not rules.learn and not rules.speed
