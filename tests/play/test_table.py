"""What the table says, shows and plays."""

import re

import pytest

from tests.play.fakes import Player, codes
from tests.play.tables import ACE_LOST, LOOP
from tests.positions import PLAIN, SIX_WARS, WAR
from war import messages

SHORT = {"short": "lose", "cards": "9S 2S 3S / 9H 2H 3H 4H KH 5H / 9D 2D 3D 4D QD 5D"}


@pytest.mark.parametrize(
    ("query", "caption"),
    [
        ({"cards": "2S 3S / 9H 4H"}, "9 beats 2. Computer takes 2 cards."),
        (
            {"cards": ACE_LOST},
            "King beats queen. Computer wins the war and 10 cards. Computer took an ace!",
        ),
        (
            {"cards": "5S 2S AS / 5H KH QH KD", "down": 1},
            "Ace beats queen. You win the war and 6 cards. You took a king!",
        ),
        (
            {"cards": "5S 2S 3S / 5H 4H 6H 7H", "down": 1},
            "6 beats 3. Computer wins the war and 6 cards.",
        ),
        (
            {"cards": "JS JC 3S / JH 4H 6H", "down": 1},
            "6 beats 3. Computer wins the war and 6 cards. Computer took 2 jacks!",
        ),
        (
            {"cards": "5S 2S / 5H"},
            "Computer has too few cards for a war. You win the war and 2 cards.",
        ),
        (
            {"cards": "2S / KH 3H / 4D 5D"},
            "King beats 4 and 2. Computer 1 takes 3 cards. "
            "You are out: watch the rest, or start a new game.",
        ),
        (
            {"cards": "2S / KH / 4D"},
            "King beats 4 and 2. Computer 1 takes 3 cards. You are out. Computer 2 is out.",
        ),
        ({"cards": "AS 9S 2S / 5H 6H 2H", "math": "add"}, "11 beats 10. Computer takes 4 cards."),
    ],
)
def test_the_caption_says_what_happened(query, caption):
    assert Player(**query).flip().caption == caption


def test_each_tie_is_counted_in_the_banner_and_the_caption():
    player = Player(cards=SIX_WARS).do("flip").until_cue("tie")
    assert (player.announced, player.caption) == (("war", "War!"), "A tie on 2. War!")
    assert (player.is_at_war, player.each("mark")) == (True, ["tied", "tied"])
    assert player.until_cue("down").banner is None
    player.until_cue("tie")
    assert player.announced == ("war", "War ×2")
    assert player.caption == "Another tie, on 6. War number 2!"


def test_cards_given_up_are_at_stake_and_the_loss_is_explained():
    player = Player(**SHORT).do("flip").until_cue("reveal")
    assert (player.pot, player.each("is_out")) == ("13 at stake", [False] * 3)
    player.until("ready")
    assert player.caption.startswith(
        "You have too few cards for a war. King beats queen. Computer 1 wins the war and 13 cards."
    )
    assert (player.each("remark"), player.each("is_out")) == (["Out", "", ""], [True, False, False])


@pytest.mark.parametrize(
    ("query", "banner", "moods"),
    [
        ({"cards": WAR}, ("prize", "Ace captured!"), ["glad", "sad"]),
        ({"cards": ACE_LOST}, ("loss", "Ace lost!"), ["sad", "glad"]),
        ({"cards": ACE_LOST, "humans": 2}, ("prize", "Ace captured!"), ["sad", "glad"]),
        ({"cards": WAR.replace("AH", "JH")}, None, ["glad", "sad"]),
        ({"cards": PLAIN}, None, ["glad", ""]),
        ({"cards": "2S / KH"}, None, ["sad", "glad"]),
    ],
)
def test_faces_and_the_banner_tell_whose_ace_it_was(query, banner, moods):
    player = Player(**query).flip()
    assert (player.announced, player.each("mood")) == (banner, moods)


def test_only_those_at_war_are_tense():
    player = Player(cards="2S 3S / 5H 2H / 5D 3D").do("flip")
    assert player.each("mood") == ["", "", ""]
    assert player.until_cue("tie").each("mood") == ["", "tense", "tense"]


def test_an_ace_is_placed_only_once_it_is_seen_and_a_split_hides_it_again():
    player = Player(cards=WAR).do("flip").wait(2000)
    assert player.each("tally") == ["", ""]
    player.until("ready")
    assert (player.each("tally"), codes(player.prizes)) == (["1 ace", ""], "AH")
    assert player.seats[0].tally_label == "Seen to win: ace of hearts"
    assert Player(cards="AS / AH").flip().each("tally") == ["", ""]
    assert Player(cards="AS 2S / 5H 6H", math="compare").flip().each("tally") == ["", ""]


