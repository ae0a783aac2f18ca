"""Every screen but the table. Each module names its class `SCREEN` and loads when first opened."""
