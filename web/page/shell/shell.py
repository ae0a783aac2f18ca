"""The frame round every screen: what is open, where taps go, and what to do about errors."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable, Coroutine
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from pyscript import document, window

from mas.app.language.words import explain
from mas.app.settings import Settings
from mas.app.storage.saves import Saves
from mas.engine.errors import MasError
from page.browser import dom, look
from page.browser.back_button import BackButton
from page.browser.database import Database
from page.shell import routes
from page.shell.fingers import Fingers
from page.shell.layer import Layer
from page.ui.markup import abridge

if TYPE_CHECKING:
    from page.browser.sound import Speaker

BOOKMARK = ("sessionStorage", "mas:screen")  # the route that a reload of this tab returns to

_ANNOUNCEMENTS_KEPT = 12
_SCREENS_DEEP = 2  # such as a review, opened from the result


class Kept(Protocol):
    """A table of phones, which outlives its screens."""

    async def leave_for(self, deed: Callable[[], Awaitable[None]]) -> None: ...
    def close(self) -> None: ...


class Shell:
    """Its `on_<action>` methods serve every screen that has none of that name."""

    def __init__(self, database: Database, saves: Saves, settings: Settings) -> None:
        self.database, self.saves = database, saves
        self.take_settings(settings)
        self.screen = Layer(self)
        self.attended = asyncio.Event()  # set while the page is visible and no dialog is open
        self.fingers = Fingers()
        self._dialogs: dict[Layer, Any] = {}  # each with its element, the topmost last
        self._root = dom.find("#app")
        self._painted: dict[Layer, str] = {}
        self._under_way: dict[tuple[Layer, str], asyncio.Future[None]] = {}  # async actions
        self.kept: Kept | None = None  # see `keep`
        self._toast: Any = None
        self._log = dom.add("div", document.body, class_="unseen", role="log")
        self._back_button = BackButton(lambda: self.run(self.on_back()))

    def take_taps(self) -> None:
        self.fingers.listen()
        dom.listen(document, "click", self._clicked)
        dom.listen(document, "change", self._changed)
        dom.listen(document, "keydown", self._key_pressed)
        dom.listen(document, "visibilitychange", lambda _event: self._layers_changed())
        dom.listen(window, "mas:status", lambda _event: self.render())

    @cached_property
    def speaker(self) -> "Speaker":
        from page.browser.sound import Speaker

        return Speaker()

    @property
    def layers(self) -> list[Layer]:
        return [self.screen, *self._dialogs]

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    @property
    def is_working(self) -> bool:
        """Whether something that a tap asked for is still under way."""
        return bool(self._under_way) or self._back_button.is_leaving

    async def open(self, route: routes.Route) -> None:
        """Open a dialog on top, or a screen instead of everything."""
        module, _dot, kind = f"page.{route.screen}".rpartition(".")
        await self.show(getattr(importlib.import_module(module), kind)(self), route.argument)

    async def show(self, screen: Layer, argument: Any = None) -> None:
        if self.kept and not (screen.is_dialog or screen.stays_in_room):
            await self.kept.leave_for(lambda: self.show(screen, argument))
            return
        try:
            await screen.load(argument)
            await screen.read()
        except routes.Instead as other:
            await self.open(other.route)
            return
        if screen.is_dialog:
            self._add_dialog(screen)
        else:
            while self._dialogs:
                self._close_dialog()
            self.screen.close()
            # The start screen that the build painted is taken over as it stands.
            if self._painted.pop(self.screen, None) is not None or not screen.is_home:
                self._root.replaceChildren()
            self.screen = screen
            dom.note(*BOOKMARK, str(screen.bookmark or ""))
            self.forget_announcements()
            window.scrollTo(0, 0)  # while there is nothing to lay out
            self.render()
            self.run(_focus_heading())
        self._layers_changed()
        screen.opened()

    def keep(self, room: Kept | None) -> None:
        """Close the room that was kept, if any, and keep this one instead."""
        if self.kept:
            self.kept.close()
        self.kept = room

    def dismiss(self, dialog: Layer) -> None:
        """Close a dialog, if it is still the topmost."""
        if dialog is self.top:
            self._close_dialog()
            self._layers_changed()
            self.render()

    async def storage_changed(self) -> None:
        for layer in self.layers:
            await layer.read()
        self.render()

    def render(self, *, expected: bool = False) -> None:
        """`expected` says that any change is the direct answer to a tap."""
        for screen in self.layers:
            html, shown = screen.render(), self._painted.get(screen, "")
            if html != shown:
                self._painted[screen] = html
                element = self._dialogs[screen].firstChild if screen.is_dialog else self._root
                focused = screen.is_dialog and document.activeElement
                dom.patch(element, abridge(html, shown))
                if focused and not focused.isConnected:  # catch the keyboard, whose button has gone
                    element.querySelector("h2").focus()
        self.fingers.shown(self.top, html, expected=expected)

    def take_settings(self, settings: Settings) -> None:
        self.settings, self.language = settings, look.apply(settings)

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        self.take_settings(change(self.settings))
        self.run(self.saves.change_settings(change))

    def toast(self, text: str) -> None:
        """Say something briefly, on top of whatever is open."""
        if self._toast is not None:
            self._toast.remove()
        parent = self._dialogs.get(self.top, document.body)
        self._toast = dom.add("p", parent, class_="toast", role="alert")
        self._toast.textContent = text

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        dom.add("p", self._log).textContent = text
        if self._log.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._log.firstElementChild.remove()

    def forget_announcements(self) -> None:
        self._log.replaceChildren()

    def run(self, work: Awaitable[object]) -> "asyncio.Future[Any]":
        """Run in the background. Bad input gets its message, and any other error a calm dialog."""
        task = asyncio.ensure_future(work)
        task.add_done_callback(self._work_ended)
        return task

    def act(self, action: str, *values: Any, on: Layer | None = None) -> None:
        """Do what a tap on `[data-action]` asks for, by default on the topmost screen."""
        name, layer = "on_" + action.replace("-", "_"), on or self.top
        takers = (layer, *layer.parts, self)
        try:
            handler = next(getattr(part, name) for part in takers if hasattr(part, name))
            if (layer, name) in self._under_way:  # a double tap must not do anything twice
                return
            if (work := handler(*values)) is None:
                self.render(expected=True)
            else:
                self._under_way[layer, name] = asyncio.create_task(self._finish(layer, name, work))
        except Exception as error:
            self.report(error)

    async def on_open(self, route: str) -> None:
        await self.open(routes.parse(route))

    async def on_back(self) -> None:
        if self._dialogs:
            self.dismiss(self.top)
        else:
            await self.on_leave()

    async def on_leave(self) -> None:
        await self.open(await self.screen.leave())

    async def on_start(self) -> None:
        await self.open(routes.table(None))

    def on_toggle(self, setting: str) -> None:
        self.set_setting(setting, not getattr(self.settings, setting))

    def set_setting(self, setting: str, value: Any) -> None:
        self.change_settings(lambda old: old._replace(**{setting: value}))

    def on_variant(self, variant: str) -> None:
        self.set_setting("variant", variant)

    async def on_host(self) -> None:
        await self.open(routes.host(None))

    def on_update(self) -> None:
        dom.boot.applyUpdate()

    def report(self, error: Exception) -> None:
        # Not through `run`: if the report fails too, it must not be reported in turn.
        route = routes.message(explain(error)) if isinstance(error, MasError) else None
        self._report = asyncio.ensure_future(self.open(route or routes.trouble(error)))

    async def _finish(self, layer: Layer, name: str, work: Coroutine[Any, Any, None]) -> None:
        # Not through `run`, whose callback comes later than the player can see the result and tap.
        try:
            if layer in self.layers:  # or it has closed since the tap
                await work
                self.render()
        except Exception as error:
            self.report(error)
        finally:
            del self._under_way[layer, name]
            work.close()

    def _work_ended(self, task: "asyncio.Future[Any]") -> None:
        if task.cancelled():
            return
        try:
            task.result()
            self.render()
        except Exception as error:
            self.report(error)

    def _add_dialog(self, dialog: Layer) -> None:
        element = self._dialogs[dialog] = dom.add("dialog", document.body, class_="sheet")
        # A toast lies beside this wrapper, where patching leaves it alone.
        dom.patch(dom.add("div", element, class_="sheet-content"), dialog.render())
        element.setAttribute("aria-label", element.querySelector("h2").textContent)
        element.showModal()
        self.render()

        def dismissed(_event: Any) -> None:
            # Escape and Android's back gesture close a dialog without asking.
            while dialog in self._dialogs:
                self.dismiss(self.top)

        dialog.listen(element, "close", dismissed)

    def _close_dialog(self) -> None:
        _finish_typing()
        dialog, element = self._dialogs.popitem()
        self._painted.pop(dialog, None)
        dialog.close()
        element.close()
        element.remove()

    def _layers_changed(self) -> None:
        if self._dialogs or document.hidden:
            self.attended.clear()
        else:
            self.attended.set()
        self._back_button.catch(len(self._dialogs) + _SCREENS_DEEP * (not self.screen.is_home))

    def _owner(self, element: Any) -> Layer:
        """Not always the topmost: a dialog is off the screen a moment before it says so."""
        owners = (dialog for dialog, frame in self._dialogs.items() if frame.contains(element))
        return next(owners, self.screen)

    def _clicked(self, event: Any) -> None:
        if element := self.fingers.clicked(event):
            _finish_typing()
            action = element.getAttribute("data-action") or "back"  # a backdrop has none
            self.act(action, *_value_of(element), on=self._owner(element))

    def _changed(self, event: Any) -> None:
        field = event.target
        if action := field.getAttribute("data-action"):
            value = field if field.type == "file" else field.value
            if field.tagName == "SELECT":
                _finish_typing()  # after reading the value, since a render puts the old one back
            self.act(action, *_value_of(field), value, on=self._owner(field))

    def _key_pressed(self, event: Any) -> None:
        if event.target.tagName != "INPUT":
            document.documentElement.dataset.keyboard = ""
        elif event.key == "Enter" and (action := event.target.getAttribute("data-enter")):
            event.preventDefault()  # or the key would go on to press a button in the next dialog
            self.act(action)
        if not (event.ctrlKey or event.metaKey or event.altKey):
            self.top.key_pressed(event)


async def _focus_heading() -> None:
    """After the frame, or the whole screen would be laid out in the task that wrote it."""
    await dom.breathe()
    if document.activeElement.tagName == "BODY" and (heading := dom.find("#app h1[tabindex]")):
        heading.focus(preventScroll=True)


def _finish_typing() -> None:
    """Make a text field report its change. On an iPhone, tapping a button doesn't."""
    if field := dom.find("input:focus"):
        field.blur()


def _value_of(element: Any) -> list[str]:
    value = element.getAttribute("data-value")
    return [value] if value else []
