"""The menus of the real game, worked with real keys and a real pointer."""

import signal
import unittest
from pathlib import Path

from display import HEIGHT, WIDTH
from player import Player
from sights import gun_is_warm, tracer_pixels
from support import LOOPBACK, Server, address_of, result_of, run, udp_socket, wait_until

# In pixels.
SINGLE_PLAYER_BUTTON = (150, 160)
TAKE_OFF_BUTTON = (150, 100)


class SinglePlayer(unittest.TestCase):
    def test_from_the_first_start_to_a_fight_and_a_key_that_is_rebound_stays_so(self):
        player = Player(self)
        player.start("Callsign")
        player.types("Lynx", then="New to dogfights")
        player.presses("Down Return", then="Home")
        player.clicks(SINGLE_PLAYER_BUTTON, then="Single player")
        player.clicks(TAKE_OFF_BUTTON, then="")
        player.flies()

        player.presses("Escape")
        player.sees_the_match_stop()
        player.presses("Down Down Down Down Return", then="Controls")
        player.presses("Down Return", then="Binding")
        player.presses("g", then="Controls")
        player.presses("Escape", then="Paused")
        player.presses("Up Up Up Up Up Return")
        self.assertEqual(player.game.wait().returncode, 0)

        saved = player.settings()
        self.assertEqual([saved[key] for key in ("callsign", "map")], ["Lynx", "islands"])
        self.assertEqual(saved["controls"]["actions"]["fire"]["key"], "G")

        player.start("", "--solo", "--slots", 256, "--fill", 0, "--seed", 1, "--json")
        player.flies()
        player.display.xdotool("keydown", "g")
        player.display.wait_to_show(lambda frame: tracer_pixels(frame) > 15, "tracers")
        player.display.wait_to_show(gun_is_warm, "a warm gun")
        self.assertEqual(player.game.stop().returncode, 0)

    def test_a_hidden_window_pauses_and_the_match_can_be_restarted_played_again_and_left(self):
        player = Player(self, callsign="Lynx")
        player.start("", "--solo", "--fill", 0, "--time-limit", 10)
        player.display.xdotool("windowunmap", "--sync", player.window)
        player.sees("Paused")
        player.display.xdotool("windowmap", "--sync", player.window, "windowfocus", player.window)

        player.presses("Down Return", then="")
        player.sees("Results")
        player.presses("Return", then="")
        player.flies()
        player.presses("Escape", then="Paused")
        player.presses("Up Up Return", then="Home")

        pid = player.game.popen.pid
        self.assertEqual(Path(f"/proc/{pid}/task/{pid}/children").read_text(), "")


class Settings(unittest.TestCase):
    def test_a_change_shows_at_once_and_is_saved_at_once(self):
        player = Player(self, callsign="Lynx")
        player.start("", "--solo", "--fill", 0, "--quality", "medium")
        player.presses("Escape")
        player.sees_the_match_stop()
        player.presses("Down Down Down Down Down Return", then="Settings")

        def right_edge():
            frame = player.display.frame()
            return [frame.colour(WIDTH - 10, y) for y in range(HEIGHT)]

        narrow = right_edge()
        player.presses("Down Down Down Right Right")
        wait_until(lambda: player.settings().get("field_of_view_deg") == 60, "it is saved")
        wait_until(lambda: right_edge() != narrow, "the view is wider")
        self.assertEqual(player.settings()["quality"], "low", "a flag holds for one run")

    def test_the_first_start_lowers_the_quality_for_a_slow_graphics_card(self):
        slow_card = {
            "force_gl_renderer": "A card",
            "LP_NUM_THREADS": "1",
            # In software, this filter takes minutes over a frame.
            "MESA_EXTENSION_OVERRIDE": "-GL_EXT_texture_filter_anisotropic",
        }
        player = Player(self)
        player.start("Callsign", env=slow_card)
        wait_until(player.file.exists, "the settings are saved")
        self.assertEqual(player.settings()["quality"], "low")

    def test_a_damaged_file_is_kept_aside_and_the_game_starts_afresh(self):
        player = Player(self)
        player.file.write_text('{"version": 1, "callsign": "Te')
        player.start("Trouble")
        aside = player.file.with_name("settings.damaged-1.json")
        player.is_told(f"kept as {aside}")
        self.assertEqual(aside.read_text(), '{"version": 1, "callsign": "Te')

        player.presses("Return", then="Callsign")
        player.presses("Return", then="New to dogfights")
        self.assertNotEqual(player.settings()["callsign"], "")


class Multiplayer(unittest.TestCase):
    def test_a_host_keeps_a_guest_from_lobby_to_match_and_back_until_ending_it(self):
        def status():
            """None if the server was too busy making land to answer."""
            asked = run("furball-server", "status", LOOPBACK)
            if asked.returncode != 0:
                return None
            return [result_of(asked)[key] for key in ("humans", "mode", "map")]

        host = Player(self, callsign="Ibis", bots=2)
        host.start("Home")
        host.presses("Down Return Return", then="Lobby")

        guest = Player(self, callsign="Wren")
        guest.start("Home")
        guest.presses("Down Return", then="Multiplayer")
        guest.types(LOOPBACK, then="Lobby")
        wait_until(lambda: status() == [2, "ffa", "islands"], "both are in the lobby")
        self.assertEqual(
            guest.settings()["recent_servers"], [{"name": "Ibis", "address": f"{LOOPBACK}:27460"}]
        )

        host.presses("Return", then="")
        guest.flies()
        host.presses("Escape", then="Paused")
        host.presses("Down Return", then="Lobby")
        guest.sees("Lobby")
        host.presses("Down Left Down Right")
        wait_until(lambda: status() == [2, "ctf", "open"], "the rules have changed")

        host.presses("Up Up Up Return", then="End the match")
        host.presses("Down Return", then="Home")
        guest.is_told("the host has left")

    def test_a_failed_join_leads_back_to_the_menu_and_a_taken_port_does_not_stop_a_host(self):
        player = Player(self, callsign="Lynx")
        silent = address_of(self.enterContext(udp_socket()))
        player.start("Trouble", "--connect", silent)
        player.is_told(f"Could not join {silent}: no answer")
        player.presses("Return", then="Multiplayer")

        self.enterContext(Server("--port", 27460))
        player.presses("Return", then="Lobby")
        self.assertEqual(player.settings().get("recent_servers", []), [])

    def test_a_dropped_game_rejoins_and_a_server_that_dies_leads_back_to_the_menu(self):
        player = Player(self, callsign="Lynx")
        server = self.enterContext(Server("--fill", 0))
        player.start("", "--connect", server.address)

        player.game.popen.send_signal(signal.SIGSTOP)
        wait_until(lambda: server.status()["humans"] == 0, "the server drops the silent game")
        player.game.popen.send_signal(signal.SIGCONT)
        wait_until(lambda: server.status()["humans"] == 1, "the game rejoins")
        player.sees("")

        server.popen.kill()
        player.is_told(f"Lost the connection to {server.address}: .+")
        player.presses("Escape Escape", then="Home")
