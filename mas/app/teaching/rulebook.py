"""The rules in force, topic by topic. The engine itself works out what each example comes to."""

from typing import NamedTuple

from mas.app.language.texts import N_, _
from mas.app.language.words import cards_text
from mas.engine.cards import SUIT_LETTERS, rank_of
from mas.engine.collecting import tied_seats
from mas.engine.moves import Move
from mas.engine.rules import Rules
from mas.engine.shedding import beating_cards, split_pickup
from mas.engine.state import Play
from mas.engine.transition import SKITEN_CARDS


class Example(NamedTuple):
    table: tuple[int, ...]  # plays, earliest first
    hand: int
    marked: int  # the cards that the caption is about
    caption: str


class Topic(NamedTuple):
    title: str
    paragraphs: list[str]
    example: Example | None = None
    options: tuple[str, ...] = ()  # the house rules that it tells of


_OPENINGS = {
    "turned": N_(
        "The stock’s top card is turned up. It starts the first trick, and counts as the "
        "dealer’s play."
    ),
    "dealer": N_("The dealer starts the first trick."),
    "left": N_("The player left of the dealer starts the first trick."),
}
_REPLAYS = {
    "all": N_("All players whose ranks match are tied, even if a third played higher."),
    "highest_match": N_(
        "Those who share the highest matched rank are tied, even if a third played higher."
    ),
    "top": N_("There is a tie only if several players share the highest rank."),
}
_ENDINGS = {
    "play_out": N_(
        "Then play goes on from the hands, skipping anyone without cards, until fewer than two "
        "have any. If a tie can’t be played off, everyone puts their own cards from that trick "
        "in their own pile, and the same player leads again."
    ),
    "stop": N_(
        "Then play goes on from the hands, and stops as soon as the turn comes to an empty one. "
        "Everyone takes back their own cards from an unfinished trick."
    ),
}
_TRUMPING = {
    "free": N_("Any trump beats any other suit, and you may trump whenever you like."),
    "cannot_beat": N_(
        "Any trump beats any other suit, but you may trump only if you have no higher card in "
        "the suit played."
    ),
    "void": N_(
        "Any trump beats any other suit, but you may trump only if you have no card at all in "
        "the suit played."
    ),
}
_PICKUPS = {
    ("top", False): N_("You take the top card into your hand."),
    ("bottom", False): N_("You take the bottom card into your hand."),
    ("top", True): N_(
        "You take the top play into your hand, with every play beneath that makes an unbroken "
        "run with it."
    ),
    ("bottom", True): N_(
        "You take the bottom play into your hand, with every play above that makes an unbroken "
        "run with it."
    ),
}


def collecting(rules: Rules) -> list[Topic]:
    return [
        _deal(rules),
        trick(rules),
        *([_matching(), _sets()] if rules.collect == "round" else []),
        _ties(rules),
        _chancing(rules),
        _trump_card(rules),
    ]


def shedding(rules: Rules) -> list[Topic]:
    return [
        _new_hand(rules),
        *([_skiten()] if rules.skiten else []),
        beating(rules),
        *([_runs()] if rules.runs else []),
        _picking_up(rules),
        _clearing(rules),
        _going_out(),
    ]


def _plays(*plays: str) -> tuple[Play, ...]:
    return tuple(enumerate(map(Move.parse, plays)))


def _example(plays: tuple[Play, ...], marked: int, caption: str, hand: int = 0) -> Example:
    table = tuple(cards for _seat, cards in plays)
    return Example(table, hand, marked, caption.format(cards=cards_text(marked)))


def _round_example(replay: str, *cards: str) -> Example:
    plays = _plays(*cards)
    if tied := tied_seats(plays, replay):
        marked = sum(plays[seat][1] for seat in tied)
        return _example(plays, marked, _("Those who played {cards} play again."))
    best = max((card for _seat, card in plays), key=rank_of)
    return _example(plays, best, _("{cards} takes the trick."))


def _deal(rules: Rules) -> Topic:
    text = [_("Everyone gets three cards, and the rest are the stock. Play goes to the left.")]
    if rules.reserve:
        aside = _("{count} cards of the stock are first set aside face down, as the reserve.")
        text.append(aside.format(count=rules.reserve))
    text.append(_(_OPENINGS[rules.opening]))
    return Topic(_("The deal"), text, options=("opening", "reserve"))


def trick(rules: Rules) -> Topic:
    who_plays = _("Everyone in turn plays a card and draws a new one.")
    example = _round_example("all", "9D", "KS", "4C")
    if rules.collect == "duel":
        who_plays = _(
            "A trick is a duel: the leader and the next player each play any one card, and draw a "
            "new one."
        )
        example = _round_example("all", "9D", "KS")
    winner = _(
        "The highest card takes the trick into its player’s pile, and that player leads next. "
        "Ace is highest, 2 is lowest, and suits don’t matter."
    )
    return Topic(_("Tricks"), [who_plays, winner], example, ("collect",))


