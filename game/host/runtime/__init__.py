"""All that trims or patches Pyodide and PyScript. The game needs none of it: see `--dev`.

bytecode.py, scan.py, in_pyodide/
    The library is cut to what the game can import, and precompiled. With the patches below, it
    gzips to 0.37 MB against the stock 2.42.
patches/
    Python modules put into that library. late_imports.py and no_packages.py keep 0.6 MB out of
    it, and quick_imports.py saves about 60 ms of CPU.
javascript.py, stand_ins.js
    Their scripts become one part, started from what the loader has already fetched.
linking.py, prune.mjs
    Emscripten's script loses two thirds of its length, and a cold start over a fifth. No package
    with C code can then be loaded.
snapshots.js
    Halves the snapshot, which itself saves about a quarter of a warm start.
pins.py, rewriting.py
    Stop the build when the runtime is no longer what a patch was written for.

Times are medians of seven or more interleaved pairs of builds, with the patch and without.
"""
