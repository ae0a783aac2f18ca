"""What screens, dialogs and their panels are built on: a part that has the whole shell to ask."""

from page.shell.layer import Layer
from page.shell.part import Part
from page.shell.shell import Shell


class Panel(Part):
    app: Shell


class Screen(Panel, Layer):
    pass


class Dialog(Screen):
    is_dialog = True
