"""The compose file, as docker-compose reads it."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

# Debian's own Python has YAML, which the one that runs the tests may lack.
YAML_TO_JSON = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)"
SETTING_PREFIXES = ("FURBALL_", "DIRECTORY_", "COMPOSE_")


def parse_yaml(text: bytes) -> Any:
    return json.loads(subprocess.check_output(["/usr/bin/python3", "-c", YAML_TO_JSON], input=text))


def read_compose(folder: Path) -> Any:
    """Every service, with the settings of that folder's .env and none of the shell's."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(SETTING_PREFIXES)}
    command = ["docker-compose", "--profile", "directory", "config"]
    return parse_yaml(subprocess.check_output(command, cwd=folder, env=env))


def variables_of(service: Any) -> dict[str, str]:
    return {name: value for name, value in service["environment"].items() if value is not None}


def ports_of(service: Any) -> list[str]:
    """As ADDRESS:OUTSIDE:INSIDE/PROTOCOL, which Compose 1 prints and later ones take apart."""
    form = "{host_ip}:{published}:{target}/{protocol}"
    return [port if isinstance(port, str) else form.format(**port) for port in service["ports"]]
