"""`uv run python -m e2e.benchmarks [SECTION]...` prints a Markdown table of measurements."""

import os
import platform

import click
from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.benchmarks import (
    bots,
    coaching,
    endurance,
    library,
    lighthouse,
    pace,
    phones,
    responsiveness,
    start_up,
    stored_games,
)
from e2e.benchmarks.bench import Bench
from e2e.hosts import serving
from mas.tools.site.assemble import build_site

SECTIONS = {
    "size": start_up.size,
    "start": start_up.offline_start,
    "first-visit": start_up.first_visit,
    "taps": responsiveness.taps,
    "pace": pace.pace,
    "screens": responsiveness.screens,
    "thinking": responsiveness.thinking,
    "idle": responsiveness.idle,
    "memory": endurance.memory,
    "long-game": endurance.long_game,
    "lighthouse": lighthouse.scores,
    "bots": bots.moves,
    "hints": coaching.hints,
    "scores": coaching.scores,
    "reviews": coaching.reviews,
    "phones": phones.phones,
    "statistics": stored_games.statistics,
    "backups": stored_games.backups,
    "refusals": stored_games.refusals,
    "engine": library.engine,
    "commands": library.commands,
}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option(
    "--rounds",
    type=click.IntRange(1),
    default=5,
    show_default=True,
    help="How many timings each median is taken from.",
)
def main(sections, rounds):
    """Run the named sections, or all. Nothing else should be running."""
    site = build_site()
    with (
        sync_playwright() as playwright,
        serving(site) as server,
        chromium.launch(playwright) as browser,
    ):
        bench = Bench(playwright, browser, site, server.url, rounds)
        click.echo(
            f"Chromium {browser.version}, CPython {platform.python_version()}, "
            f"{os.cpu_count()} {platform.machine()} cores, load {os.getloadavg()[0]:.1f}.\n\n"
            "| measure | result | target |\n| --- | --- | --- |"
        )
        for name in sections or SECTIONS:
            for row in SECTIONS[name](bench):
                click.echo(f"| {' | '.join(row)} |")


main()
