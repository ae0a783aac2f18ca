"""What Mas is, what happens to a player's data, and whose work it builds on."""

from mas.app.language.texts import N_, _
from page.browser import dom
from page.shell.screen import Dialog
from page.ui.markup import Markup, h
from page.ui.widgets import sheet

# Makers and licences, by what they give. THIRD_PARTY.md has the details.
_CREDITS = {
    N_("Court cards"): "Adrian Kennard (CC0)",
    N_("Icons"): "Lucide (ISC, MIT)",
    N_("Typefaces"): "Fraunces, Undercase Type; Figtree, Erik Kennedy (SIL OFL 1.1)",
    N_("Python in the browser"): "PyScript (Apache 2.0), Pyodide (MPL 2.0), CPython (PSF)",
    N_("Drawing the page"): "morphdom (MIT)",
    N_("QR codes"): "Segno (BSD), qr by Paul Miller (MIT)",
}


class About(Dialog):
    def render(self) -> Markup:
        return sheet(
            _("About Mas"),
            h("span.ornament", aria_hidden=True),
            h(
                "p",
                _(
                    "Mas, also called svitmas or långshyttemas, is a traditional Swedish card "
                    "game. Here you can play it and its relatives Mjölnarmatte and Skitgubbe, "
                    "against bots or with friends on one phone or several, with or without a "
                    "connection."
                ),
            ),
            h("h3", _("Privacy")),
            h(
                "p",
                _(
                    "No account, no ads and no tracking. Names, games and statistics stay in this "
                    "browser unless you share or export them. The site that serves Mas sees only "
                    "that its files are fetched."
                ),
            ),
            h("h3", _("Licence")),
            h("p", _("Mas is free software under the MIT licence. It builds on this work:")),
            h("dl.credits", [[h("dt", _(use)), h("dd", _CREDITS[use])] for use in _CREDITS]),
            h("p", h("a", _("The licences in full"), href="licences.txt", target="_blank")),
            h("p.detail", _("Version {version}").format(version=dom.boot.version)),
        )
