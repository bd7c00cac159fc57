"""Puts the rules in force into words: a title, tags for what that leaves out, and the help."""

from war.messages import _, listing, ngettext, number
from war.options.applies import applies
from war.options.checked import Rules
from war.options.declared import RULES
from war.options.games import named_game
from war.scoring.topic import Topic
from war.text.options import label, value_name


def title(rules: Rules) -> str:
    game = named_game(rules)
    return _(game.title) if game else _("House Rules")


def heading(rules: Rules) -> str:
    return _("The rules at this table: {name}", name=title(rules))


def tags(rules: Rules) -> list[str]:
    """Return a few words for each rule that neither the title nor the round counter shows."""
    already_shown = ["rounds"]
    game = named_game(rules)
    if game:
        already_shown += list(game.named_for)
    values = dict(rules.query(RULES))
    names = [name for name in RULES if name not in already_shown and _is_unusual(name, rules)]
    return [_tag(name, rules) for name in names if applies(name, values)]


def _is_unusual(name: str, rules: Rules) -> bool:
    """Say whether a rule makes this game differ from what its player would take for granted."""
    if name == "numbers" and rules.math != "off" and not rules.learn:
        return True  # Even a maths game's usual deck is not Classic War's.
    if name == "cpu" and rules.humans == rules.players:
        return False  # No computer is playing.
    return rules.is_set(name)


def _tag(name: str, rules: Rules) -> str:
    if name == "players":
        return ngettext("{count} player", "{count} players", rules.players)
    if name == "down":
        return ngettext("{count} face down", "{count} face down", rules.down)
    if name == "deck":
        return ngettext("{count} card", "{count} cards", len(rules.scoring.deck))
    if name == "numbers":
        return _("{least} to {most}", least=rules.scoring.least, most=rules.scoring.most)
    if name == "table":
        tables = [number(table) for table in rules.table or ()]
        return _("Tables: {tables}", tables=listing(tables))
    if name == "questions":
        return ngettext("{count} question", "{count} questions", rules.questions or 0)
    if name == "minutes":
        return _("{minutes} min", minutes=rules.minutes)
    if name == "humans":
        return _("Two people")
    if name == "double":
        return _("2 cards up in a war")
    if name == "speed":
        return _("Slap to win a war")
    if name == "short":
        return _("Short pile loses")
    if name == "cpu":
        return _("Computer: {level}", level=value_name(rules.cpu))
    if getattr(rules, name) is True:
        return label(name)
    return value_name(rules.text(name), name)


def sentences(rules: Rules) -> list[str]:
    """Say how to play under exactly these rules, in the order of play."""
    lines = []
    for section in (_seats, _reveal, _lesson, _war, _short_pile, _pick_up, _goal):
        lines += section(rules)
    return lines


def _seats(rules: Rules) -> list[str]:
    lines = []
    if rules.humans == 2:
        lines.append(_("Player 1 and Player 2 share this device."))
    if rules.players > 2:
        lines.append(
            _("Only the seats that tie for the lead go to war, and a seat with no cards is out.")
        )
    if rules.speed:
        lines.append(_("Press Flip Card to start. After that the cards flip by themselves."))
    return lines


def _reveal(rules: Rules) -> list[str]:
    if isinstance(rules.scoring, Topic):
        return _maths_reveal(rules.scoring)
    lowest = rules.scoring.least
    lines = []
    if rules.is_set("deck"):
        lines.append(_("The deck has no card below {rank}.", rank=lowest))
    lines.append(_("Everyone flips a card, and the highest takes the cards."))
    if rules.upset:
        upset = _(
            "But when the highest card is an ace, a {rank} beats it. At any other time a {rank} is "
            "the lowest.",
            rank=lowest,
        )
        lines.append(upset)
    lines.append(_("Aces are high, and suits don’t matter."))
    if rules.jokers:
        lines.append(_("Two jokers rank above the aces and tie with each other."))
    return lines


