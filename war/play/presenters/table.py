"""Works out the view of the table, as Classic War shows it. The game's mode then adjusts it."""

from war.engine.cards import ACE, RANK_OF
from war.engine.round import Round
from war.messages import _
from war.options.checked import Rules
from war.options.declared import RULES
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.presenters.seat import seat_of
from war.play.table.sitting import Sitting
from war.play.views.button import Button
from war.play.views.table import Banner, GameSetup, News, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.views.blocks import Panel
    from war.play.views.table import ButtonId


def setup_of(visit: Visit) -> GameSetup:
    sitting = visit.sitting
    rules = sitting.rules
    aside = len(sitting.game.aside)
    setup = GameSetup(
        title=_("Classic War"),
        tags=[],
        aside=_("{count} set aside", count=aside) if aside else "",
        deal=sitting.game.deal,
        seats=rules.players,
        people=rules.humans,
        most_up=rules.scoring.up_in_war,
        is_lesson=rules.learn,
        is_speed=rules.speed,
        notes=_kind_of_notes(rules),
        sit_opposite=rules.humans == 2 and not rules.learn,
        is_locked=visit.frame.lock,
        is_embedded=visit.frame.embed,
        in_force=None,
        deck=rules.scoring.deck,
        faces=sitting.faces,
    )
    if rules.query(RULES):
        # Classic War starts without the code that puts other rules into words.
        import war.text.rules as wording

        setup.title = wording.title(rules)
        setup.tags = wording.tags(rules)
        setup.in_force = (wording.heading(rules), wording.sentences(rules))
    return setup


def table_of(visit: Visit, setup: GameSetup, ending: Panel | None) -> TableView:
    sitting = visit.sitting
    scene = sitting.scene
    state = sitting.state
    prizes = []
    if scene.round and scene.is_settled:
        prizes = sitting.narrator.prizes(scene.round)
    champion = _champion(sitting)
    view = TableView(
        setup=setup,
        state=state,
        round=sitting.game.rounds,
        winner=_winner(sitting),
        champion=champion,
        champion_cards=[] if champion is None else list(sitting.game.piles[champion]),
        has_confetti=sitting.rules.is_person(champion),
        is_before_first_flip=sitting.game.rounds == 0,
        is_auto=sitting.is_flipped_by("auto"),
        is_at_war=scene.is_at_war,
        has_sound=visit.preferences.sound,
        keeps_awake=sitting.flipper is not None and state != "paused",
        counter=_counter(sitting),
        clock=_minutes_and_seconds(sitting.clock.seconds) if sitting.clock else "",
        news=_news(sitting, prizes),
        banner=_banner(sitting),
        caption=_caption(sitting),
        spoken=_spoken(sitting, ending),
        seats=[seat_of(visit, seat) for seat in range(setup.seats)],
        buttons=_buttons(visit),
        round_on_show=scene.round.number if scene.round else 0,
        takers=scene.round.takers if scene.round else [],
        prizes=[sitting.faces[card] for card in prizes],
        is_pot_in_middle=scene.is_pot_in_middle,
        step=scene.step,
        step_ms=_step_ms(sitting),
    )
    sitting.mode.adjust_view(view, visit.preferences.keys)
    return view


def _kind_of_notes(rules: Rules) -> Literal["none", "line", "fraction"]:
    if rules.scoring.writes_fractions:
        return "fraction"
    turns_up_two_cards = rules.scoring.up_in_war == 2
    is_times_table = rules.table is not None
    if turns_up_two_cards or is_times_table or rules.learn:
        return "line"
    return "none"


def _winner(sitting: Sitting) -> str | None:
    outcome = sitting.game.outcome
    if not outcome or not sitting.is_over:
        return None
    return "draw" if outcome.winner is None else str(outcome.winner)


def _champion(sitting: Sitting) -> int | None:
    outcome = sitting.game.outcome
    # A lesson is about the answers, so nobody is celebrated for holding the cards.
    if not outcome or not sitting.scene.is_at_rest or sitting.lesson:
        return None
    return outcome.winner


