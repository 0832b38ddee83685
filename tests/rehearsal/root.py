"""A bare Debian 12 in a folder, where programs run by chroot."""

import os
import signal
import subprocess
from pathlib import Path

from stage import base_archive, only_child_of, output_of
from support import Process

PLAIN = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}


class Root:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(mode=0o755)
        output_of("tar", "-C", folder, "-xf", base_archive())

    def path(self, inside):
        return self.folder / inside.lstrip("/")

    def entering(self, user, env):
        """What a command line begins with. Its program is PID 1, whose end ends its children."""
        apart = ["unshare", "--pid", "--fork", f"--mount-proc={self.folder}/proc"]
        variables = [f"{name}={value}" for name, value in {**PLAIN, **env}.items()]
        enter = ["chroot", f"--userspec={user}:{user}", self.folder]
        return [*apart, *enter, "env", "-i", *variables]

    def type(self, commands, user="root"):
        shell = ["bash", "-eo", "pipefail", "-c", commands]
        return output_of(*self.entering(user, {}), *shell, stdin=subprocess.DEVNULL)

    def install(self, *packages):
        """Each is a name, or the path of a file outside."""
        for package in packages:
            if isinstance(package, Path):
                self.path(f"/tmp/{package.name}").write_bytes(package.read_bytes())
        names = [f"/tmp/{p.name}" if isinstance(p, Path) else p for p in packages]
        apt = "apt-get -q -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io"
        self.type(f"{apt} install {' '.join(names)} 2>&1")


class Inmate(Process):
    """A program that runs in a root until it is stopped."""

    def __init__(self, root, user, *words, env={}):
        first, *rest = root.entering(user, env)
        super().__init__(Path("/usr/bin", first), *rest, *words)
        self.process = only_child_of(self.popen.pid)

    def signal(self, number):
        if self.popen.poll() is None:
            os.kill(self.process, number)

    def stop(self):
        self.signal(signal.SIGTERM)
        return self.wait()

    def __exit__(self, *details):
        self.signal(signal.SIGKILL)
        self.popen.wait()  # until its children are gone too, and their ports are free
        super().__exit__(*details)
