"""Finds nginx and actionlint for the tests. As a script, unpacks those that are missing in .venv.

That needs no root and starts no service. Where one cannot be had, its tests are skipped.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

INSTALL_FOLDER = Path(__file__).parent.parent / ".venv" / "programs"


def find(name: str) -> str | None:
    folders = [
        str(INSTALL_FOLDER / "nginx/usr/sbin"),
        str(INSTALL_FOLDER / "actionlint/bin"),
        os.environ["PATH"],
        "/usr/sbin",
    ]
    return shutil.which(name, path=os.pathsep.join(folders))


def install_nginx() -> None:
    if not shutil.which("apt-get"):
        return
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        download = subprocess.run(["apt-get", "download", "nginx", "nginx-common"], cwd=scratch)
        if download.returncode != 0:
            return
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, INSTALL_FOLDER / "nginx"], check=True)


def install_actionlint() -> None:
    conda = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if not conda:
        return
    prefix = INSTALL_FOLDER / "actionlint"
    channel = ["--override-channels", "-c", "conda-forge"]
    subprocess.run([conda, "create", "-qy", "-p", prefix, *channel, "actionlint"])


def main() -> None:
    INSTALL_FOLDER.mkdir(parents=True, exist_ok=True)
    installers = {"nginx": install_nginx, "actionlint": install_actionlint}
    for program, install in installers.items():
        if not find(program):
            install()
        if not find(program):
            message = f"{program} could not be installed, so its tests will be skipped."
            print(message, file=sys.stderr)


if __name__ == "__main__":
    main()
