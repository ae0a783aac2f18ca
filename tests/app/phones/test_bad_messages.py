"""Whatever comes over the channel is refused whole, or is safe to use."""

import asyncio
import copy
import json
import random

import pytest

from mas.app.phones.checks import MAX_GUEST_NAME
from mas.app.phones.guest import Guest
from mas.app.phones.link import BURST
from mas.app.phones.messages import Beat, Ended, Hello
from mas.app.seats import Seat
from mas.engine.cards import DECK
from tests.app.phones.cabin import Cabin, End, Phone
from tests.app.play.sittings import in_event_loop

ODD_VALUES = [
    *(None, True, -1, 0, 1, 5, 6, 53, 1 << 52, 1 << 55, 1 << 70, 0.5, float("nan")),
    *("", "over", "<b>", "\ud800", "x" * 600, [], [[]], [0] * 70, {}, {"Undo": []}),
]
NOT_MESSAGES = [
    *(b"bytes", None, "", "[" * 2000, "9" * 2000, "{}", " " * 300_000),
    '{"format":1,"number":99,"message":{"Order":["0000000000000000",{"Undo":[]}]}}',
    '{"format":1,"number":99,"message":{"Beat":[],"Kept":[""]}}',
    '{"format":2,"number":99,"message":{"Beat":[]}}',
]


def mutated(data, chance):
    """The same data, with one value somewhere in it replaced, dropped or doubled."""
    data, spots = copy.deepcopy(data), []
    waiting = [data]
    while waiting:
        holder = waiting.pop()
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            spots.append((holder, key))
            if isinstance(holder[key], list | dict):
                waiting.append(holder[key])
    holder, key = chance.choice(spots)
    if chance.random() < 0.1:
        del holder[key]
    elif chance.random() < 0.1 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return data


def packet(number, message):
    return json.dumps({"format": 1, "number": number, "message": message})


def messages_in(end):
    return [message for text in end.sent if "Beat" not in (message := json.loads(text)["message"])]


async def after_a_game():
    cabin = await Cabin().open("Bo", "Cia")
    await cabin.deal()
    await cabin.play()
    return cabin


@pytest.mark.parametrize("text", NOT_MESSAGES, ids=range(len(NOT_MESSAGES)))
@in_event_loop
async def test_what_is_no_message_ends_that_connection_only(text):
    cabin = await Cabin().open("Bo", "Cia", "Dan")
    bo, cia, dan = cabin.guests
    bo.down.on_text(text)
    cia.up.on_text(text)
    await cabin.wait(4)
    assert [guest.session.farewell for guest in cabin.guests] == ["fault", "fault", None]
    assert cabin.place_of(dan) not in cabin.host.missing and len(cabin.host.missing) == 2


@in_event_loop
async def test_a_flood_ends_the_connection_in_either_direction():
    cabin = await Cabin().open("Bo", "Cia")
    bo, cia = cabin.guests
    for number in range(100, 101 + BURST):
        for end in (bo.down, cia.up):
            end.on_text(packet(number, {Beat.__name__: []}))
    await cabin.wait(1)
    assert bo.session.farewell == cia.session.farewell == "fault"


@in_event_loop
async def test_a_name_is_cut_to_one_short_line_and_otherwise_left_as_text():
    cabin = await Cabin().open(" <b>Bo</b>\u202e\x00\n \ud800" + "å" * 100)
    assert cabin.host.party.seats[1] == Seat(("<b>Bo</b> " + "å" * 100)[:MAX_GUEST_NAME])


@in_event_loop
async def test_a_host_cannot_replace_a_game_in_a_guest_s_history_or_add_an_unfinished_one():
    cabin = await after_a_game()
    bo, link = cabin.guests[0], cabin.host._callers[0].link
    stored, bo.down.on_send = dict(bo.store.rows), lambda _text: None
    document = json.loads(stored["finished", cabin.match.id])
    link.send(Ended(json.dumps(document | {"assisted": True})))
    document["record"]["moves"].pop()
    link.send(Ended(json.dumps(document | {"id": "1" * 16})))
    await cabin.wait(2)
    assert bo.store.rows == stored and bo.session.farewell == "fault"


@pytest.mark.parametrize("rounds", [1200, pytest.param(30_000, marks=pytest.mark.long)])
@in_event_loop
async def test_a_guest_refuses_a_damaged_message_or_gets_a_frame_that_can_be_drawn(rounds):
    cabin, chance = await after_a_game(), random.Random(1)
    messages, refused = messages_in(cabin.guests[0].down), 0
    phone = Phone(cabin, "Dan")
    for _ in range(rounds):
        end, at = End(cabin), chance.randrange(1, len(messages))
        end.other, end.cut_until = None, float("inf")
        guest = Guest(phone.device, end, Hello("0" * 32, Seat()))
        end.on_text(packet(1, messages[at - 1]))
        before = guest.feed and guest.feed.latest
        end.on_text(packet(2, mutated(messages[at], chance)))
        frame = guest.feed and guest.feed.latest
        if guest.farewell:
            refused += 1
            assert frame is before
        elif frame:
            scene, seats = frame.scene, range(len(frame.seats))
            assert {scene.dealer, *scene.expected, *dict(scene.table)} <= set(seats)
            assert 0 <= scene.hand <= DECK and max(scene.stock_size, *scene.hand_sizes) <= 52
    await asyncio.gather(*phone.tasks)
    await cabin.wait(1)
    assert rounds * 0.6 < refused < rounds


@in_event_loop
async def test_damaged_messages_from_a_guest_change_nothing_but_that_guest_s_own_moves():
    cabin, chance = await after_a_game(), random.Random(2)
    bo, cia = cabin.guests
    messages = messages_in(bo.up)
    old = cabin.match.id
    await cabin.deal()
    await cabin.play(1)
    while cabin.match.due == 1:
        await cabin.play(1)
    record, frames = cabin.match.game.to_record(), len(cia.frames)
    for number in range(1000, 1500):
        message = mutated(chance.choice(messages), chance)
        bo.down.on_text(packet(number, message).replace(old, cabin.match.id))
        if bo.down.is_closed:
            await cabin.join(bo)
    assert (cabin.match.game.to_record(), len(cia.frames)) == (record, frames)
    assert len(cabin.host.party.places) == 3 and cia.session.is_in_touch
