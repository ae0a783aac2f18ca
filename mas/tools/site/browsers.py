"""The oldest browsers that the site supports. web/boot/support.js turns away older ones."""

# Pyodide sets the limit in Chrome and Safari, and the style sheets' `:has()` in Firefox.
OLDEST = {"safari": "16.4", "chrome": "112", "firefox": "121"}
