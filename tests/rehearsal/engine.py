"""A stand-in for the `docker` command, which knows only what docs/docker.md asks of it.

It runs the image that buildah has built, by chroot, with what the compose file gives it. The
container shares our network, so no port is published, and nothing restarts it.
The folder $ENGINE holds the image (`root` and `config.json`), the volume and the container.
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
CONTAINER = ENGINE / "container"
IMAGE = json.loads((ENGINE / "config.json").read_text())

MOUNT_AND_ENTER = """
    root=$1 volume=$2 user=$3
    shift 3
    mount --bind -o ro "$root" "$root"
    mount --bind "$volume" "$root/data"
    mount -t proc proc "$root/proc"
    exec setpriv --no-new-privs chroot --userspec="$user" "$root" "$@"
"""


def environment():
    service = read_compose(Path.cwd())["services"]["furball"]
    variables = [f"{name}={value}" for name, value in variables_of(service).items()]
    return ["env", "-i", *IMAGE["Env"], *variables]


def as_pid_1(words):
    # A new volume takes its owner and mode from the image.
    if not VOLUME.exists():
        output_of("cp", "-a", ENGINE / "root/data", VOLUME)
    apart = ["unshare", "--mount", "--pid", "--fork", "sh", "-ec", MOUNT_AND_ENTER, "sh"]
    places = [ENGINE / "root", VOLUME, IMAGE["User"]]
    return [*apart, *places, *environment(), *IMAGE["Entrypoint"], *words]


def has_exited():
    return (CONTAINER / "status").exists()


def server_process():
    return int((CONTAINER / "process").read_text())


def start():
    CONTAINER.mkdir()
    noting_status = ["sh", "-c", '"$@"; echo $? > draft; mv draft status', "sh"]
    with (CONTAINER / "log").open("w") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        shell = subprocess.Popen(noting_status + as_pid_1([]), cwd=CONTAINER, **streams)
    (CONTAINER / "process").write_text(str(only_child_of(only_child_of(shell.pid))))
    wait_until(lambda: has_exited() or (CONTAINER / "log").read_text(), "the server logs")


def stop():
    if not has_exited():
        os.kill(server_process(), signal.SIGTERM)
    wait_until(has_exited, "the server exits")


def remove():
    if CONTAINER.exists():
        stop()
        shutil.rmtree(CONTAINER)


def execute(words):
    user, group = IMAGE["User"].split(":")
    process = server_process()
    variables = Path(f"/proc/{process}/environ").read_text().rstrip("\0").split("\0")
    enter = ["nsenter", f"--target={process}", "--mount", "--pid", "--root", "--wd"]
    become = [f"--setuid={user}", f"--setgid={group}", "env", "-i", *variables]
    return subprocess.call([*enter, *become, *words])


def carry_out(words):
    match words:
        case ["compose", "build", *_] | ["update", "--restart", "no", "furball"]:
            pass
        case ["compose", "up", *flags] if "--detach" in flags:
            remove()
            start()
        case ["compose", "down", "--volumes"]:
            remove()
            shutil.rmtree(VOLUME, ignore_errors=True)
        case ["compose", "run", "--rm", "-T", "furball", *arguments]:
            return subprocess.call(as_pid_1(arguments))
        case ["exec", "furball", *command]:
            return execute(command)
        case ["cp", source, target] if source.startswith("furball:/data/"):
            output_of("cp", "-r", VOLUME / source.removeprefix("furball:/data/"), target)
        case ["cp", source, "furball:/data/"]:
            output_of("cp", source, VOLUME)
        case ["logs", "furball"]:
            print((CONTAINER / "log").read_text(), end="")
        case ["stop", "furball"]:
            stop()
        case ["wait", "furball"]:
            wait_until(has_exited, "the server exits")
            print((CONTAINER / "status").read_text(), end="")
        case _:
            return f"the stand-in does not know: docker {' '.join(words)}"
    return 0


if __name__ == "__main__":
    sys.exit(carry_out(sys.argv[1:]))
