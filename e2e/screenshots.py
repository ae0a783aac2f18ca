"""Takes the pictures of the README and the manifest: `uv run python -m e2e.screenshots`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import mas
from e2e import chromium
from e2e.browsing import PHONE, wait_offline_ready, wait_until
from e2e.finger import PATIENCE
from e2e.history import rows_of
from e2e.hosts import serving
from e2e.player import HURRY, choices, configure, go_to, next_step, open_game, tap, tap_card
from e2e.reviews import played_record
from e2e.storage import put
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.seats import Seat, bot_seat
from mas.tools.site.assemble import build_site

FOLDER = Path(__file__).parents[1] / "web" / "screenshots"
AGAINST_BOTS = ["", "bot:casual", "bot:skilled", "bot:master"]


def first_position(players, wanted):
    """The record of the first position, in games of the baseline bot, that suits a picture."""
    for seed in range(500):
        game, bot = mas.Game.new("mas", players, dealer=1, seed=seed), mas.make_bot("simple")
        while game.turn is not None and len(game.moves) < 120:
            if game.turn == 0 and wanted(game.view(0)):
                return game.to_record()
            game.play(bot.choose(game.view(game.turn)))
    raise LookupError("No such position")


def scenes(page):
    configure(page, AGAINST_BOTS, tips=False)
    yield "start"

    def last_to_play(view):
        singles = [cards.bit_count() for _seat, cards in view.table] == [1, 1, 1]
        return singles and not view.round_start and len(view.legal_moves) > 3

    open_game(
        page,
        first_position(4, lambda view: view.piles[0] and view.stock_size and last_to_play(view)),
        AGAINST_BOTS,
    )
    next_step(page)
    yield "collecting"

    def can_beat_with_a_run(view):
        runs = any(len(move.cards) > 2 for move in view.legal_moves)
        suits = [card.suit for card in view.hand]
        mixed = min(map(suits.count, range(4))) > 1 and len({card.rank for card in view.hand}) > 10
        plain = any(move.cards and move.cards[0].suit != view.trump for move in view.legal_moves)
        return len(view.table) > 1 and 15 < len(view.hand) < 26 and mixed and runs and plain

    record = first_position(4, can_beat_with_a_run)
    open_game(page, record, AGAINST_BOTS)
    next_step(page)
    run = max(mas.Game.from_record(record).legal_moves(), key=lambda move: len(move.cards))
    tap_card(page, str(run.cards[0]))
    if "widen" in choices(page)["buttons"]:
        tap(page, "widen")
    yield "shedding"

    configure(page, theme="dark")
    seats = (Seat(), *map(bot_seat, ("casual", "skilled", "master")))
    match = Match(mas.Game.from_record(played_record("mas", 4, seed=2)), Series.fresh(seats))
    put(page, **rows_of(match))
    go_to(page, f"review({match.id!r})")
    wait_until(page, "!!document.querySelector('[data-analysed]')")
    tap(page, "next_mistake")
    yield "review"


def main():
    FOLDER.mkdir(exist_ok=True)
    with serving(build_site()) as server, sync_playwright() as playwright:
        context = chromium.launch(playwright).new_context(**PHONE, device_scale_factor=2)
        context.add_init_script(HURRY + PATIENCE + 'localStorage.setItem("mas:look", "{}")')
        page = context.new_page()
        page.goto(server.url)
        wait_offline_ready(page)
        for name in scenes(page):
            picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
            picture.save(FOLDER / f"{name}.webp", quality=88)


if __name__ == "__main__":
    main()
