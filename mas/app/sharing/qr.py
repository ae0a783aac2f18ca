"""A link as a QR code. Import this only when one is asked for: segno takes a while to load."""

# Only the encoder: segno's image writers would bring urllib, email and more to the browser.
from segno import encoder

from mas.app.language.texts import N_
from mas.engine.errors import MasError

_QUIET_ZONE = 4


def qr_svg(*parts: str) -> str:
    """Black on white in any theme, since not every camera reads the reverse.

    The parts are read as one text. One of only capitals and digits takes a third less room.
    """
    try:
        matrix = encoder.encode(parts, micro=False).matrix  # type: ignore[no-untyped-call]
    except encoder.DataOverflowError:
        raise MasError(N_("This link is too long for a QR code.")) from None
    size = len(matrix) + 2 * _QUIET_ZONE
    squares = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(matrix, _QUIET_ZONE)
        for x, dark in enumerate(row, _QUIET_ZONE)
        if dark
    )
    return (
        f'<svg viewBox="0 0 {size} {size}"><rect width="{size}" height="{size}" fill="#fff"/>'
        f'<path d="{squares}" fill="#000"/></svg>'
    )
