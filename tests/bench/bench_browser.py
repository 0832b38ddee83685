"""How soon the real game shows the servers of its LAN, on the software renderer."""

import time

from display import HEIGHT, WIDTH, Display
from figure import Figure
from lan_party import TO_FIND_A_MATCH, lan_party, lan_rows
from support import Process

VISITS = 5
SETTLING_S = 2


def time_to_appear_s(display: Display) -> float:
    """From the press that opens the browser, which starts a fresh search, to the pixels."""
    time.sleep(SETTLING_S)
    began_s = time.monotonic()
    display.xdotool("key", "Return")
    display.wait_to_show(lambda frame: lan_rows(frame) == 3, "three servers")
    taken_s = time.monotonic() - began_s

    display.wait_for_screen("Find a match")
    display.xdotool("key", "Escape")
    display.wait_for_screen("Multiplayer")
    return taken_s


def measure() -> list[Figure]:
    flags = ("--size", f"{WIDTH}x{HEIGHT}", "--name", "Tern")
    with lan_party() as party, party.desk.inside(), Display() as display:
        with Process("furball", *flags, env=display.env):
            display.wait_for_screen("Home")
            display.xdotool("key", *TO_FIND_A_MATCH)
            display.wait_for_screen("Multiplayer")
            slowest_s = max(time_to_appear_s(display) for _ in range(VISITS))
    return [Figure(f"three LAN servers on screen, slowest of {VISITS}", slowest_s, "s", at_most=1)]
