"""What is round every screen: routes, input, dialogs and errors."""
