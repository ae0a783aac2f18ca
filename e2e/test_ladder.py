from e2e.browsing import axe_violations, run_python
from e2e.finger import touch
from e2e.player import choices, go_to, next_step, tap, tap_card
from mas.bots.ladder import RUNGS

ONWARD = ".result-actions .primary"


def beat(page, rungs):
    levels = [rung.level for rung in rungs]
    source = "from mas.app.storage import progress\nfrom __main__ import app\n"
    run_python(page, source + f"await progress.add(app.saves, 'ladder', *{levels})")
    go_to(page, "home")


def win_the_game(page):
    """The game on the table is swapped for one in which the player has one card left."""
    next_step(page)
    run_python(
        page,
        """
        import mas
        from __main__ import app
        from page.shell import routes
        match = app.screen.playing
        await app.screen.leave()
        start = {"trump": "H", "lead": 0, "hands": ["AH", "2C 4C"]}
        record = {"format": 1, "variant": "mas", "options": {}, "position": start, "moves": []}
        match.game = mas.Game.from_record(record)
        await app.open(routes.table(match))
        """,
    )
    assert next_step(page) == "turn"
    tap_card(page, "AH")
    page.wait_for_selector(".result")


def test_a_match_is_played_without_help_and_leads_to_the_next_rung(page):
    assert "Next: Pelle" in page.inner_text(".ladder-teaser")
    touch(page, ".ladder-teaser")
    assert axe_violations(page) == []
    touch(page, ".challenge .primary")
    assert next_step(page) == "turn"
    assert not {"hint", "undo"} & set(choices(page)["buttons"])
    win_the_game(page)
    assert page.inner_text(".bout").split() == ["You", "1–0", "Pelle"]
    touch(page, ONWARD)
    page.wait_for_selector("[data-hand]")
    win_the_game(page)
    assert page.inner_text(ONWARD) == "On to Lisa"
    tap(page, "back")
    assert "Next: Lisa" in page.inner_text(".ladder-teaser")


def test_beating_marta_has_an_ending(page):
    beat(page, RUNGS[:-1])
    for _ in range(2):
        go_to(page, "ladder_game")
        win_the_game(page)
    touch(page, ONWARD)
    assert page.inner_text(".ending h2") == "Champion of the village"
    assert axe_violations(page) == []


def test_any_of_the_ten_can_be_chosen_and_each_stays_who_they_are(page):
    touch(page, ".home-seats")
    page.get_by_label("Seat 3", exact=True).select_option("greta")
    tap(page, "add_bot")
    touch(page, '[aria-label="Remove Stina"]')
    names = [text.split()[0] for text in page.locator(".seat-list .name").all_inner_texts()]
    assert names == ["Greta", "Olle"]
