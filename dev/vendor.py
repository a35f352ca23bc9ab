"""Rebuilds src/rust/vendor.tar.xz and inst/COPYRIGHTS from Cargo.lock."""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

MANIFEST = "--manifest-path=src/rust/Cargo.toml"
UNUSED_DIRECTORIES = ["benches", "examples", "tests", "ci", "doc", "assets"]
MAX_USTAR_PATH_LENGTH = 100


def run_cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", MANIFEST]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def prune_crate(crate: Path) -> None:
    """Deletes files that the build does not read, and clears the file checksums."""
    checksums = crate / ".cargo-checksum.json"
    package = json.loads(checksums.read_text())["package"]
    for entry in crate.iterdir():
        is_hidden = entry.name[0] == "."
        if entry.is_dir() and (entry.name in UNUSED_DIRECTORIES or is_hidden):
            shutil.rmtree(entry)
        elif is_hidden or entry.name in ("Cargo.lock", "Cargo.toml.orig"):
            entry.unlink()
    checksums.write_text(json.dumps({"files": {}, "package": package}))


def normalize_tar_member(member: tarfile.TarInfo) -> tarfile.TarInfo:
    if len(member.name) > MAX_USTAR_PATH_LENGTH:
        raise ValueError(f"path too long for a portable tar: {member.name}")
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mtime = 1_700_000_000
    return member


def format_credit(crate: dict[str, Any]) -> str:
    names = [author.split(" <")[0] for author in crate["authors"]]
    authors = ", ".join(names) or f"the {crate['name']} contributors"
    return (
        f"{crate['name']} {crate['version']}\n  Authors: {authors}\n"
        f"  Licence: {crate['license']}\n  Source: {crate['repository']}\n"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary_directory:
        vendor = Path(temporary_directory, "vendor")
        run_cargo("vendor", str(vendor))
        for crate in vendor.iterdir():
            prune_crate(crate)
        with tarfile.open(
            "src/rust/vendor.tar.xz", "w:xz", preset=9, format=tarfile.USTAR_FORMAT
        ) as archive:
            archive.add(vendor, "vendor", filter=normalize_tar_member)

    crates = json.loads(run_cargo("metadata", "--format-version=1"))["packages"]
    credits = [format_credit(crate) for crate in crates if crate["source"]]
    heading = (
        "The source package bundles these Rust crates in src/rust/vendor.tar.xz,\n"
        "with the licence texts that they are published with.\n"
    )
    Path("inst/COPYRIGHTS").write_text("\n".join([heading, *credits]), "utf-8")


if __name__ == "__main__":
    main()
