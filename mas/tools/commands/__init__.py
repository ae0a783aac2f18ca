"""One module for each subcommand of `mas`, exposing it as `command`."""
