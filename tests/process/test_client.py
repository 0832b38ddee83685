"""The game on a virtual display: flown with real keys and a real pointer, and made to fail."""

import json
import shutil
import struct
import tempfile
import unittest
from pathlib import Path

from display import HEIGHT, WIDTH, Display
from sights import gun_is_warm, is_own_green, sight_is_centred_and_live, tracer_pixels
from support import (
    ROOT,
    Process,
    Server,
    address_of,
    program,
    result_of,
    run,
    udp_socket,
    wait_until,
)

SIZE = ("--size", f"{WIDTH}x{HEIGHT}")

# A wide sky with nobody else in it, so that only the test's hands move the picture.
ALONE = ("--solo", "--slots", 256, "--fill", 0, "--seed", 1)


def is_red_paint(colour):
    red, green, blue = colour
    return red > 150 and red > 2 * green and red > 2 * blue


def is_sea(colour):
    return colour[2] < 140


def is_panel(colour):
    return 0 < max(colour) < 90


def flares_shown(frame):
    """Counts the lit cells of the store, at the bottom of the screen."""
    cells = [range(round(253 + 7.5 * cell), round(257 + 7.5 * cell)) for cell in range(8)]
    return sum(frame.count(is_own_green, cell, range(436, 439)) > 4 for cell in cells)


def aircraft_flown(frame):
    """The number of the picker's lit row, once the server has given the pilot that aircraft."""
    is_pending = frame.count(lambda colour: min(colour) > 130, range(645, 690), range(423, 432)) > 0
    for row in range(4):
        bar = range(641, 648), range(320 + 24 * row, 324 + 24 * row)
        if frame.count(is_own_green, *bar) > 7 and not is_pending:
            return row + 1
    return None


def sea_share(frame, across, down):
    return frame.count(is_sea, across, down) / (len(across) * len(down))


def sea_below_right(frame):
    return sea_share(frame, range(560, 680, 4), range(360, HEIGHT, 4))


def sea_above(frame, across):
    return sea_share(frame, across, range(60, 140, 4))


class OnDisplay(unittest.TestCase):
    def setUp(self):
        self.display = self.enterContext(Display())
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *flags, env={}, path="furball"):
        return self.enterContext(Process(path, *SIZE, *flags, env={**self.display.env, **env}))


