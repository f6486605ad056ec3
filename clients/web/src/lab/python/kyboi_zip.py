"""Reads a class's zip for the page. Nothing is unpacked to a file."""

from __future__ import annotations

import base64
import re
from typing import TYPE_CHECKING

from kyboi_failure import Failure

if TYPE_CHECKING:
    import zipfile

IS_LOCKED = 0x1
NAME_IS_UTF8 = 0x800
CHUNK_BYTES = 1 << 20

archive: zipfile.ZipFile
members: dict[str, zipfile.ZipInfo]


def refusal(why: str) -> Failure:
    return Failure("exit", f"the zip {why}")


def open_zip(path: str, most_files: int, most_bytes: int) -> list[tuple[str, int]]:
    """Each path with its size, if the whole zip is sound. A folder's ends in `/`."""
    # Imported late, as it would slow the start of Python for every pupil.
    import zipfile

    global archive, members
    try:
        archive = zipfile.ZipFile(path)
        members = checked_members(archive.infolist(), most_files, most_bytes)
        for member in members.values():
            # No more is given than its header states, and then its checksum is tested.
            with archive.open(member) as file:
                while file.read(CHUNK_BYTES):
                    pass
    except Failure:
        raise
    except RuntimeError:
        advice = "unpack it, and add the folder"
        raise refusal(f"is packed in a way that is not read here; {advice}") from None
    except Exception:  # noqa: BLE001, as each method of packing has errors of its own
        raise refusal("is damaged; download it again") from None
    return [(name, member.file_size) for name, member in members.items()]


def read_member(name: str) -> str:
    return base64.b64encode(archive.read(members[name])).decode()


def checked_members(
    listed: list[zipfile.ZipInfo], most_files: int, most_bytes: int
) -> dict[str, zipfile.ZipInfo]:
    if len(listed) > most_files:
        raise refusal(f"holds over {most_files} files")
    if any(member.flag_bits & IS_LOCKED for member in listed):
        raise refusal("is locked with a password; unpack it, and add the folder")
    if sum(member.file_size for member in listed) > most_bytes:
        raise refusal(f"holds over {most_bytes >> 20} MiB once it is unpacked")
    by_path = {inner_path(name_of(member)): member for member in listed}
    if len(by_path) < len(listed):
        advice = "unpack it, rename one, and add the folder"
        raise refusal(f"has two files of one name; {advice}")
    by_path.pop("", None)
    return by_path


def name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, which zipfile takes for code page 437."""
    if member.flag_bits & NAME_IS_UTF8:
        return member.filename
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def inner_path(name: str) -> str:
    # Some programs on Windows write backslashes.
    *folders, last = re.split(r"[/\\]", name)
    if ".." in [*folders, last] or re.match(r"[/\\]+[^/\\]|.:[/\\]", name):
        raise refusal(f"has a path that leads outside it: {name}")
    return "/".join([*(it for it in folders if it not in ("", ".")), last])
