"""A link as a QR code. Import this only when one is asked for: segno takes a while to load."""

import segno

from mas.app.texts import N_
from mas.engine.errors import MasError


def qr_svg(url: str) -> str:
    """Black on white in any theme, since not every camera reads the reverse."""
    try:
        code = segno.make_qr(url)
    except segno.DataOverflowError:
        raise MasError(N_("This link is too long for a QR code.")) from None
    return code.svg_inline(omitsize=True, dark="#000", light="#fff")
