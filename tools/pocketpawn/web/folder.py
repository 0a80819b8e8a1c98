"""Writing the site into a folder, in place of an earlier one."""

import zlib
from pathlib import Path

from ..backups import Backups
from ..build.bundle import CHECKSUMS, not_ours, with_checksums
from ..errors import Problem
from ..files import write_whole


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Other files stay, and one of ours that a person changed is first kept."""
    if folder.exists() and not folder.is_dir():
        raise Problem(f"{folder}: is a file. Give a new or empty folder.")
    listing = folder / Path(CHECKSUMS).name
    if (folder / "index.html").exists() and not (
        listing.is_file() and any(folder.glob("version-*"))
    ):
        raise Problem(f"{folder}: holds another site. Give a new or empty folder.")
    listed = listing.read_bytes() if listing.is_file() else b""
    earlier = [*folder.glob("version-" + "[0-9a-f]" * 12 + "/*"), *map(folder.joinpath, files)]
    there = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in earlier if path.is_file()
    }
    going = [name for name, content in there.items() if content != files.get(name)]
    backups = Backups()
    for name in not_ours(going, listed, lambda name: zlib.crc32(there[name])):
        backups.keep(name, there[name], str(folder / name))
    write_whole(listing, with_checksums(files)[CHECKSUMS])
    for name, content in files.items():  # the pages come after all that they load
        write_whole(folder / name, content)
    for path in (folder / name for name in there if name not in files):
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
