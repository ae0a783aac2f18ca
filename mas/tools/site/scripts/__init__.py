"""What the build runs under node, and in Pyodide under node."""
