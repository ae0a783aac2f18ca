"""Results on a shared deal are kept side by side, on the first sender's phone too."""

from e2e.history import played
from mas.app.seats import Seat
from mas.app.sharing.attempts import Attempts
from mas.app.sharing.challenge import Challenge, score_of
from mas.app.sharing.links import deal_link, is_daily_link, read_link
from mas.app.sharing.standings import note_received, note_sent, standings
from tests.app.storage.saved_games import Device, finish, played_on


def send(device, match):
    finish(note_sent(device.saves, match, 0))
    return deal_link(match, 0)


def receive(device, link):
    finish(note_received(device.saves, read_link(link)))
    return finish(standings(device.saves, read_link(link)))


def reply(device, link, name):
    challenge = read_link(link)
    receive(device, link)
    attempts = finish(Attempts.find(device.saves, challenge.key, challenge.dealt.game))
    device.save(match := played_on(attempts.next(challenge.match(name))))
    return match


def test_everyone_s_results_are_seen_together_again_and_again():
    anna, bo = Device(), Device()
    first = played([Seat("Anna"), Seat(level="casual"), Seat(level="beginner")], pickup="bottom")
    anna.save(first)
    link = send(anna, first)
    assert receive(anna, link) == (score_of(first, 0), [])

    second = reply(bo, link, "Bo")
    own, rivals = receive(bo, link)
    assert (own, [rival.rival for rival in rivals]) == (score_of(second, 0), ["Anna"])

    receive(anna, send(bo, second))
    receive(anna, send(cia := Device(), reply(cia, link, "Cia")))
    own, rivals = finish(standings(anna.saves, Challenge.of(anna.load(first.id), 0)))
    assert (own, {rival.rival for rival in rivals}) == (score_of(first, 0), {"Bo", "Cia"})


def test_a_link_to_today_s_deal_is_known_however_it_is_pasted():
    for text in (" Mas · Today’s deal\nhttps://mas.example/#DAILY ", "l.example/?u=x%2F%23daily"):
        assert is_daily_link(text)
    assert not is_daily_link("https://mas.example/#mas1d025")


def test_a_name_that_the_link_cuts_short_makes_nobody_their_own_rival():
    device, match = Device(), played([Seat("Anna-Karin Långshyttan"), Seat(level="casual")])
    device.save(match)
    assert receive(device, send(device, match)).rivals == []