class Flying(OnDisplay):
    def take_off(self):
        # With acceleration, how far the mouse turns the aim would depend on the test's timing.
        (self.folder / "furball").mkdir()
        settings = {"version": 1, "controls": {"mouse": {"curve": 0}}}
        (self.folder / "furball/settings.json").write_text(json.dumps(settings))

        game = self.start(*ALONE, "--json", env={"XDG_DATA_HOME": str(self.folder)})
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
        self.assertEqual(tracer_pixels(self.display.frame()), 0)
        return game

    def quit(self, game):
        return result_of(game.stop())

    def fire_with(self, press, release, what):
        self.display.xdotool(press, what)
        self.display.wait_to_show(lambda frame: tracer_pixels(frame) > 15, "tracers")
        self.display.wait_to_show(gun_is_warm, "a warm gun")
        self.display.xdotool(release, what)

    def test_the_jet_turns_to_where_the_mouse_points_and_a_click_fires(self):
        game = self.take_off()
        self.assertGreater(sea_below_right(self.display.frame()), 0.3)

        for right, down in 10 * [(50, 0)] + 7 * [(0, -50)]:
            self.display.xdotool("mousemove_relative", "--", right, down)
        self.display.wait_to_show(lambda frame: sea_below_right(frame) < 0.02, "only sky")
        self.display.wait_to_show(sight_is_centred_and_live, "the nose on the aim")
        self.fire_with("mousedown", "mouseup", 1)

        flown = self.quit(game)
        self.assertTrue(35 < flown["turned_right_deg"] < 80, flown)
        self.assertGreater(flown["rounds"], 0)

    def test_the_keys_alone_roll_the_jet_turn_it_and_fire(self):
        game = self.take_off()
        left, right = range(0, 160, 4), range(WIDTH - 160, WIDTH, 4)
        self.assertLess(sea_above(self.display.frame(), left), 0.1)

        # The rudder turns the jet the same way however late a key is let go; a roll does not.
        self.display.xdotool("key", "Down", "keydown", "a", "sleep", 4, "keyup", "a")
        self.fire_with("keydown", "keyup", "space")

        self.display.xdotool("keydown", "Left")
        self.display.wait_to_show(
            lambda frame: sea_above(frame, left) > sea_above(frame, right) + 0.3, "a steep bank"
        )

        flown = self.quit(game)
        self.assertLess(flown["turned_right_deg"], -2)
        self.assertGreater(flown["rounds"], 0)

    def test_the_keys_are_shown_at_first_and_tab_shows_the_scores(self):
        def covered(across, down):
            return lambda frame: frame.count(is_panel, across, down) > 0.9 * len(across) * len(down)

        game = self.start(*ALONE, "--json")
        self.display.wait_for_screen("")
        self.display.wait_to_show(covered(range(14, 22), range(352, 434)), "the card of keys")

        table = covered(range(300, 480), range(112, 116))
        self.assertFalse(table(self.display.frame()))
        self.display.xdotool("keydown", "Tab")
        self.display.wait_to_show(table, "the scores")
        self.display.xdotool("keyup", "Tab")
        self.display.wait_to_show(lambda frame: not table(frame), "no scores")
        self.quit(game)

    def test_a_tap_drops_one_flare(self):
        game = self.take_off()
        self.assertEqual(flares_shown(self.display.frame()), 8)
        self.display.xdotool("key", "--delay", 0, "f")
        self.display.wait_to_show(lambda frame: flares_shown(frame) == 7, "a flare gone")
        self.quit(game)

    def test_guns_only_shows_no_flares(self):
        game = self.start(*ALONE, "--weapons", "guns", "--json")
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
        self.assertEqual(flares_shown(self.display.frame()), 0)
        self.quit(game)

    def test_a_number_key_chooses_the_aircraft_of_the_next_life(self):
        game = self.take_off()
        self.fire_with("keydown", "keyup", "space")  # under a shield, a choice would hold at once
        self.display.xdotool("key", "p")
        self.display.wait_to_show(lambda frame: aircraft_flown(frame) == 1, "the F-16")

        self.display.xdotool("key", "3", "keydown", "Up")
        self.display.wait_to_show(lambda frame: flares_shown(frame) == 0, "the end of the dive")
        self.display.xdotool("keyup", "Up")
        self.display.wait_to_show(lambda frame: flares_shown(frame) == 8, "a new jet")
        self.display.xdotool("key", "p")
        self.display.wait_to_show(lambda frame: aircraft_flown(frame) == 3, "the MiG-29")
        self.quit(game)

    def test_flags_choose_the_first_aircraft_and_side(self):
        game = self.start(
            *ALONE, "--json", "--mode", "teams", "--aircraft", "fa18", "--team", "red"
        )
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
        self.display.xdotool("key", "p")
        self.display.wait_to_show(lambda frame: aircraft_flown(frame) == 2, "the F/A-18")
        wings = range(280, 520), range(290, 380)
        self.assertGreater(self.display.frame().count(is_red_paint, *wings), 20)
        self.quit(game)


class Flags(OnDisplay):
    def test_the_autopilot_flies_a_timed_run_and_leaves_a_screenshot(self):
        picture = self.folder / "last frame.png"
        flags = ["--autopilot", "--quality", "high", "--seconds", 3, "--screenshot", picture]
        flown = result_of(self.start(*flags, "--json").wait())

        self.assertGreater(flown["fps_mean"], 0)
        self.assertGreater(flown["frame_p99_ms"], 0)
        png = picture.read_bytes()
        self.assertEqual(struct.unpack_from(">4s12xII", png), (b"\x89PNG", WIDTH, HEIGHT))
        self.assertGreater(len(png), 100_000, "a blank picture packs far smaller")

    def test_solo_hands_the_match_flags_to_a_server_that_ends_with_the_game(self):
        game = self.start("--mode", "elimination", "--slots", 3)
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
        pid = game.popen.pid
        server = Path("/proc", Path(f"/proc/{pid}/task/{pid}/children").read_text().strip())

        words = (server / "cmdline").read_text().split("\0")
        self.assertLessEqual({"--mode=elimination", "--slots=3", "127.0.0.1"}, set(words))
        self.assertEqual(game.stop().returncode, 0)
        self.assertFalse(server.exists())

    def test_a_player_joins_by_name_and_frees_the_seat_on_leaving(self):
        with Server() as server:
            game = self.start("--connect", server.address, "--name", "Żmija 100%s")
            wait_until(lambda: server.status()["humans"] == 1, "the player is on")
            self.assertIn("Żmija 100%s", server.stderr)
            self.assertEqual(game.stop().returncode, 0)
            wait_until(lambda: server.status()["humans"] == 0, "the seat is free")

    def test_a_wrong_flag_says_what_is_allowed(self):
        silent = address_of(self.enterContext(udp_socket()))
        for flags, allowed in [
            (["--fullscreen"], "--connect"),
            (["--size", "1280"], "WIDTHxHEIGHT"),
            (["--size", "10x10"], "320x240"),
            (["--quality", "ultra"], "medium or high"),
            (["--aircraft", "spitfire"], "f16, fa18, mig29 or mirage2000"),
            (["--team", "green"], "blue or red"),
            (["--name", "x" * 48], "1 to 47 bytes"),
            (["--mode", "tag"], "ffa, elimination, duel, teams or ctf"),
            (["--map", "open,moon"], "canyons, islands or open"),
            (["--connect", "127.0.0.1:0"], "1 to 65535"),
            (["--connect", silent, "--solo"], "neither --solo nor match flags"),
            (["--connect", silent, "--slots", 4], "neither --solo nor match flags"),
        ]:
            with self.subTest(flags):
                finished = self.start("--seconds", 0.1, *flags).wait()
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertIn(allowed, finished.stderr)


