"""What screens and dialogs are built on: a layer that has the whole shell to ask."""

from page.shell.layer import Layer
from page.shell.shell import Shell


class Screen(Layer):
    app: Shell


class Dialog(Screen):
    is_dialog = True