@pytest.mark.parametrize(
    ("cards", "banner", "caption"),
    [
        ("6S 7S / AH 8H", ("prize", "Lowest beats ace!"), "6 beats ace, because it is the lowest"),
        ("6S 7S / KH 8H", None, "King beats 6."),
        ("6S 7S / 6H / AD 8D", ("prize", "Ace captured!"), "Computer 1 has too few cards"),
    ],
)
def test_when_a_six_beats_an_ace_the_table_shows_why(cards, banner, caption):
    player = Player(cards=cards, deck=36, upset="on").flip()
    assert player.announced == banner
    assert player.caption.startswith(caption)


@pytest.mark.parametrize(
    ("query", "kind", "notes"),
    [
        ({"cards": PLAIN}, "none", ["", ""]),
        ({"cards": "9S / 4H", "math": "compare"}, "none", ["", ""]),
        ({"cards": "4S 9S / 2H AH", "math": "subtract"}, "line", ["9 − 4 = 5", "2 − 1 = 1"]),
        ({"cards": "4S 2S / 3H", "math": "fraction"}, "fraction", ["2/4", "1/3"]),
        (
            {"cards": "9S / 4H", "math": "multiply", "table": "2,5"},
            "line",
            ["9 × 2 = 18", "4 × 5 = 20"],
        ),
        ({"cards": "5S AS 6S / 5H 2H 3H", "double": "on"}, "line", ["14 + 6 = 20", "2 + 3 = 5"]),
    ],
)
def test_the_sum_stands_by_the_cards(query, kind, notes):
    player = Player(**query).flip()
    assert (player.setup.notes, player.each("note")) == (kind, notes)


def test_what_each_card_shows():
    def faces(**query):
        ups = Player(**query).flip().each("up")
        return [(f.index, f.drawing, f.label, f.suit, f.is_red) for up in ups for f in up]

    assert faces(cards="TS / JH / AD / X1", jokers="on") == [
        ("10", "pips", "10 of spades", 0, False),
        ("J", "court", "jack of hearts", 1, True),
        ("A", "ace", "ace of diamonds", 2, True),
        ("★", "joker", "joker", 0, False),
    ]
    assert faces(cards="AC / QH", math="compare", numbers="1-12", negatives="on") == [
        ("1", "number", "1 of clubs", 3, False),
        ("−12", "number", "−12 of hearts", 1, True),
    ]


@pytest.mark.parametrize(
    ("cards", "sounds"),
    [
        ("AS / KH", "flip round-won game-won"),
        ("2S / KH", "flip round-lost game-lost"),
        ("5S 2S KS / 5H 2H QH", "flip war down flip war-won game-won"),
        ("5S 2S JS / 5H 2H QH", "flip war down flip war-lost game-lost"),
    ],
)
def test_winning_and_losing_sound_different(cards, sounds):
    assert Player(cards=cards, sound="on").flip().sounds == sounds.split()


def test_sound_is_off_until_asked_for_and_a_host_can_mute_it():
    player = Player(deal="x").flip()
    assert (player.sounds, player.has_sound) == ([], False)
    assert (player.do("sound").sounds, player.has_sound) == (["right"], True)
    assert player.do("host-mute").flip().sounds == ["right"]
    assert player.do("host-unmute", "flip").sounds == ["right", "flip"]
    assert player.reopen().has_sound


def test_a_screen_reader_hears_each_hand_flip_but_little_of_auto_play():
    player = Player(deal="talk").flip(20)
    assert sum(said.startswith("Round") for said in player.heard) == 20
    player.heard.clear()
    player.cues.clear()
    player.do("auto").wait(60_000)
    assert player.round > 40
    assert 2 <= len(player.heard) <= player.cues.count("tie") + 4


def test_a_screen_reader_hears_the_tie_the_result_and_the_counts():
    by_hand, auto = Player(cards=WAR).flip(), Player(cards=WAR).do("auto").until_cue("result")
    result = f"Round 1. {by_hand.caption} You: 11 cards. Computer: 1 card."
    assert (by_hand.heard[1:], auto.heard[1:]) == (["A tie on 5. War!", result], [result])


def test_a_catalogue_with_three_plural_forms_is_used_when_it_is_set_late():
    def form(n):
        return 0 if n == 1 else 1 if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else 2

    words = {"{count} card": ["{count} karta", "{count} karty", "{count} kart"]}
    words |= {"Flip Card": "Odkryj", "Three Players": "Troje", "Computer {number}": "Bot {number}"}
    messages.use_language(messages.Language(words, "".join(str(form(n)) for n in range(200))))
    try:
        player = Player(cards="2S / 3S 4S / 2H 3H 4H 5H 6H")
    finally:
        messages.use_language(messages.Language())
    assert player.each("count_label") == ["1 karta", "2 karty", "5 kart"]
    assert (player.buttons["primary"].label, player.setup.title) == ("Odkryj", "Troje")
    assert player.each("name") == ["You", "Bot 1", "Bot 2"]


def test_a_long_quiet_spell_of_auto_play_is_broken_by_the_counts_alone():
    player = Player(rounds=99, **LOOP).do("auto").wait(25_000)
    (said,) = player.heard[1:]
    assert re.fullmatch(r"Round 18\. You: \d cards?\. Computer: \d cards?\.", said)
