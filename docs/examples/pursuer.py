#!/usr/bin/env python3
"""An outside pilot that flies at the nearest foe's lead point. docs/pilots.md explains it."""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]

FORESIGHT_S = 4.0
FLOOR_M = 200.0
CRUISE_HEIGHT_M = 2500.0
TURNING_SPEED_MPS = 220.0
SHOT_WIDTH_RAD = 0.02


def answer(view: Json) -> Json:
    me, arena = view["self"], view["arena"]
    x, y, z = (pos + vel * FORESIGHT_S for pos, vel in zip(me["pos"], me["vel"]))
    ground_m = max(me["ground_m"], *view["ground"]["ahead_m"][:6])
    foes = [contact for contact in view["contacts"] if contact["foe"]]

    # Nothing saves an outside pilot from the ground or the boundary but itself.
    if z < ground_m + FLOOR_M:
        return {"aim": [me["fwd"][0], me["fwd"][1], 0.8], "throttle": 1.0}
    if max(abs(x), abs(y)) > arena["half_width_m"] or z > arena["ceiling_m"]:
        return {"aim": [-x, -y, CRUISE_HEIGHT_M - z], "throttle": 1.0}
    if not foes:
        return {"aim": view["bearing"] or me["fwd"], "throttle": 0.8}

    foe = min(foes, key=lambda contact: math.dist(contact["pos"], me["pos"]))
    return {
        "aim": foe["lead"],
        "throttle": 1.0 if math.hypot(*me["vel"]) < TURNING_SPEED_MPS else 0.5,
        "fire": foe["in_range"] and math.dist(me["fwd"], foe["lead"]) < SHOT_WIDTH_RAD,
        "launch": me["lock"]["progress"] >= 1,
        "flare": any(m["target"] == me["id"] and not m["ended"] for m in view["missiles"]),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
