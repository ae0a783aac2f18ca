"""The language belongs to whoever is speaking, and not to the process."""

import asyncio

import pytest

from mas.app.language.texts import _, language, ngettext, speaking
from mas.tools import catalogue

ENGLISH, SWEDISH = map(catalogue.loaded, ("en", "sv"))


def test_a_language_ends_with_its_block_even_after_an_error():
    with pytest.raises(KeyError), speaking(lambda: SWEDISH):
        assert ngettext("{count} move", "{count} moves", 2) == "{count} drag"
        raise KeyError
    assert (language().code, _("Try again")) == ("en", "Try again")


def test_each_app_s_tasks_speak_its_own_language_and_follow_a_change():
    chosen = {"host": SWEDISH, "guest": ENGLISH}

    async def say_twice():
        first = _("Try again")
        await asyncio.sleep(0)
        return first, _("Try again")

    def start(app):
        with speaking(lambda: chosen[app]):
            return asyncio.create_task(say_twice())

    async def evening():
        tasks = [start("host"), start("guest")]
        await asyncio.sleep(0)
        chosen.update(host=ENGLISH, guest=SWEDISH)
        return await asyncio.gather(*tasks)

    assert asyncio.run(evening()) == [("Försök igen", "Try again"), ("Try again", "Försök igen")]
