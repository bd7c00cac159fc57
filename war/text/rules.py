"""The rules in force: their name, a tag for each that the name leaves out, and the help."""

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
    """A few words for each rule that neither the title nor the round counter gives."""
    game = named_game(rules)
    said = list(game.rules if game else ()) + ["rounds"]
    given = rules.query(RULES)
    values = dict(given)
    return [
        _tag(name, rules) for name, _text in given if name not in said and applies(name, values)
    ]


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
        return _("Tables: {tables}", tables=listing([number(n) for n in rules.table or ()]))
    if name == "questions":
        return ngettext("{count} question", "{count} questions", rules.questions or 0)
    if name == "minutes":
        return _("{minutes} min", minutes=rules.minutes)
    if name == "humans":
        return _("Two people")
    if name == "short":
        return _("Short pile loses")
    if name == "cpu":
        return _("Computer: {level}", level=value_name(rules.cpu))
    return label(name) if getattr(rules, name) is True else value_name(rules.text(name), name)


def sentences(rules: Rules) -> list[str]:
    """How to play under these rules, in the order of play. Each is true of this very game."""
    parts = (_company, _reveal, _lesson, _war, _short_pile, _pick_up, _goal)
    return [sentence for part in parts for sentence in part(rules) if sentence]


def _company(rules: Rules) -> list[str]:
    return [
        _("Player 1 and Player 2 share this device.") * (rules.humans == 2),
        _("Only the seats that tie for the lead go to war, and a seat with no cards is out.")
        * (rules.players > 2),
        _("Press Flip Card to start. After that the cards flip by themselves.") * rules.speed,
    ]


def _reveal(rules: Rules) -> list[str]:
    scoring = rules.scoring
    if isinstance(scoring, Topic):
        deck = _("The cards go from {least} to {most}.", least=scoring.least, most=scoring.most)
        negatives = _("Red cards are negative.") * rules.negatives
        return [deck, negatives, _(scoring.rule)] + scoring.remarks()
    upset = _(
        "But when the highest card is an ace, a {rank} beats it. At any other time a {rank} is "
        "the lowest.",
        rank=scoring.least,
    )
    return [
        _("The deck has no card below {rank}.", rank=scoring.least) * rules.is_set("deck"),
        _("Everyone flips a card, and the highest takes the cards."),
        upset * rules.upset,
        _("Aces are high, and suits don’t matter."),
        _("Two jokers rank above the aces and tie with each other.") * rules.jokers,
    ]


def _lesson(rules: Rules) -> list[str]:
    if not rules.learn:
        return []
    answering = _("When there is something to work out, first enter the answer for your own cards.")
    return [
        _("At each reveal, tap the winner, or Tie. A wrong answer costs no cards."),
        answering * rules.asks_for_answers,
    ]


def _war(rules: Rules) -> list[str]:
    two_up = rules.scoring.in_war == 2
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
    return [
        laying,
        _("The higher total takes the whole pot. Another tie is another war."),
        _("In a total a jack is 11, a queen 12, a king 13 and an ace 14."),
        _("A joker is 15.") * rules.jokers,
    ]


def _short_pile(rules: Rules) -> list[str]:
    two_up = rules.scoring.in_war == 2
    alone = _("A single last card is turned up alone.")
    if rules.short == "lose" and not rules.speed:
        losing = _(
            "A seat that cannot lay a whole war loses it, with all its cards. If no seat can, the "
            "one with the most cards takes the pot, and level seats share it."
        )
        return [losing, alone * (rules.scoring.opening == 2)]
    if two_up:
        keeping = _("A seat that is short of cards keeps its last two to turn up.")
    else:
        keeping = _("A seat that is short of cards keeps its last to turn up.")
    none_left = _("A seat with no card left loses the war. If no seat has one, they share the pot.")
    return [keeping * (rules.down > 0), alone * two_up, none_left]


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
    is_limited = rules.rounds or rules.minutes or (rules.learn and rules.questions)
    return [order, _("A game that repeats is a draw.") * (not is_limited)]


def _goal(rules: Rules) -> list[str]:
    said = []
    if rules.learn and rules.questions:
        said.append(
            _(
                "The lesson ends after question {number}. If the cards run out first, they are "
                "dealt again.",
                number=rules.questions,
            )
        )
    if rules.rounds:
        said.append(
            _("After round {round} the most cards wins; level is a draw.", round=rules.rounds)
        )
    if rules.minutes:
        said += [
            _("After {minutes} min the most cards wins; level is a draw.", minutes=rules.minutes),
            _(
                "The clock starts at the first flip, and stands still while the game is paused or "
                "has waited 10 seconds."
            ),
        ]
    return said or [_("Take every card to win.")]