def _counter(sitting: Sitting) -> str:
    rounds = sitting.game.rounds
    limit = sitting.rules.rounds
    if limit:
        return _("Round {round} of {limit}", round=rounds, limit=limit)
    return _("Round {round}", round=rounds) if rounds else ""


def _minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def _caption(sitting: Sitting) -> str:
    progress = sitting.flipper.progress() if sitting.flipper else ""
    return progress or sitting.commentary.caption()


def _spoken(sitting: Sitting, ending: Panel | None) -> tuple[str, int]:
    if ending:
        return ending.title, 0
    return sitting.commentary.for_screen_reader, sitting.commentary.times_spoken


def _step_ms(sitting: Sitting) -> float:
    step = sitting.scene.step
    if step == "turn" or step == "compare":  # These have no length of their own.
        return sitting.stepper.length_of("reveal")
    return sitting.stepper.length_of(step)


def _banner(sitting: Sitting) -> Banner | None:
    scene = sitting.scene
    if scene.step != "tie":
        return None
    text = _("War!") if scene.wars == 1 else _("War ×{number}", number=scene.wars)
    return Banner(kind="war", text=text)


def _news(sitting: Sitting, prizes: list[int]) -> News | None:
    scene = sitting.scene
    rules = sitting.rules
    if sitting.state == "paused":
        return News(kind="paused", text=_("Paused"))
    if scene.is_at_war:
        return News(kind="pot", text=_("{count} at stake", count=scene.pot_size))

    played = scene.round
    if not played or sitting.is_over or not scene.is_settled:
        return None
    if rules.upset and _was_won_by_upset(sitting, played):
        return News(kind="prize", text=_("Lowest beats ace!"))
    if not prizes or RANK_OF[prizes[0]] != ACE:
        return None
    was_a_persons = any([rules.is_person(played.owner(card)) for card in prizes])
    if was_a_persons and not rules.is_person(played.winner):
        return News(kind="loss", text=_("Ace lost!"))
    return News(kind="prize", text=_("Ace captured!"))


def _was_won_by_upset(sitting: Sitting, played: Round) -> bool:
    # If every reveal was a tie, the round ended because a seat ran out of cards.
    was_won_by_cards = len(played.reveals()) > played.wars and not played.slappers
    if played.winner is None or not was_won_by_cards:
        return False
    cards_by_seat = {lay.seat: lay.up for lay in sitting.scene.reveal}
    winning_cards = cards_by_seat.pop(played.winner)
    return sitting.rules.scoring.is_upset(winning_cards, list(cards_by_seat.values()))


def _buttons(visit: Visit) -> dict[ButtonId, Button]:
    sitting = visit.sitting
    state = sitting.state
    is_in_play = state not in ("over", "paused")
    is_waiting = sitting.mode.waiting_for() is not None
    can_flip = is_in_play and not is_waiting
    buttons: dict[ButtonId, Button] = {
        "primary": Button(label=_("Flip Card"), command=Command("flip"), is_enabled=can_flip),
        "new": Button(label=_("New Game"), command=Command("new"), is_enabled=visit.may_deal),
    }
    if sitting.can_auto_play:
        is_on = sitting.is_flipped_by("auto")
        buttons["auto"] = Button(
            label=_("Stop Auto Play") if is_on else _("Auto Play"),
            command=Command("auto"),
            is_enabled=is_in_play or is_on,
        )
    if sitting.can_skip:
        buttons["skip"] = Button(
            label=_("Stop Skipping") if sitting.is_flipped_by("skip") else _("Skip to End"),
            command=Command("skip"),
            is_enabled=is_in_play,
        )
    if sitting.can_pause:
        is_paused = visit.is_paused_by("player")
        buttons["pause"] = Button(
            label=_("Pause"),
            command=Command("pause"),
            is_enabled=state != "over",
            is_pressed=is_paused,
        )
        if is_paused:
            buttons["primary"] = Button(label=_("Resume"), command=Command("pause"))
    # A question needs the place of this button for Tie, and a slapping hand could hit it.
    is_offer_in_the_way = is_waiting or (sitting.is_flipped_by("speed") and state != "paused")
    if visit.can_continue and not is_offer_in_the_way and state != "over":
        buttons["continue"] = Button(label=_("Continue Last Game"), command=Command("continue"))
    return buttons
