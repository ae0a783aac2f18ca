"""Seats, breaks and restarts, one at a time."""

import json
import random

import pytest

import mas
from mas.app.coaching.scoring import skills_of
from mas.app.phones.feed import MAX_LAG, Feed, has_nothing_to_add, pause_for_show
from mas.app.phones.hosted_game import PATIENCE_SECONDS
from mas.app.phones.messages import Kept, Order, Scored
from mas.app.play import commands
from mas.app.play.frames import Choice, Cover
from mas.app.seats import Seat
from mas.app.slices import finish
from mas.app.statistics.results import read_results
from mas.engine.moves import DONE
from tests.app.phones.cabin import Cabin, Phone
from tests.app.play.sittings import in_event_loop
from tests.app.play.test_frames import reshuffled
from tests.games import mask, position, stacked

ENDING = position("5S 9D 2C KH", "6S 3C JD 4H", "7S 4C QD 5H")


async def at_ending(*others):
    """Anna leads, and then it is Bo's turn."""
    cabin = await Cabin().open("Bo", *(name for name in others if isinstance(name, str)))
    for seat in others:
        if isinstance(seat, Seat):
            cabin.host.add(seat)
    hands = ENDING["position"]["hands"][: 2 + len(others)]
    await cabin.deal(mas.Game.from_record(position(*hands)))
    await play(cabin, cabin.owner, "5S")
    return cabin, cabin.guests[0]


async def play(cabin, phone, move):
    phone.feed.send(commands.Play(phone.frame.step, mask(move)))
    await cabin.wait(0.75)


def moves(cabin):
    return cabin.match.game.to_record()["moves"]


@in_event_loop
async def test_each_phone_sees_its_own_hand_with_no_cover_hint_or_undo():
    cabin, bo = await at_ending("Cia")
    hands = [phone.frame.scene.hand for phone in (cabin.owner, *cabin.guests)]
    assert hands == [mask("9D 2C KH"), mask("6S 3C JD 4H"), mask("7S 4C QD 5H")]
    assert isinstance(bo.frame.prompt, Choice) and not bo.frame.covered
    await play(cabin, bo, "6S")
    await play(cabin, cabin.guests[1], "pickup")
    for phone in (cabin.owner, bo):
        phone.feed.send(commands.Undo())
        phone.feed.send(commands.Hint(phone.frame.step))
    await cabin.wait(1)
    assert moves(cabin) == ["5S", "6S", "pickup"] and not cabin.match.assisted
    assert not any(frame.can_undo or frame.note for frame in cabin.owner.frames)


@in_event_loop
async def test_a_move_sent_twice_late_or_out_of_turn_is_made_at_most_once():
    cabin, bo = await at_ending("Cia")
    cia, step = cabin.guests[1], bo.frame.step
    await play(cabin, cia, "6S")
    cia.feed.send(commands.GiveUp(1))
    bo.session._link.send(Order("0" * 16, commands.Play(step, mask("4H"))))
    await cabin.wait(1)
    assert moves(cabin) == ["5S"] and not cabin.match.over
    for move in ("6S", "6S", "4H"):
        bo.feed.send(commands.Play(step, mask(move)))
    await cabin.wait(1)
    for text in bo.up.sent:
        bo.down.on_text(text)
    await cabin.wait(1)
    assert moves(cabin) == ["5S", "6S"]


@pytest.mark.parametrize("seconds", [0.5, 2, 20])
@in_event_loop
async def test_a_break_mends_itself_and_a_move_lost_in_it_is_asked_for_again(seconds):
    cabin, bo = await at_ending()
    cabin.cut(bo, seconds)
    await play(cabin, bo, "6S")
    asked = len(bo.frames)
    await cabin.wait(seconds + 2)
    assert len(bo.frames) > asked and (bo.frame.cue, bo.session.is_in_touch) == ("cut", True)
    await play(cabin, bo, "6S")
    assert moves(cabin) == ["5S", "6S"] and not cabin.host.missing


@in_event_loop
async def test_everyone_is_told_who_is_missing_within_five_seconds():
    cabin, bo = await at_ending("Cia")
    cabin.cut(bo, 60)
    await cabin.wait(4)
    for sitters in (cabin.host.sitters, cabin.guests[1].session.roster.sitters):
        assert [sitter.seat.name for sitter in sitters if sitter.is_missing] == ["Bo"]
    assert not bo.session.is_in_touch


@in_event_loop
async def test_a_killed_guest_gets_the_same_seat_and_hand():
    cabin, bo = await at_ending("Cia")
    before = bo.frame
    cabin.kill(bo)
    await cabin.join(bo)
    assert (bo.frame.scene, bo.frame.prompt) == (before.scene, before.prompt)
    assert len(cabin.host.party.places) == 3


