"""A stand-in for the `docker` command, which knows only what docs/docker.md asks of it.

It runs the image that buildah has built, by chroot, with what the compose file gives it. The
container shares our network, so no port is published, and nothing restarts it.
The folder $ENGINE holds the image (`root` and `config.json`), the volume and the containers.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from compose_file import read_compose, variables_of
from stage import only_child_of, output_of
from support import wait_until

ENGINE = Path(os.environ["ENGINE"])
VOLUME = ENGINE / "volume"
CONTAINERS = {"furball": ENGINE / "container", "furball-directory": ENGINE / "directory"}
IMAGE = json.loads((ENGINE / "config.json").read_text())

MOUNT_AND_ENTER = """
    root=$1 volume=$2 user=$3
    shift 3
    mount --bind -o ro "$root" "$root"
    mount --bind "$volume" "$root/data"
    mount -t proc proc "$root/proc"
    exec setpriv --no-new-privs chroot --userspec="$user" "$root" "$@"
"""


def service_of(name):
    services = read_compose(Path.cwd())["services"].values()
    return next(service for service in services if service["container_name"] == name)


def as_pid_1(service, words):
    # A new volume takes its owner and mode from the image.
    if not VOLUME.exists():
        output_of("cp", "-a", ENGINE / "root/data", VOLUME)
    apart = ["unshare", "--mount", "--pid", "--fork", "sh", "-ec", MOUNT_AND_ENTER, "sh"]
    places = [ENGINE / "root", VOLUME, IMAGE["User"]]
    variables = [f"{name}={value}" for name, value in variables_of(service).items()]
    return [*apart, *places, "env", "-i", *IMAGE["Env"], *variables, *IMAGE["Entrypoint"], *words]


class Container:
    def __init__(self, name):
        self.name = name
        self.folder = CONTAINERS[name]

    def read(self, file):
        return (self.folder / file).read_text()

    def has_exited(self):
        return (self.folder / "status").exists()

    def start_anew(self):
        self.remove()
        self.folder.mkdir()
        service = service_of(self.name)
        noting_status = ["sh", "-c", '"$@"; echo $? > draft; mv draft status', "sh"]
        command = noting_status + as_pid_1(service, service.get("command", []))
        with (self.folder / "log").open("w") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            shell = subprocess.Popen(command, cwd=self.folder, **streams)
        (self.folder / "process").write_text(str(only_child_of(only_child_of(shell.pid))))
        wait_until(lambda: self.has_exited() or self.read("log"), "it logs")

    def stop(self):
        if not self.has_exited():
            os.kill(int(self.read("process")), signal.SIGTERM)
        wait_until(self.has_exited, "it exits")

    def remove(self):
        if self.folder.exists():
            self.stop()
            shutil.rmtree(self.folder)

    def execute(self, words):
        user, group = IMAGE["User"].split(":")
        process = self.read("process")
        variables = Path(f"/proc/{process}/environ").read_text().rstrip("\0").split("\0")
        enter = ["nsenter", f"--target={process}", "--mount", "--pid", "--root", "--wd"]
        become = [f"--setuid={user}", f"--setgid={group}", "env", "-i", *variables]
        return subprocess.call([*enter, *become, *words])


def carry_out(words):
    match words:
        case ["compose", "build", *_] | ["update", "--restart", "no", "furball"]:
            pass
        case ["compose", "up", *flags] if "--detach" in flags:
            Container("furball").start_anew()
        case ["compose", "--profile", "directory", "up", *_, "--detach", "directory"]:
            Container("furball-directory").start_anew()
        case ["compose", "--profile", "directory", "down"]:
            for name in CONTAINERS:
                Container(name).remove()
        case ["compose", "down", "--volumes"]:
            Container("furball").remove()
            shutil.rmtree(VOLUME, ignore_errors=True)
        case ["compose", "run", "--rm", "-T", "furball", *arguments]:
            return subprocess.call(as_pid_1(service_of("furball"), arguments))
        case ["exec", name, *command]:
            return Container(name).execute(command)
        case ["cp", source, target] if source.startswith("furball:/data/"):
            output_of("cp", "-r", VOLUME / source.removeprefix("furball:/data/"), target)
        case ["cp", source, "furball:/data/"]:
            output_of("cp", source, VOLUME)
        case ["logs", name]:
            print(Container(name).read("log"), end="")
        case ["stop", name]:
            Container(name).stop()
        case ["wait", name]:
            wait_until(Container(name).has_exited, "it exits")
            print(Container(name).read("status"), end="")
        case _:
            return f"the stand-in does not know: docker {' '.join(words)}"
    return 0


if __name__ == "__main__":
    sys.exit(carry_out(sys.argv[1:]))
