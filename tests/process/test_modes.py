"""The modes and their settings, through the real programs."""

import unittest

from support import Process, Server, result_of, run, wait_until


def lab_match(*args):
    return run("furball-lab", "match", "--seed", 1, *args)


class LabMatch(unittest.TestCase):
    def test_it_reports_a_finished_match_and_repeats_it_from_the_seed(self):
        args = ("--mode", "ctf", "--map", "islands", "--slots", 4, "--score-limit", 1, "--json")
        result = result_of(lab_match(*args))
        self.assertIs(result["finished"], True)
        self.assertIn(result["winner"], ("blue", "red"))
        self.assertEqual(result["captures"], 1)
        self.assertEqual(result, result_of(lab_match(*args)))

    def test_it_stops_unfinished_at_the_given_time(self):
        result = result_of(lab_match("--seconds", 45, "--json"))
        stop = (result["finished"], result["winner"], result["seconds"])
        self.assertEqual(stop, (False, None, 45))
        self.assertTrue(0 < result["kills"] <= result["deaths"], result)

        causes = result["deaths_by_cause"]
        self.assertEqual(result["deaths"], sum(causes.values()))
        self.assertEqual(result["crashes"], causes["ground"] + causes["collision"])

    def test_the_skill_flags_set_who_flies(self):
        for flags, skills in [
            ([], ["rookie", "regular", "veteran"]),
            (["--skill", "ace"], ["ace"]),
            (["--every-skill"], ["rookie", "regular", "veteran", "ace"]),
        ]:
            result = result_of(lab_match("--seconds", 1, "--json", *flags))
            self.assertEqual(list(result["mean_kills_by_skill"]), skills)

    def test_without_json_it_prints_a_table(self):
        table = lab_match("--seconds", 1).stdout
        self.assertRegex(table, r"^finished +no\nwinner +none\nseconds +1\n")

    def test_an_unknown_mode_or_map_exits_2_with_the_known_ones(self):
        for args, known in [
            (["--mode", "ffa,tag"], "ffa, elimination, duel, teams or ctf"),
            (["--map", "moon"], "canyons, islands or open"),
            (["--weapons", "lasers"], "guns or all"),
        ]:
            with self.subTest(args=args):
                finished = lab_match(*args)
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertIn(known, finished.stderr)


class Rotation(unittest.TestCase):
    def test_drones_stay_on_while_the_server_changes_mode_and_map(self):
        flags = ("--mode", "ctf,duel", "--map", "islands,open", "--time-limit", 10, "--slots", 4)
        with (
            Server(*flags) as server,
            Process("furball-drone", server.address, "--count", 3, "--json") as drones,
        ):
            self.assertEqual(server.status()["map"], "islands")
            wait_until(lambda: "match began: duel on open" in server.stderr, "the duel begins")
            status = server.status()
            flown = result_of(drones.stop())

        self.assertEqual((status["mode"], status["map"], status["humans"]), ("duel", "open", 3))
        self.assertEqual((flown["joined"], flown["dropped"]), (3, 0))
