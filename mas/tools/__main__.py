"""`python -m mas.tools` is the `mas` command."""

from mas.tools.cli import main

main(prog_name="mas")
