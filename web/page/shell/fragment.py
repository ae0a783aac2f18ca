"""Links arrive in the address's fragment: at start-up, or while the page is open."""

import js

from page.shell import routes
from page.shell.shell import Shell

DAILY = "#daily"


async def follow(app: Shell) -> bool:
    """Open what the fragment leads to, on top of what is shown. Says whether it was ours."""
    fragment: str = js.location.hash
    if not fragment:
        return False
    # Cleared first, so that a reload repeats neither the link nor an error.
    js.history.replaceState(js.history.state, "", js.location.pathname + js.location.search)
    try:
        if fragment.lower().startswith(DAILY):
            await app.open(routes.daily(None))
        elif fragment.lower().startswith("#m"):  # sites append fragments of their own
            await app.open(routes.link(fragment))
        else:
            return False
    except Exception as error:
        app.report(error)
    return True
