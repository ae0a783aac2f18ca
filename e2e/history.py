"""Fills a page's storage with past games, without playing them."""

import json
import random

import mas
from mas.app import documents
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.play.skill import Skill
from mas.app.seats import LEVELS, Seat

_STORE = """(json) => new Promise((resolve, reject) => {
  const request = indexedDB.open("mas");
  request.onsuccess = () => {
    const tables = JSON.parse(json);
    const transaction = request.result.transaction(Object.keys(tables), "readwrite");
    for (const [table, rows] of Object.entries(tables))
      for (const [key, text] of Object.entries(rows)) transaction.objectStore(table).put(text, key);
    transaction.oncomplete = () => resolve(request.result.close());
    transaction.onabort = () => reject(transaction.error);
  };
})"""


def played(seats, seed=0, variant="mas", **options):
    """A finished match in which every seat played as `casual`."""
    game = mas.Game.new(variant, len(seats), seed=seed, dealer=len(seats) - 1, options=options)
    bot = mas.make_bot("casual", seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return Match(game, Series.fresh(tuple(seats)), seed=seed)


def past_games(count, names=("",), tables=30, scored=False):
    """The rows of `count` games, an hour apart, which repeat those of a few `tables`.

    If they are `scored`, the scores are made up.
    """
    chance = random.Random(1)
    games = []
    for seed in range(tables):
        people = [Seat(name) for name in names[: chance.randint(1, len(names))]]
        variant = chance.choice(["mas", "mas", "mjolnarmatte", "skitgubbe"])
        bots = chance.randint(1, (6 if variant == "mas" else 4) - len(people))
        seats = people + [Seat(level=chance.choice(list(LEVELS))) for _ in range(bots)]
        match = played(seats, seed, variant)
        if scored:
            skill = Skill(chance.randint(0, 100), 30, 25, {"grabs": 12, "breaks_runs": 9})
            match.skills = dict.fromkeys(match.people, skill)
        games.append((match.to_document(), match.to_result()))
    rows = {"finished": {}, "results": {}}
    for number in range(count):
        own = {
            "id": f"{chance.getrandbits(64):016x}",
            "updated": 1_750_000_000_000 + 3_600_000 * number,
            "assisted": chance.random() < 0.1,
        }
        for table, document in zip(rows, chance.choice(games), strict=True):
            rows[table][own["id"]] = documents.dump(document | own)
    return rows


def rows_of(*matches):
    return {
        "finished": {match.id: documents.dump(match.to_document()) for match in matches},
        "results": {match.id: documents.dump(match.to_result()) for match in matches},
    }


def store(page, rows):
    page.evaluate(_STORE, json.dumps(rows))
