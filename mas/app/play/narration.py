"""Events in words. What is said of "You" is a text of its own, since it need not inflect alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mas.app.language.texts import N_, _, pgettext
from mas.app.language.words import card_count, cards_text, listed, suit_name
from mas.app.seats import Player
from mas.engine import events as ev
from mas.engine.cards import suit_of
from mas.engine.state import Play

_PLAYED = {
    "hand": (N_("{name} played {cards}"), N_("You played {cards}")),
    "added": (N_("{name} added {cards}"), N_("You added {cards}")),
    "chanced": (N_("{name} chanced {cards}"), N_("You chanced {cards}")),
    "turned": (N_("{name} dealt and turned up {cards}"), N_("You dealt and turned up {cards}")),
}


class Moment(NamedTuple):
    """An event that stops the game for a second and explains itself."""

    name: str
    title: str
    text: str


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    ending: ev.Event


def sentence(
    event: ev.Event, players: Sequence[Player], name_cards: Callable[[int], str] = cards_text
) -> str:
    what = ""
    match event:
        case ev.Played(seat, cards, source):
            texts, what = _PLAYED[source], name_cards(cards)
        case ev.Drew(seat, count):
            texts, what = (N_("{name} drew {cards}"), N_("You drew {cards}")), card_count(count)
        case ev.KeptTrump(seat):
            texts = N_("{name} got the hidden trump card"), N_("You got the hidden trump card")
        case ev.Took(seat, cards):
            texts = N_("{name} took the trick, {cards}"), N_("You took the trick, {cards}")
            what = card_count(cards.bit_count())
        case ev.PickedUp(seat, cards):
            texts = N_("{name} picked up {cards}"), N_("You picked up {cards}")
            what = name_cards(cards)
        case ev.Cleared(seat, _cards, True):
            texts = N_("{name} completed a whole suit"), N_("You completed a whole suit")
        case ev.Cleared(seat):
            texts = N_("{name} cleared the table"), N_("You cleared the table")
        case ev.WentOut(seat):
            texts = N_("{name} went out"), N_("You went out")
        case ev.Lost(seat):
            texts = N_("{name} became mas"), N_("You became mas")
        case ev.TrumpShown(seat, card):
            texts = (
                N_("{name} showed the trump card, {cards}"),
                N_("You showed the trump card, {cards}"),
            )
            what = name_cards(card)
        case ev.Tied(seats):
            named = _("{names} tied, and play again")
            return _of_all(seats, players, named, pgettext("you", "{names} tied, and play again"))
        case ev.TookBack():
            return _("Nobody won the trick: everyone took their cards back")
        case ev.Skiten(given):
            named = _("{names} got skiten: {cards}")
            you = pgettext("you", "{names} got skiten: {cards}")
            return _of_all(event.receivers, players, named, you, name_cards(sum(given)))
    return said_of(players[seat], *texts, cards=what)


def move_told(events: Sequence[ev.Event], players: Sequence[Player]) -> str:
    """A move and what it led to, in as few words as will do."""
    match [event for event in events if not isinstance(event, ev.Drew | ev.Lost)]:
        case [*_, ev.TrumpShown() as shown, ev.Skiten() as skiten]:
            named, you = _("{names} got skiten"), pgettext("you", "{names} got skiten")
            told = [sentence(shown, players), _of_all(skiten.receivers, players, named, you)]
        case [ev.Played(seat, cards), ev.Took(winner)] if winner == seat:
            texts = N_("{name} took the trick with {cards}"), N_("You took the trick with {cards}")
            told = [said_of(players[seat], *texts, cards=cards_text(cards))]
        case [ev.Played(seat, cards), ev.Cleared()]:
            texts = (
                N_("{name} cleared the table with {cards}"),
                N_("You cleared the table with {cards}"),
            )
            if isinstance(events[-1], ev.Drew):
                texts = (
                    N_("{name} cleared with {cards} and drew from the reserve"),
                    N_("You cleared with {cards} and drew from the reserve"),
                )
            told = [said_of(players[seat], *texts, cards=cards_text(cards))]
        case [ev.Played(seat, cards), ev.WentOut(), *rest]:
            texts = N_("{name} went out with {cards}"), N_("You went out with {cards}")
            told = [said_of(players[seat], *texts, cards=cards_text(cards))]
            told += [_("The table was cleared")] * len(rest)
        case worth_telling:
            told = [sentence(event, players) for event in worth_telling[-2:]]
    return ". ".join(told)


def said_of(player: Player, named: str, you: str, **values: str) -> str:
    return _(you if player.is_you else named).format(name=player.name, **values)


def gave_up(player: Player) -> str:
    return said_of(player, N_("{name} gave up."), N_("You gave up."))


def moment(event: ev.Event, players: Sequence[Player], own: Sequence[int] = ()) -> Moment | None:
    """`own` are the seats of the people who are looking."""
    match event:
        case ev.Tied(seats):
            named = _("{names} matched, and play again for the whole trick.")
            you = pgettext("you", "{names} matched, and play again for the whole trick.")
            return Moment("tie", _("A tie!"), _of_all(seats, players, named, you))
        case ev.TrumpShown(_seat, card):
            title = _("Trump is {suit}").format(suit=suit_name(suit_of(card)))
            text = _("The cards you collected are now your hand. Get rid of them!")
            return Moment("trump", title, text)
        case ev.Skiten():
            you = pgettext(
                "you", "{names} had fewer than five cards, and got the others’ 2s, 3s, 4s and 5s."
            )
            named = _("{names} had fewer than five cards, and got the others’ 2s, 3s, 4s and 5s.")
            return Moment("skiten", _("Skiten!"), _of_all(event.receivers, players, named, you))
        case ev.Cleared(whole_suit=True):
            return Moment("suit", _("A whole suit!"), _("From 2 to ace clears the table at once."))
        case ev.WentOut(seat) if seat in own:
            title = said_of(players[seat], N_("{name} got away!"), N_("You got away!"))
            return Moment("away", title, _("No cards left: safe this time."))
        case ev.WentOut():
            return Moment("out", sentence(event, players), _("No cards left: safe this time."))
        case ev.Lost():
            return Moment("mas", sentence(event, players), _("The last one with cards loses."))
    return None


def _of_all(
    seats: Sequence[int], players: Sequence[Player], named: str, you: str, cards: str = ""
) -> str:
    """A sentence that starts with some names. "You" comes first, where its capital is right."""
    first, *others = sorted((players[seat] for seat in seats), key=lambda one: not one.is_you)
    names = listed([player.name for player in (first, *others)])
    return (you if first.is_you else named).format(names=names, cards=cards)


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
                        return Trick(tuple(plays), ending)
    return None
