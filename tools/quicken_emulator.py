"""Makes the emulator four or five times quicker, with the same cycle counts. `make chip` runs it.

rp2040py's wheel is built for any Python, through a slow interface, and carries its C source. This
compiles that for the Python in use, which then prefers the result.
"""

import shutil
import subprocess
import sysconfig
from importlib import metadata
from pathlib import Path


def main() -> None:
    compiler, headers = shutil.which("cc"), Path(sysconfig.get_path("include"))
    if not compiler or not (headers / "Python.h").exists():
        print("Without a C compiler and Python's headers, the emulator stays slow.")
        return
    sources = (Path(file.locate()) for file in metadata.files("rp2040py") or ())
    for source in (path for path in sources if path.suffix == ".c"):
        module = source.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))
        partial = source.with_suffix(".partial")
        link = sysconfig.get_config_var("LDSHARED").split()[1:]
        options = ["-O2", "-DNDEBUG", "-fPIC", "-w", f"-I{headers}", *link]
        if not module.exists():
            subprocess.run([compiler, *options, source, "-o", partial], check=True)
            partial.replace(module)


if __name__ == "__main__":
    main()
