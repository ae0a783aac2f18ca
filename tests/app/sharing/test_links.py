"""Links: what they carry, what chat apps may do to them, and what is refused."""

import json
import random
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import pytest

import mas
from e2e.history import played
from mas.app.play.match import Match
from mas.app.play.origin import Score, Shared
from mas.app.seats import LEVELS, Seat, bot_seat, cast, write_seats
from mas.app.sharing import formats
from mas.app.sharing.attempts import Attempts, note_laid_open, note_seen
from mas.app.sharing.challenge import Challenge, rival_name, score_of, verdict
from mas.app.sharing.envelope import MAX_TEXT, NEWEST, BadLink, Envelope, find, seal
from mas.app.sharing.links import deal_link, fits_in_link, game_link, read_link
from mas.app.sharing.qr import qr_svg
from mas.app.storage.saves import Saves
from mas.engine import rules
from mas.engine.errors import MasError
from tests.app.storage.saved_games import Device, dealt, device_with, finish, played_on
from tests.app.storage.stores import MemoryStore
from tests.games import match_of

FIXTURE = (Path(__file__).parents[1] / "links-v1.jsonl").read_text("utf-8")
SENT = [json.loads(line) for line in FIXTURE.splitlines()]
GAME, DEAL = SENT[0]["game"], SENT[0]["deal"]
URL = f"https://mas1-cards.example/play/{GAME}"
BOT = Seat(level="casual")


@pytest.mark.parametrize("sent", SENT, ids=lambda sent: sent["record"]["variant"])
def test_links_of_version_1_still_open(sent):
    match = read_link(sent["game"])
    assert match.game.to_record() == sent["record"]
    assert write_seats(match.seats) == sent["seats"]
    assert [match.seed, match.resigned] == [sent["seed"], sent["resigned"]]
    challenge = read_link(sent["deal"])
    assert challenge.dealt.game.to_record() == sent["record"] | {"moves": []}
    assert challenge.dealt.seed == sent["seed"]
    name = sent["seats"][sent["seat"]]["name"]
    assert challenge.origin == Shared(sent["seat"], (sent["place"], sent["assisted"], None), name)


def test_stored_attempts_at_a_deal_are_still_found_by_its_link():
    assert read_link(DEAL).key == "shared-810374f0-"


def test_the_order_of_the_engine_s_moves_does_not_matter(monkeypatch):
    legal_moves = mas.Game.legal_moves
    monkeypatch.setattr(mas.Game, "legal_moves", lambda game: legal_moves(game)[::-1])
    match = read_link(GAME)
    assert match.game.to_record() == SENT[0]["record"]
    assert game_link(match) == GAME


def test_the_format_can_say_every_rule_and_level():
    def unordered(options):
        return {name: set(values) for name, values in options.items()}

    newest = formats.FORMATS[NEWEST]
    assert max(formats.FORMATS) == NEWEST
    assert unordered(newest.options) == unordered(rules.OPTIONS)
    assert set(formats.VARIANTS) == set(rules.PRESETS)
    assert set(newest.levels) == set(LEVELS)