@in_event_loop
async def test_another_phone_gets_a_seat_only_with_the_host_s_consent():
    cabin, bo = await at_ending()
    cabin.cut(bo, 10)
    await cabin.wait(4)
    other = await cabin.join(Phone(cabin, "Bo"))
    await cabin.wait(2)
    assert {next(iter(json.loads(text)["message"])) for text in other.down.sent} == {"Beat"}
    cabin.host.dismiss(cabin.host.stranger, "refused")
    await cabin.wait(0.5)
    assert other.session.farewell == "refused"
    await cabin.join(other)
    cabin.host.admit(cabin.host.stranger, cabin.host.missing[0])
    await cabin.wait(6)
    assert other.frame.scene.hand == mask("6S 3C JD 4H")
    await play(cabin, bo, "6S")
    assert moves(cabin) == ["5S"]


@in_event_loop
async def test_the_host_s_phone_takes_a_seat_behind_its_cover_and_gives_it_back():
    cabin, bo = await at_ending()
    cabin.host.let_play(cabin.place_of(bo), "host")
    await cabin.wait(1)
    assert isinstance(cabin.owner.frame.prompt, Cover) and not cabin.owner.frame.scene.hand
    assert (bo.frame.own, bo.frame.scene.hand) == ((), 0)
    await play(cabin, bo, "4H")
    cabin.owner.feed.send(commands.Reveal(cabin.owner.frame.step))
    await play(cabin, cabin.owner, "6S")
    cabin.host.let_play(cabin.place_of(bo), "")
    await cabin.wait(1)
    assert moves(cabin) == ["5S", "6S"] and bo.frame.scene.hand == mask("3C JD 4H")
    assert (cabin.owner.frame.covered, cabin.owner.frame.scene.hand) == (False, mask("9D 2C KH"))


@in_event_loop
async def test_a_game_that_a_bot_finished_reaches_its_guest_later_as_assisted():
    cabin, bo = await at_ending()
    first = cabin.match.id
    cabin.kill(bo)
    cabin.host.let_play(cabin.place_of(bo), "bot")
    await cabin.play()
    await cabin.deal()
    await cabin.restart_host()
    assert cabin.place_of(bo).stand_in == "bot"
    await cabin.join(bo)
    await cabin.wait(2)
    assert (await bo.saves.load(first)).assisted and bo.frame.own == (1,)
    assert not (await cabin.owner.saves.load(first)).assisted


@in_event_loop
async def test_game_follows_game_with_the_tally_and_each_phone_counts_its_own_player():
    cabin, bo = await at_ending()
    for _game in range(2):
        bo.feed.send(commands.GiveUp(1))
        await cabin.wait(2)
        await cabin.host.deal()
        await cabin.wait(1)
    assert (cabin.match.series.tally, cabin.match.game.dealer) == ((0, 2), 1)
    assert [match.series.tally for match in bo.session.finished.values()] == [(0, 0), (0, 1)]
    for phone, people in ((cabin.owner, {"anna": 0}), (bo, {"bo": 1})):
        results = read_results(phone.store.table("results")).readable
        assert [result.outcome.people for result in results] == [people] * 2


@in_event_loop
async def test_a_guest_is_shown_the_table_s_tally_whatever_its_own_says():
    cabin, bo = await at_ending()
    await bo.saves.change_tallies(lambda old: old.note(cabin.match.series._replace(tally=(7, 7))))
    bo.feed.send(commands.GiveUp(1))
    await cabin.wait(2)
    assert bo.session.finished[cabin.match.id].series == cabin.match.series


@in_event_loop
async def test_a_guest_counts_each_game_once_in_whatever_order_they_come():
    cabin, bo = await at_ending()
    cabin.kill(bo)
    cabin.host.let_play(cabin.place_of(bo), "bot")
    for deals_again in (True, False):
        cabin.owner.feed.send(commands.GiveUp(0))
        await cabin.wait(1)
        if deals_again:
            await cabin.deal()
    await cabin.join(bo)
    await cabin.wait(2)
    assert next(iter(bo.session.finished)) == cabin.match.id
    assert (await bo.saves.series(cabin.match.seats)).tally == (2, 0)


@in_event_loop
async def test_a_guest_cannot_write_off_the_game_that_is_under_way():
    cabin, bo = await at_ending()
    bo.session._link.send(Kept(cabin.match.id))
    await cabin.wait(1)
    assert list(cabin.place_of(bo).owed) == [cabin.match.id]


@in_event_loop
async def test_a_latecomer_waits_for_the_next_deal_and_a_full_table_says_so():
    cabin, _bo = await at_ending()
    cabin.owner.settings = cabin.owner.settings._replace(variant="skitgubbe")
    late = [await cabin.join(Phone(cabin, name)) for name in ("bo", "Cia", "Dan")]
    assert [guest.session.farewell for guest in late] == [None, None, "full"]
    assert [seat.name for seat in cabin.host.party.seats] == ["Anna", "Bo", "bo 2", "Cia"]
    assert not late[0].frames
    await cabin.play()
    await cabin.host.deal()
    await cabin.wait(1)
    assert late[0].frame.own == (2,)


@in_event_loop
async def test_a_bot_waits_for_a_slow_table_but_not_for_long():
    cabin, bo = await at_ending(Seat(level="beginner"))
    await play(cabin, bo, "6S")
    cabin.owner.answer()
    await cabin.wait(PATIENCE_SECONDS - 0.5)
    assert len(moves(cabin)) == 2
    await cabin.wait(2)
    assert len(moves(cabin)) == 3


