"""Builds the static website and serves it. `assemble.build_site` is the place to start."""
