"""Pyodide builds help texts for its C functions at every start. Nobody reads them here."""


def get_cmeth_docstring(func: object) -> str:
    return ""
