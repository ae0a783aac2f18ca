"""Links arrive in the address's fragment: at start-up, or while the page is open."""

from pyscript import window

from page.shell import routes
from page.shell.shell import Shell

_OURS = ("#m", "#daily")  # sites append fragments of their own


def take() -> str:
    """Clears it, so that neither a reload nor a step back repeats the link or its error."""
    fragment: str = window.location.hash
    if fragment:
        window.history.replaceState(
            window.history.state, "", window.location.pathname + window.location.search
        )
    return fragment if fragment.lower().startswith(_OURS) else ""


async def follow(app: Shell, text: str) -> None:
    """Open what a link leads to, on top of what is shown."""
    if text:
        from mas.app.sharing.links import is_daily_link

        await app.open(routes.daily(None) if is_daily_link(text) else routes.link(text))