def _maths_reveal(topic: Topic) -> list[str]:
    lines = [_("The cards go from {least} to {most}.", least=topic.least, most=topic.most)]
    if topic.has_negatives:
        lines.append(_("Red cards are negative."))
    lines.append(_(topic.rule))
    return lines + topic.remarks()


def _lesson(rules: Rules) -> list[str]:
    lines = []
    if rules.learn:
        lines.append(_("At each reveal, tap the winner, or Tie. A wrong answer costs no cards."))
    if rules.asks_for_answers:
        lines.append(
            _("When there is something to work out, first enter the answer for your own cards.")
        )
    return lines


def _war(rules: Rules) -> list[str]:
    two_up = rules.scoring.up_in_war == 2
    if not rules.down and two_up:
        laying = _("A tie is a war: each tied seat turns up two more cards.")
    elif not rules.down:
        laying = _("A tie is a war: each tied seat turns up one more card.")
    elif two_up:
        laying = ngettext(
            "A tie is a war: each tied seat lays {count} card face down and turns up two more.",
            "A tie is a war: each tied seat lays {count} cards face down and turns up two more.",
            rules.down,
        )
    else:
        laying = ngettext(
            "A tie is a war: each tied seat lays {count} card face down and turns up one more.",
            "A tie is a war: each tied seat lays {count} cards face down and turns up one more.",
            rules.down,
        )
    if rules.speed:
        slapping = _(
            "Wait until the last card lands and SLAP shows: the first to slap takes the pot, "
            "whatever the cards. Slap too early and you lose your chance."
        )
        return [laying, slapping]
    if not rules.double:
        return [laying, _("The winner takes the whole pot. Another tie is another war.")]
    lines = [
        laying,
        _("The higher total takes the whole pot. Another tie is another war."),
        _("In a total a jack is 11, a queen 12, a king 13 and an ace 14."),
    ]
    if rules.jokers:
        lines.append(_("A joker is 15."))
    return lines


def _short_pile(rules: Rules) -> list[str]:
    two_up = rules.scoring.up_in_war == 2
    alone = _("A single last card is turned up alone.")
    lines = []
    if rules.short == "lose" and not rules.speed:
        losing = _(
            "A seat that cannot lay a whole war loses it, with all its cards. If no seat can, the "
            "one with the most cards takes the pot, and level seats share it."
        )
        lines.append(losing)
        if rules.scoring.opening == 2:
            lines.append(alone)
        return lines
    if rules.down and two_up:
        lines.append(_("A seat that is short of cards keeps its last two to turn up."))
    elif rules.down:
        lines.append(_("A seat that is short of cards keeps its last to turn up."))
    if two_up:
        lines.append(alone)
    lines.append(
        _("A seat with no card left loses the war. If no seat has one, they share the pot.")
    )
    return lines


def _pick_up(rules: Rules) -> list[str]:
    if rules.pickup == "shuffle":
        return [_("Won cards are shuffled and go under the winner’s pile.")]
    if rules.pickup == "winner":
        order = _("The pot goes under unshuffled, the winner’s cards first.")
    else:
        order = _(
            "The pot goes under in seat order. In Classic War that favours the later seat (two "
            "wins in three)."
        )
    if rules.rounds or rules.minutes or (rules.learn and rules.questions):
        return [order]
    return [order, _("A game that repeats is a draw.")]


def _goal(rules: Rules) -> list[str]:
    lines = []
    if rules.learn and rules.questions:
        lines.append(
            _(
                "The lesson ends after question {number}. If the cards run out first, they are "
                "dealt again.",
                number=rules.questions,
            )
        )
    if rules.rounds:
        lines.append(
            _("After round {round} the most cards wins; level is a draw.", round=rules.rounds)
        )
    if rules.minutes:
        lines += [
            _("After {minutes} min the most cards wins; level is a draw.", minutes=rules.minutes),
            _(
                "The clock starts at the first flip, and stands still while the game is paused or "
                "has waited 10 seconds."
            ),
        ]
    if not lines:
        lines.append(_("Take every card to win."))
    return lines
