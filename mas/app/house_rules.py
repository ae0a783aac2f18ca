"""Every house rule in plain words, with a one-line example for each choice."""

from typing import NamedTuple

from mas.app.language.texts import N_, _
from mas.engine.rules import Option


class Wording(NamedTuple):
    label: str
    example: str


TITLES = {
    "collect": N_("Who plays in a trick"),
    "opening": N_("The first trick"),
    "replay": N_("Who plays again after a tie"),
    "ending": N_("When hands run out"),
    "skiten": N_("Skiten"),
    "runs": N_("Runs"),
    "trumping": N_("When you may trump"),
    "pickup": N_("What you pick up"),
    "reserve": N_("Reserve (two players)"),
}

_CHOICES: dict[tuple[str, Option], tuple[str, str]] = {
    ("collect", "round"): (
        N_("Everyone"),
        N_("All play in turn. If a 9 lies there and you hold a 9, you must match it."),
    ),
    ("collect", "duel"): (
        N_("Two at a time"),
        N_("You and the next player play one card each, and the higher takes both."),
    ),
    ("opening", "turned"): (
        N_("Turned card"),
        N_("The stock’s top card is turned up, and counts as the dealer’s play."),
    ),
    ("opening", "dealer"): (N_("Dealer"), N_("If you deal, you play first.")),
    ("opening", "left"): (
        N_("Left of dealer"),
        N_("If you deal, the player on your left plays first."),
    ),
    ("replay", "all"): (
        N_("All who match"),
        N_("After 5, 5, 9, 9 and a king, both 5s and both 9s play again."),
    ),
    ("replay", "highest_match"): (
        N_("Highest match"),
        N_("After 5, 5, 9, 9 and a king, only the 9s play again."),
    ),
    ("replay", "top"): (
        N_("Only at the top"),
        N_("After 5, 5, 9, 9 and a king, the king takes the trick."),
    ),
    ("ending", "play_out"): (
        N_("Play on"),
        N_("Players without cards are skipped, until fewer than two have any."),
    ),
    ("ending", "stop"): (
        N_("Stop at once"),
        N_("Collecting ends as soon as the turn comes to an empty hand."),
    ),
    ("skiten", True): (
        N_("On"),
        N_("Collect fewer than five cards, and you get the others’ 2s, 3s, 4s and 5s."),
    ),
    ("skiten", False): (N_("Off"), N_("Collect two cards, and two is all you have to shed.")),
    ("runs", True): (N_("On"), N_("7♥ 8♥ 9♥ can be played together, and are picked up together.")),
    ("runs", False): (N_("Off"), N_("7♥ 8♥ 9♥ take three turns to play.")),
    ("trumping", "free"): (N_("Always"), N_("You may trump 6♦ even though you hold 9♦.")),
    ("trumping", "cannot_beat"): (
        N_("If you can’t beat"),
        N_("You may trump 6♦ if you hold 3♦, but not if you hold 9♦."),
    ),
    ("trumping", "void"): (
        N_("Without the suit"),
        N_("You may trump 6♦ only if you have no diamonds at all."),
    ),
    ("pickup", "top"): (N_("The top play"), N_("With 4♠ under 9♠, you pick up 9♠.")),
    ("pickup", "bottom"): (N_("The bottom play"), N_("With 4♠ under 9♠, you pick up 4♠.")),
    ("reserve", 0): (N_("Off"), N_("All 52 cards are played for while collecting.")),
}


def wording(name: str, value: Option) -> Wording:
    if name == "reserve" and value:
        example = _("{count} cards are set aside, and whoever clears the table draws one.")
        return Wording(str(value), example.format(count=value))
    return Wording(*map(_, _CHOICES[name, value]))
