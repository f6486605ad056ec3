"""Adds to Pyodide's library the bytecode of each module that it imports as it starts.

Compiling those is most of a start. `python-file.ts` runs this in Pyodide itself.
"""

import importlib.util
import marshal
import sys
import zipfile

# Says that the bytecode is to be used without a look at its source.
UNCHECKED_HASH = (1).to_bytes(4, "little")

library = next(path for path in sys.path if path.endswith(".zip"))
files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}

with zipfile.ZipFile(library, "a") as archive:
    for name in sorted(archive.namelist()):
        if f"{library}/{name}" in files:
            source = archive.read(name)
            code = compile(source, f"{library}/{name}", "exec", dont_inherit=True)
            header = UNCHECKED_HASH + importlib.util.source_hash(source)
            bytecode = importlib.util.MAGIC_NUMBER + header + marshal.dumps(code)
            # A ZipInfo has a fixed date, so every build gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name + "c"), bytecode)
