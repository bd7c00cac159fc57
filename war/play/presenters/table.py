"""Works out the view of the table from how things stand."""

from war.engine.cards import ACE, RANK_OF
from war.engine.round import Round
from war.messages import _
from war.options.declared import RULES
from war.play.page.visit import Visit
from war.play.presenters.seat import seat_of, slap_button
from war.play.table.sitting import Sitting
from war.play.views.table import Banner, Button, GameSetup, Panel, Sweep, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.modes.lesson_view import LessonView


def setup_of(visit: Visit) -> GameSetup:
    sitting, rules = visit.sitting, visit.rules
    title, tags, in_force = _("Classic War"), [], None
    if rules.query(RULES):
        import war.text.rules as wording

        title, tags = wording.title(rules), wording.tags(rules)
        in_force = wording.heading(rules), wording.sentences(rules)
    picture = rules.scoring.drawn_as
    has_notes = rules.scoring.in_war == 2 or rules.speed or rules.table
    aside = len(sitting.game.aside)
    return GameSetup(
        title=title,
        tags=tags,
        aside=_("{count} set aside", count=aside) if aside else "",
        deal=sitting.game.deal,
        seats=rules.players,
        people=rules.humans,
        opening=rules.scoring.opening,
        is_lesson=rules.learn,
        is_speed=rules.speed,
        notes="fraction" if picture == "bars" else "line" if has_notes else "none",
        sit_opposite=rules.humans == rules.players == 2 and not rules.learn,
        is_locked=visit.frame.lock,
        is_embedded=visit.frame.embed,
        in_force=in_force,
        deck=rules.scoring.deck,
        faces=sitting.faces,
    )


def table_of(visit: Visit, setup: GameSetup, ending: Panel | None) -> TableView:
    sitting, commentary = visit.sitting, visit.sitting.commentary
    scene, state, played = sitting.scene, sitting.state, sitting.scene.round
    step = scene.step
    is_at_war = scene.wars > 0 and not scene.settled
    prizes = sitting.narrator.prizes(played) if played and scene.settled else []
    is_held_at_slap = state == "paused" and sitting.judge.waiting == "slap"
    progress = sitting.flipper.progress() if sitting.flipper else ""
    return TableView(
        setup=setup,
        state=state,
        round=sitting.game.rounds,
        winner=_winner(sitting),
        is_fresh=sitting.game.rounds == (1 if step == "turn" else 0),
        is_auto=sitting.flipped_by("auto"),
        is_at_war=is_at_war,
        is_slapping=sitting.flipped_by("speed"),
        has_sound=visit.preferences.sound,
        keeps_awake=bool(sitting.flipper) and state != "paused",
        counter=_counter(sitting),
        clock=_clock(sitting.clock.seconds) if sitting.clock else "",
        pot=_("{count} at stake", count=scene.pot) if is_at_war and not sitting.lesson else "",
        banner=_banner(sitting, prizes),
        caption="" if is_held_at_slap else progress or commentary.caption(),
        spoken=(ending.title, 0) if ending else (commentary.spoken, commentary.times_spoken),
        seats=[seat_of(visit, seat, prizes) for seat in range(setup.seats)],
        buttons=_buttons(visit),
        lesson=_desk(visit),
        sweep=_sweep(sitting),
        beat=sitting.stepper.length_of("reveal" if step == "turn" or step == "judge" else step),
    )


def _winner(sitting: Sitting) -> str | None:
    outcome = sitting.game.outcome
    if not (outcome and sitting.is_over):
        return None
    return "draw" if outcome.winner is None else str(outcome.winner)


def _desk(visit: Visit) -> LessonView | None:
    if not visit.sitting.lesson:
        return None
    from war.play.modes.lesson_view import lesson_view

    return lesson_view(visit.sitting, visit.sitting.lesson, visit.portraits)


def _counter(sitting: Sitting) -> str:
    rounds, limit = sitting.game.rounds, sitting.rules.rounds
    if sitting.lesson and sitting.rules.questions:
        asked = sitting.lesson.asked or 1
        return _("Question {number} of {limit}", number=asked, limit=sitting.rules.questions)
    if limit:
        return _("Round {round} of {limit}", round=rounds, limit=limit)
    return _("Round {round}", round=rounds) if rounds else ""


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def _banner(sitting: Sitting, prizes: list[int]) -> Banner | None:
    wars, played, rules = sitting.scene.wars, sitting.scene.round, sitting.rules
    if sitting.state == "paused":
        return Banner(kind="paused", text=_("Paused"))
    if sitting.calls_for_slap:
        return Banner(kind="slap", text=_("Slap!"))
    if sitting.scene.step == "tie":
        return Banner(kind="war", text=_("War ×{number}", number=wars) if wars > 1 else _("War!"))
    if not played or sitting.is_over or not sitting.scene.settled:
        return None
    if rules.upset and _was_upset(sitting, played):
        return Banner(kind="prize", text=_("Lowest beats ace!"))
    if not prizes or RANK_OF[prizes[0]] != ACE:
        return None
    was_ours = any([rules.is_person(played.owner(card)) for card in prizes])
    if was_ours and not rules.is_person(played.winner):
        return Banner(kind="loss", text=_("Ace lost!"))
    return Banner(kind="prize", text=_("Ace captured!"))


def _was_upset(sitting: Sitting, played: Round) -> bool:
    ups = {lay.seat: lay.up for lay in sitting.scene.reveal}
    if played.winner is None or played.slappers or len(played.reveals()) == played.wars:
        return False
    return sitting.rules.scoring.is_upset(ups.pop(played.winner), list(ups.values()))


def _sweep(sitting: Sitting) -> Sweep | None:
    played = sitting.scene.round
    if not (played and sitting.scene.settled):
        return None
    return Sweep(sources=sorted(set(played.owners)), takers=played.takers, size=len(played.pot))


def _buttons(visit: Visit) -> dict[str, Button]:
    sitting, state = visit.sitting, visit.sitting.state
    is_enabled = state not in ("over", "paused")
    buttons = {"new": Button(label=_("New Game"), command="new", is_enabled=visit.may_deal)}
    if sitting.flipped_by("speed"):
        if sitting.rules.humans == 1:  # two people each have theirs at their seat
            buttons["primary"] = slap_button(visit, 0)
    else:
        can_flip = is_enabled and not sitting.judge.waiting
        buttons["primary"] = Button(label=_("Flip Card"), command="flip", is_enabled=can_flip)
    if sitting.can_auto:
        is_on = sitting.flipped_by("auto")
        label = _("Stop Auto Play") if is_on else _("Auto Play")
        buttons["auto"] = Button(label=label, command="auto", is_enabled=is_enabled or is_on)
    if sitting.can_skip:
        label = _("Stop Skipping") if sitting.flipped_by("skip") else _("Skip to End")
        buttons["skip"] = Button(label=label, command="skip", is_enabled=is_enabled)
    if sitting.can_pause:
        label = _("Resume") if "player" in visit.holds else _("Pause")
        buttons["pause"] = Button(label=label, command="pause", is_enabled=state != "over")
    if state == "ask":
        buttons["tie"] = Button(
            label=_("Tie"),
            command="answer tie",
            is_highlighted=sitting.judge.points_at(None),
            key="T" if visit.preferences.keys else "",
        )
    # A war and a question each need the middle of the table, where this button lies.
    is_middle_free = sitting.scene.settled or not (sitting.scene.wars or sitting.judge.waiting)
    if visit.can_continue and is_middle_free and state != "over":
        buttons["continue"] = Button(label=_("Continue Last Game"), command="continue")
    return buttons