def test_links_of_version_2_still_open():
    sent = json.loads((Path(__file__).parents[1] / "links-v2.json").read_text("utf-8"))
    match, challenge = read_link(sent["game"]), read_link(sent["deal"])
    assert match.game.to_record() == sent["record"]
    assert write_seats(match.seats) == write_seats(challenge.dealt.seats) == sent["seats"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_link_keeps_each_bots_level_and_face(level):
    match = played([Seat("Anna"), bot_seat(level), Seat(level=level)])
    assert read_link(game_link(match)).seats == match.seats
    assert read_link(deal_link(match, 0)).dealt.seats == match.seats


@pytest.mark.parametrize("seed", range(30))
def test_any_game_comes_back_from_a_short_link(seed):
    chance = random.Random(seed)
    variant = chance.choice(list(rules.PRESETS))
    seats = [Seat("Anna")] + [BOT] * chance.randrange(1, rules.PRESETS[variant].max_seats)
    chance.shuffle(seats)
    options = {name: chance.choice(values) for name, values in rules.OPTIONS.items()}
    options["reserve"] *= len(seats) == 2
    match = played(seats, seed, variant, **options)
    link = game_link(match)
    assert len(link) < 400
    opened = read_link(link)
    assert (opened.game.to_record(), opened.seats) == (match.game.to_record(), match.seats)


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        f"Look at this! {URL} was it my fault?",
        f"\ufeff  <{URL}>.\r\n",
        f"({URL})!",
        f"{URL}and then",
        URL.upper(),
        URL.title(),
        f"{URL[:34]}\r\n{URL[34:72]}\n> {URL[72:110]} {URL[110:]}",
        "\u200b".join(URL),
        f"{URL[:60]}-\n{URL[60:]}",
        quote(URL, safe=""),
        f"https://redirect.example/?u={quote(quote(URL, safe=''))}&h=AT0",
        f"{URL[:70]}%0D%0A%20{URL[70:]}%2E",
        f"#mas #mas2 games #fun {URL}?utm_source=chat#_=_",
        f"{URL[:80]}… {URL}",
    ],
)
def test_a_link_opens_as_chat_apps_pass_it_on(text):
    assert find(text) == find(GAME)


@pytest.mark.parametrize("after", ["", "…", " what do you think of that one " * 9])
def test_a_link_cut_anywhere_says_so(after):
    for length in range(2, len(GAME)):
        with pytest.raises(BadLink, match="cut short"):
            read_link(f"https://mas.example/{GAME[:length]}{after}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no link"),
        ("https://mas.example/#top", "no link"),
        (f"#mas{NEWEST + 1}" + GAME[5:], "newer version"),
        (GAME[:40] + "z" + GAME[41:], "changed or damaged"),
        ("#mas1d" + GAME[6:], "changed or damaged"),
        (seal(Envelope(1, "x", find(GAME).number)), "changed or damaged"),
        (seal(Envelope(1, "d", find(DEAL).number + (1 << 900))), "changed or damaged"),
        (seal(Envelope(1, "d", find(SENT[1]["deal"]).number + 1)), "2 to 4 players"),
        (URL + " " * MAX_TEXT, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadLink, match=cause):
        read_link(text)


def test_a_mutated_link_is_refused_or_unchanged():
    chance, outcomes = random.Random(1), Counter()
    for _ in range(3000):
        link = chance.choice(SENT)[chance.choice(["deal", "game"])]
        text = list(link)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            new = chance.choices("0159agvzA #%-\n\0é٣\ud800", k=chance.randint(0, 2))
            text[at : at + chance.randint(0, 3)] = new
        try:
            assert find("".join(text)) == find(link)
            outcomes["unchanged"] += 1
        except BadLink:
            outcomes["refused"] += 1
    assert min(outcomes["unchanged"], outcomes["refused"]) > 50


def test_a_mutated_number_with_a_right_check_is_refused_or_a_valid_game():
    chance, outcomes = random.Random(2), Counter()
    for _ in range(1500):
        version, kind, number = find(chance.choice(SENT)[chance.choice(["deal", "game"])])
        number ^= 1 << chance.randrange(number.bit_length() + 4)
        try:
            opened = read_link(seal(Envelope(version, kind, number)))
        except BadLink:
            outcomes["refused"] += 1
            continue
        is_deal = isinstance(opened, Challenge)
        match = opened.match("Bo") if is_deal else opened
        assert Match.from_document(json.loads(json.dumps(match.to_document()))).over != is_deal
        assert len(cast(match.seats)) == match.game.players
        outcomes[kind] += 1
    assert len(outcomes) == 3


