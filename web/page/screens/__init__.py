"""Every screen and dialog. Each module names its class `SCREEN` and loads when first opened."""
