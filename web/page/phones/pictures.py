"""The parts that joining is shown with: little scenes of phones, codes, and faults."""

from mas.app.language.texts import _
from mas.app.sharing.qr import qr_svg
from page.ui.markup import Content, Markup, h
from page.ui.widgets import button, icon, remembered, text_field


def step(number: int, picture: Markup, text: str) -> Markup:
    return h("div.join-step", picture, h("p", number > 0 and h("b", f"{number}. "), text))


def same_network() -> Markup:
    picture = _scene(_phone(), icon("wifi"), _phone())
    return step(1, picture, _("Be on the same Wi-Fi or hotspot. No internet is needed."))


def showing() -> Markup:
    """This phone, the coloured one, shows a code to another."""
    return _scene(_phone(icon("qr-code"), own=True), icon("arrow-right"), _phone(icon("camera")))


def scanning() -> Markup:
    return _scene(_phone(icon("camera"), own=True), icon("arrow-left"), _phone(icon("qr-code")))


def questions() -> Markup:
    """What the phone is about to ask, and what to answer."""
    question = h("span.question", h("span", icon("camera"), icon("wifi")), h("b", _("Allow")))
    text = _(
        "Allow the camera and the local network if the phone asks. "
        "The phones need them to find each other."
    )
    return h("div.join-step", _scene(question), h("p.detail", text))


def no_camera() -> Markup:
    return h("div.no-camera", _scene(_phone(icon("camera-off"), own=True)))


def fault(text: str) -> Markup:
    return h("p.join-fault", icon("circle-alert"), h("span", text), role="alert")


def busy(text: str) -> Markup:
    return h("p.centred", h("span.thinking", text), role="status")


@remembered
def code(address: str, fragment: str) -> Markup:
    svg = Markup(qr_svg(address + fragment[0], fragment[1:]))
    return h("div.qr.join-code", svg, role="img", aria_label=_("QR code"))


def to_copy(label: str, text: str, **hook: object) -> Markup:
    field = text_field(id="own-code", value=text, readonly=True, **hook)
    return _field(label, "own-code", field, button([icon("copy"), _("Copy")], "copy"))


def to_paste(label: str, **hook: object) -> Markup:
    field = text_field(id="pasted-code", data_enter="paste", enterkeyhint="go", **hook)
    return _field(label, "pasted-code", field, button(_("Use"), "paste"))


def _field(label: str, key: str, *content: Content) -> Markup:
    return h("div.code-field", h("label.detail", label, for_=key), content)


def _scene(*content: Content) -> Markup:
    return h("span.phone-scene", content, aria_hidden=True)


def _phone(screen: Content = None, *, own: bool = False) -> Markup:
    return h("span.phone.own" if own else "span.phone", screen)
