"""Seeded games on a bad network, with every message checked for hidden cards by `Cabin`."""

import pytest

import mas
from mas.app.seats import Seat
from mas.app.storage.saves import Saves
from tests.app.phones.cabin import Cabin, Phone
from tests.app.play.sittings import in_event_loop
from tests.games import random_deal

_MISHAPS_A_GAME = 4


async def gather(seed):
    """Any rules, and any mix of guests, bots and people on the host's phone."""
    cabin, game = await Cabin(seed, trouble=0.04).open(), random_deal(seed)
    rules = game.rules
    cabin.owner.settings = cabin.owner.settings._replace(
        variant=rules.variant, house_rules={rules.variant: rules.house_rules}
    )
    kinds = ["guest", *cabin.chance.choices(["guest", "bot", "here"], k=game.players - 2)]
    for number, kind in enumerate(cabin.chance.sample(kinds, len(kinds))):
        if kind == "guest":
            await cabin.join(Phone(cabin, f"Guest {number}"))
            await let_everyone_in(cabin)
        else:
            cabin.host.add(Seat(level="beginner") if kind == "bot" else Seat(f"Here {number}"))
    await cabin.deal(game, seed)
    return cabin


async def let_everyone_in(cabin):
    while not all(guest.session.roster for guest in cabin.guests):
        assert cabin.now < 10_000 and not any(guest.session.farewell for guest in cabin.guests)
        if cabin.host.stranger:
            cabin.host.admit(cabin.host.stranger)
        await cabin.wait(0.5)


async def mishap(cabin):
    chance = cabin.chance
    guest, kind = chance.choice(cabin.guests), chance.choice(["cut", "cut", "killed", "restart"])
    if kind == "cut":
        cabin.cut(guest, chance.uniform(0.3, 8))
    elif kind == "killed":
        cabin.kill(guest)
        if stand_in := chance.choice(["", "host", "bot"]):
            cabin.host.let_play(cabin.place_of(guest), stand_in)
        await cabin.wait(chance.uniform(0, 8), playing=True)
        await cabin.join(guest)
    else:
        before = cabin.match
        await cabin.restart_host()
        resumed = await cabin.owner.saves.load(before.id)
        assert resumed.game.moves[: len(before.game.moves)] == before.game.moves
        for each in cabin.guests:
            await cabin.join(each)
    await let_everyone_in(cabin)


async def evening(seed):
    cabin = await gather(seed)
    game = cabin.match.id
    for _ in range(_MISHAPS_A_GAME):
        if cabin.host.is_playing:
            await cabin.play(cabin.chance.randint(0, 30))
            await mishap(cabin)
    if cabin.host.is_playing:
        await cabin.play()
    cabin.trouble = 0
    await cabin.wait(12)

    ours = await Saves(cabin.owner.store).load(game)
    assert mas.Game.from_record(ours.game.to_record()).loser == ours.loser is not None
    for guest in cabin.guests:
        theirs = await Saves(guest.store).load(game)
        assert theirs.game.to_record() == ours.game.to_record()
        assert list(guest.store.table("results")) == [game]
        assert guest.session.is_in_touch and not cabin.place_of(guest).owed
    return cabin.checked


@pytest.mark.parametrize("seed", range(12))
@in_event_loop
async def test_a_game_gets_through_every_mishap_and_gives_nothing_away(seed):
    assert await evening(seed) > 100


@pytest.mark.long
@pytest.mark.parametrize("hundred", range(20))
@in_event_loop
async def test_thousands_of_games(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        try:
            await evening(seed)
        except AssertionError as error:
            error.add_note(f"Seed {seed}")
            raise