class Failures(OnDisplay):
    """With a flag that waits for a result, a failure ends the program and opens no menu."""

    def assert_fails(self, game, pattern):
        finished = game.wait()
        self.assertEqual((finished.returncode, finished.stdout), (1, ""))
        self.assertRegex(finished.stderr.splitlines()[-1], pattern)

    def copy_of_assets(self):
        return Path(shutil.copytree(ROOT / "assets", self.folder / "assets"))

    def test_a_missing_display_is_named(self):
        # An empty environment, lest SDL find the desktop of whoever runs the tests.
        bare = ["-i", "ASAN_OPTIONS=detect_leaks=0"]
        finished = run(Path("/usr/bin/env"), *bare, program("furball"), "--seconds", 0.1)
        self.assertEqual(finished.returncode, 1)
        self.assertIn("there is no display", finished.stderr)

    def test_a_driver_without_opengl_3_3_is_named(self):
        game = self.start("--seconds", 0.1, env={"MESA_GL_VERSION_OVERRIDE": "2.1"})
        self.assert_fails(game, "needs OpenGL 3.3")

    def test_a_missing_or_broken_shader_is_named(self):
        assets = self.copy_of_assets()
        env = {"FURBALL_ASSETS": str(assets)}
        (assets / "shaders/jet.frag").write_text("\nnonsense")
        self.assert_fails(self.start("--seconds", 0.1, env=env), r"jet\.frag does not compile")
        (assets / "shaders/sea.vert").unlink()
        self.assert_fails(self.start("--seconds", 0.1, env=env), r"sea\.vert.*No such file")

    def test_a_missing_font_is_named_with_its_package(self):
        no_fonts = self.folder / "fonts.conf"
        no_fonts.write_text(f"<fontconfig><cachedir>{self.folder}</cachedir></fontconfig>")
        game = self.start("--seconds", 0.1, env={"FONTCONFIG_FILE": str(no_fonts)})
        self.assert_fails(game, "B612 Bold is missing.*fonts-b612")

    def test_solo_without_its_server_program_names_it(self):
        alone = Path(shutil.copy(program("furball"), self.folder))
        game = self.start("--seconds", 0.1, path=alone, env={"FURBALL_ASSETS": f"{ROOT}/assets"})
        self.assert_fails(game, "cannot start .*furball-server")

    def test_a_screenshot_that_cannot_be_written_is_named(self):
        game = self.start("--seconds", 0.1, "--screenshot", self.folder / "nowhere/shot.png")
        self.assert_fails(game, r"cannot write .*shot\.png: No such file")

    def test_a_silent_server_is_named(self):
        with udp_socket() as silent:
            address = address_of(silent)
            self.assert_fails(self.start("--connect", address, "--json"), f"{address}: no answer")

    def test_a_full_server_says_so(self):
        with Server("--slots", 2) as server, Process("furball-drone", server.address, "--count", 2):
            wait_until(lambda: server.status()["humans"] == 2, "the drones are on")
            self.assert_fails(self.start("--connect", server.address, "--json"), "is full")

    def test_a_server_that_dies_is_a_lost_connection(self):
        with Server("--fill", 0) as server:
            game = self.start("--connect", server.address, "--json")
            self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
            server.popen.kill()
            self.assert_fails(game, f"Lost the connection to {server.address}")