def test_a_deal_is_played_from_the_sender_s_seat_and_names_nobody_else():
    challenge = read_link(SENT[1]["deal"])
    assert [seat.name for seat in challenge.dealt.seats] == ["", "Åke 🎲", "", "", "", ""]
    match = challenge.match("Bo")
    assert (match.seed, match.people) == (SENT[1]["seed"], [1])
    assert match.seats[:4] == (Seat(level="beginner"), Seat("Bo"), BOT, Seat(level="skilled"))
    assert Match.from_document(match.to_document()).origin == challenge.origin
    assert challenge.match("Bo", alone=False).people == [1, 2, 4]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("", "Your friend"), ("<b>,\n", "<b>,\n"), ("🎲" * 200, "🎲" * 17 + "…"), ("\ud800", "?")],
)
def test_the_sender_s_name_is_shown_as_it_was_or_as_a_friend(name, shown):
    match = played([Seat(name), BOT])
    assert cast(read_link(game_link(match)).seats)[0].name.strip("\u2068\u2069") == shown
    attempt = Match.from_document(read_link(deal_link(match, 0)).match("").to_document())
    assert rival_name(attempt.origin).strip("\u2068\u2069") == shown


def test_the_earlier_one_out_did_better():
    record = {"trump": "H", "lead": 0, "hands": ["5S", "6S", "4C"]}
    game = mas.Game.from_record(
        {"format": 1, "variant": "mas", "position": record, "moves": ["5S", "6S"]}
    )
    match = match_of(game)
    scores = [score_of(match, seat) for seat in range(3)]
    assert [score.place for score in scores] == [1, 2, 3]
    verdicts = [verdict(score, Shared(1, Score(2, False), "Anna")) for score in scores]
    assert verdicts == ["You did better!", "A dead heat!", "Anna did better."]


def attempts_at(saves, challenge):
    return Attempts.find(saves, challenge.key, challenge.dealt.game)


def test_a_deal_that_was_shared_from_here_is_known_again_from_any_seat():
    device, own = Device(), played_on(dealt(1))
    finish(note_seen(device.saves, own.game))
    moved = Device()
    moved.restore(device.backup())

    def is_seen(saves, match, seat):
        return finish(attempts_at(saves, read_link(deal_link(match, seat)))).seen

    assert is_seen(device.saves, own, 0) and is_seen(moved.saves, own, 1)
    assert not is_seen(device.saves, dealt(2), 0)


def test_looking_through_a_game_assists_the_same_deal_under_way_and_no_other():
    device = device_with(dealt(1, moves=3), dealt(2, moves=3))
    device.store.rows["games", "broken"] = "{"
    finish(note_laid_open(device.saves, read_link(game_link(played_on(dealt(1)))).game))
    assert [device.load(game_id).assisted for game_id in ("game1", "game2")] == [True, False]
    assert device.open_game_id() == "game2"


def test_opening_a_deal_again_resumes_it_and_a_second_try_is_assisted():
    async def scenario():
        saves, challenge = Saves(MemoryStore()), read_link(DEAL)

        async def sit_down():
            return (await attempts_at(saves, challenge)).next(challenge.match(""))

        first = await sit_down()
        await saves.save(first)
        assert (first.assisted, await sit_down()) == (False, first.id)
        assert not (await attempts_at(saves, read_link(SENT[1]["deal"]))).seen
        first.give_up(0)
        await saves.save(first)
        second = await sit_down()
        assert second.assisted and second.id != first.id

    finish(scenario())


@pytest.mark.parametrize("extra", [0, 1])
def test_the_longest_game_fits_and_a_longer_one_does_not(extra):
    start = {"trump": "H", "lead": 0, "hands": ["AC 2S", "3S", "AD 4S"]}
    game = mas.Game.from_record({"format": 1, "variant": "mas", "position": start, "moves": []})
    while len(game.moves) < formats.MAX_MOVES + extra:
        game.play(max(game.legal_moves(), key=lambda move: (not move.cards, "A" in str(move))))
    match = match_of(game, Seat(), BOT, BOT, resigned=0)
    assert fits_in_link(match) == (not extra)
    if not extra:
        assert read_link(game_link(match)).game.moves == game.moves


def test_a_link_too_long_for_a_qr_code_says_so():
    with pytest.raises(MasError, match="too long for a QR code"):
        qr_svg("a" * 3000)
