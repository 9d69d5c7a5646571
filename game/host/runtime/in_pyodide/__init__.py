"""Scripts that Pyodide runs under Node during the build."""
