"""Events in words. They are in the past tense, which suits "You" as well as a name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mas.app.seats import Player
from mas.app.texts import N_, _
from mas.app.words import card_count, cards_text, listed, suit_name
from mas.engine import events as ev
from mas.engine.cards import suit_of
from mas.engine.state import Play

_PLAYED = {
    "hand": N_("{name} played {cards}"),
    "added": N_("{name} added {cards}"),
    "chanced": N_("{name} chanced {cards}"),
    "turned": N_("{name} dealt and turned up {cards}"),
}


class Moment(NamedTuple):
    """An event that stops the game for a second and explains itself."""

    name: str
    title: str
    text: str


class Trick(NamedTuple):
    plays: list[Play]
    ending: ev.Event


def sentence(
    event: ev.Event, players: Sequence[Player], name_cards: Callable[[int], str] = cards_text
) -> str:
    match event:
        case ev.Played(seat, cards, source):
            text, what = _(_PLAYED[source]), name_cards(cards)
        case ev.Drew(seat, count):
            text, what = _("{name} drew {cards}"), card_count(count)
        case ev.KeptTrump(seat):
            text, what = _("{name} got the hidden trump card"), ""
        case ev.Took(seat, cards):
            text, what = _("{name} took the trick, {cards}"), card_count(cards.bit_count())
        case ev.PickedUp(seat, cards):
            text, what = _("{name} picked up {cards}"), name_cards(cards)
        case ev.Cleared(seat, _cards, whole_suit):
            text = (
                _("{name} completed a whole suit") if whole_suit else _("{name} cleared the table")
            )
            what = ""
        case ev.WentOut(seat):
            text, what = _("{name} went out"), ""
        case ev.Lost(seat):
            text, what = _("{name} became mas"), ""
        case ev.TrumpShown(seat, card):
            text, what = _("{name} showed the trump card, {cards}"), name_cards(card)
        case ev.Tied(seats):
            return _("{names} tied, and play again").format(names=_names(seats, players))
        case ev.TookBack():
            return _("Nobody won the trick: everyone took their cards back")
        case ev.Skiten(given, received):
            short = [seat for seat, cards in enumerate(received) if cards]
            return _("{names} got skiten: {cards}").format(
                names=_names(short, players), cards=name_cards(sum(given))
            )
    return text.format(name=players[seat].name, cards=what)


def moment(event: ev.Event, players: Sequence[Player]) -> Moment | None:
    match event:
        case ev.Tied(seats):
            names = _names(seats, players)
            text = _("{names} matched, and play again for the whole trick.").format(names=names)
            return Moment("tie", _("A tie!"), text)
        case ev.TrumpShown(_seat, card):
            title = _("Trump is {suit}").format(suit=suit_name(suit_of(card)))
            text = _("The cards you collected are now your hand. Get rid of them!")
            return Moment("trump", title, text)
        case ev.Skiten(_given, received):
            names = _names([seat for seat, cards in enumerate(received) if cards], players)
            text = _("{names} had fewer than five cards, and got the others’ 2s, 3s, 4s and 5s.")
            return Moment("skiten", _("Skiten!"), text.format(names=names))
        case ev.Cleared(whole_suit=True):
            return Moment("suit", _("A whole suit!"), _("From 2 to ace clears the table at once."))
        case ev.WentOut():
            return Moment("out", sentence(event, players), _("No cards left: safe this time."))
        case ev.Lost():
            return Moment("mas", sentence(event, players), _("The last one with cards loses."))
    return None


def _names(seats: Sequence[int], players: Sequence[Player]) -> str:
    """For the start of a sentence. "You" comes first, where its capital is right."""
    in_order = sorted(seats, key=lambda seat: not players[seat].is_you)
    return listed([players[seat].name for seat in in_order])


def since_last_turn(history: Sequence[ev.Event], seat: int) -> list[ev.Event]:
    """What is worth telling a seat about the time since it last moved, oldest first."""
    news: list[ev.Event] = []
    for event in reversed(history):
        moved = isinstance(event, ev.PickedUp) or (
            isinstance(event, ev.Played) and event.source != "turned"
        )
        if moved and getattr(event, "seat", None) == seat:
            break
        if not isinstance(event, ev.Drew):
            news.append(event)
    return news[::-1]


def last_trick(history: Sequence[ev.Event]) -> Trick | None:
    """The plays of the latest trick that was taken, cleared or given back."""
    for end in reversed(range(len(history))):
        ending = history[end]
        if isinstance(ending, ev.Took | ev.Cleared | ev.TookBack):
            left = sum(ending.cards) if isinstance(ending, ev.TookBack) else ending.cards
            plays: list[Play] = []
            for event in reversed(history[:end]):
                if isinstance(event, ev.Played) and event.cards & left == event.cards:
                    plays.insert(0, (event.seat, event.cards))
                    left ^= event.cards
                    if not left:
                        return Trick(plays, ending)
    return None
