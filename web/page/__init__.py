"""The page: screens as HTML, and their binding to the browser."""