@in_event_loop
async def test_a_host_who_leaves_says_so_and_can_go_on_later_with_the_same_seats():
    cabin, bo = await at_ending()
    cabin.host.close()
    await cabin.wait(1)
    assert bo.session.farewell == "closed" and not await cabin.owner.saves.open_game_id()
    await cabin.owner.saves.enter_game(cabin.match.id)
    await cabin.restart_host()
    await cabin.join(bo)
    await play(cabin, bo, "6S")
    assert moves(cabin) == ["5S", "6S"]


@in_event_loop
async def test_a_host_who_leaves_while_bots_play_on_leaves_the_game_with_the_guests():
    cabin = await Cabin().open("Bo")
    for _bot in range(2):
        cabin.host.add(Seat(level="beginner"))
    await cabin.deal(mas.Game.from_record(position("5S", "6S", "7S 2C 9D", "8S 3C 4D")))
    await play(cabin, cabin.owner, "5S")
    await play(cabin, cabin.guests[0], "6S")
    cabin.is_closing = True
    cabin.host.close()
    await cabin.wait(2)
    ours, theirs = [await at.saves.load(cabin.match.id) for at in (cabin.owner, *cabin.guests)]
    assert theirs.game.to_record() == ours.game.to_record() and theirs.loser in (2, 3)


@in_event_loop
async def test_without_the_stored_party_the_game_goes_on_by_consent():
    cabin, bo = await at_ending()
    cabin.owner.store.rows["profile", "phones"] = '{"format":1,"party":{"seats":3}}'
    await cabin.restart_host()
    await cabin.join(bo)
    cabin.host.admit(cabin.host.stranger, cabin.host.missing[0])
    await cabin.wait(1)
    await play(cabin, bo, "6S")
    assert moves(cabin) == ["5S", "6S"]


@pytest.mark.parametrize("stand_in", ["", "bot"])
@pytest.mark.parametrize("seed", range(3))
@in_event_loop
async def test_other_hidden_cards_give_the_same_bytes(seed, stand_in):
    async def heard(record, lines):
        """What Cia is sent while the others make these moves."""
        cabin = await Cabin().open("Bo", "Cia")
        await cabin.deal(mas.Game.from_record(record | {"moves": []}))
        cabin.host.let_play(cabin.place_of(cabin.guests[1]), stand_in)
        phones = [cabin.owner, *cabin.guests]
        for move in lines:
            await play(cabin, phones[cabin.match.due], move)
            if DONE in cabin.match.options():
                await play(cabin, phones[cabin.match.due], "done")
        assert [move for move in moves(cabin) if move != "done"] == lines
        return [text.replace(cabin.match.id, "") for text in cabin.guests[1].down.sent]

    game, lines = mas.Game.new("mas", 3, dealer=2, seed=seed), []
    while game.turn != 2:
        lines.append(str(game.legal_moves()[0]))
        game.play(lines[-1])
        if DONE in game.legal_moves():
            game.play("done")
    other = reshuffled(game, 2, random.Random(seed))
    assert other["deck"] != game.to_record()["deck"] and len(lines) == 2
    assert await heard(game.to_record(), lines) == await heard(other, lines)


@in_event_loop
async def test_a_card_that_could_be_added_looks_like_none_from_another_phone():
    async def seen(drawn):
        cabin = await Cabin().open("Bo")
        await cabin.deal(stacked(f"9C 2D 3C 4D 5C 6D KH {drawn}"))
        await play(cabin, cabin.owner, "9C")
        assert has_nothing_to_add(cabin.owner.frame) == (drawn != "9D")
        await play(cabin, cabin.owner, "done")
        return cabin.guests[0].frames

    assert await seen("9D") == await seen("8D")


def test_no_pause_is_too_long_to_have_been_for_show():
    assert pause_for_show(0.5) < 1.2 and pause_for_show(0.999) > 20


@in_event_loop
async def test_a_table_that_falls_behind_jumps_ahead():
    _cabin, bo = await at_ending()
    feed, got = Feed("", None), []
    feed.attach(got.append)
    for step in range(1, MAX_LAG + 3):
        feed.push(bo.frame._replace(step=step))
    assert [frame.cue for frame in got] == ["events"] * MAX_LAG + ["cut", "events"]


@in_event_loop
async def test_the_host_gives_each_phone_its_own_score_once_the_game_is_over():
    cabin, bo = await at_ending("Cia")
    await cabin.host.game.keep_score()
    await cabin.play()
    await cabin.host.game.keep_score()
    await cabin.wait(1)
    skills = finish(skills_of(cabin.match.game, range(3)))
    matches = [cabin.match, *(guest.session.finished[cabin.match.id] for guest in cabin.guests)]
    assert [match.skills for match in matches] == [{seat: skills[seat]} for seat in range(3)]

    cabin.host.game._links[cabin.place_of(bo)].send(Scored(cabin.match.id, '{"skills":{"0":null}}'))
    await cabin.wait(1)
    assert (bo.session.farewell, matches[1].skills) == ("fault", {1: skills[1]})