def _matching() -> Topic:
    text = _(
        "If you hold a rank that is already out in this round, you have to play at least one "
        "card of it. If you could match several ranks, match the highest."
    )
    example = _example(
        _plays("8C", "AD"), Move.parse("8H"), _("You must play {cards}."), Move.parse("8H QH 3S")
    )
    return Topic(_("Matching (motlägg)"), [text], example)


def _sets() -> Topic:
    text = _(
        "Cards of equal rank may go together, and you draw one for each. They count no "
        "higher than one. If you then draw that rank, you may add the new cards and draw again."
    )
    return Topic(_("Several cards at once"), [text])


def _ties(rules: Rules) -> Topic:
    again = _(
        "The tied players alone get another round, and its winner takes every card of the trick. "
        "Cards from earlier rounds no longer count."
    )
    if rules.collect == "duel":
        who = _("Two cards of the same rank are a tie.")
        example = _round_example(rules.replay, "9D", "9S")
    else:
        who = _(_REPLAYS[rules.replay])
        example = _round_example(rules.replay, "5C", "5H", "9D", "9S", "KS")
    return Topic(_("Ties"), [who, again], example, ("replay",))


def _chancing(rules: Rules) -> Topic:
    text = [
        _(
            "Instead of a card from your hand, you may play the stock’s top card unseen, unless "
            "it is the last one. You draw nothing."
        )
    ]
    if rules.collect == "round":
        text.append(_("You can’t chance when you must match, nor add to a chanced card."))
    return Topic(_("Chancing"), text)


def _trump_card(rules: Rules) -> Topic:
    text = _(
        "The stock’s last card is the trump card. Whoever would draw it keeps it face down, "
        "without looking."
    )
    return Topic(_("The trump card"), [text, _(_ENDINGS[rules.ending])], options=("ending",))


def _new_hand(rules: Rules) -> Topic:
    text = [
        _(
            "Your pile and any cards you still hold become your hand. The trump card is shown and "
            "joins its keeper’s hand, and its suit is trump."
        )
    ]
    if not rules.skiten:
        text.append(_("There is no skiten: having collected few cards costs nothing."))
    return Topic(_("A new hand"), text, options=() if rules.skiten else ("skiten",))


def _skiten() -> Topic:
    text = _(
        "Anyone with fewer than five cards now gets skiten: every 2, 3, 4 and 5 that the others "
        "hold, trumps too. If several are short, the cards are dealt round among them, once."
    )
    hand = Move.parse("2C 5C 9H 3S KS")
    example = _example((), hand & SKITEN_CARDS, _("You would hand over {cards}."), hand)
    return Topic(_("Skiten"), [text], example, ("skiten",))


def beating(rules: Rules) -> Topic:
    text = [
        _(
            "Whoever holds the trump card leads first. A leader plays anything. Then each in turn "
            "beats the top play with a higher card of its suit, or picks up."
        ),
        _(_TRUMPING[rules.trumping]),
    ]
    if not rules.runs:
        text.append(_("There are no runs: a play is always one card."))
    plays, hand = _plays("6D"), Move.parse("KC 3D 9D 2S")
    allowed = beating_cards(hand, plays[-1][1], SUIT_LETTERS.index("S"), rules.trumping)
    example = _example(plays, allowed, _("With spades as trump, you may play {cards}."), hand)
    return Topic(_("Beating"), text, example, ("trumping",) + ("runs",) * (not rules.runs))


def _runs() -> Topic:
    text = _(
        "Cards in a row in one suit are a run, and may go as one play. Ace only follows king. "
        "Length doesn’t matter: one higher card beats a run, and a run can beat one card."
    )
    run = Move.parse("7H 8H 9H")
    example = _example((), run, _("{cards} is a run."), run | Move.parse("JH"))
    return Topic(_("Runs"), [text], example, ("runs",))


def _picking_up(rules: Rules) -> Topic:
    text = [
        _("You may always pick up instead of beating, even when you could beat."),
        _(_PICKUPS[rules.pickup, rules.runs]),
        _("Your turn is then over. The next player faces what is left, or leads if nothing is."),
    ]
    plays = _plays("4S", "6S", "7S 8S" if rules.runs else "7S")
    example = _example(plays, split_pickup(plays, rules)[0], _("You would pick up {cards}."))
    return Topic(_("Picking up"), text, example, ("pickup",))


def _clearing(rules: Rules) -> Topic:
    text = [
        _(
            "When the table holds as many plays as there were players with cards at the lead, it "
            "is cleared. Those cards leave the game, and whoever played last leads."
        )
    ]
    if rules.runs:
        text.append(_("A whole suit on the table, from 2 to ace, clears it at once."))
    if rules.reserve:
        text.append(
            _("Whoever clears and still holds cards first draws one from the reserve, if any.")
        )
    return Topic(_("Clearing (avstick)"), text, options=("reserve",))


def _going_out() -> Topic:
    text = _(
        "Without cards you are out, safe and skipped. As soon as a single player has any left, "
        "that player is mas, and deals the next game."
    )
    return Topic(_("Going out"), [text])
