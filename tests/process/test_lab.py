"""furball-lab, and the flight model as its envelope shows it."""

import math
import subprocess
import unittest

import envelope
from support import BUILD, result_of, run


def interpolated_reference(key, altitude_m):
    """On the parabola through the reference's three altitudes."""
    known = envelope.REFERENCE_ALTITUDES_M
    return sum(
        envelope.reference(at)[key]
        * math.prod((altitude_m - other) / (at - other) for other in known if other != at)
        for at in known
    )


class Envelope(unittest.TestCase):
    def test_it_has_the_columns_of_the_reference(self):
        header = envelope.REFERENCE_CSV.splitlines()[0]
        self.assertEqual(envelope.flown_csv(1000).splitlines()[0], header)

    def test_it_is_within_five_percent_of_every_row_of_the_reference(self):
        errors = envelope.errors_percent()
        self.assertEqual(len(errors), 110)
        self.assertEqual({row: error for row, error in errors.items() if not error <= 5}, {})

    def test_it_is_within_five_percent_of_the_reference_between_its_altitudes(self):
        for altitude_m in (2000, 3000, 4000, 6000, 7000, 8000):
            for key, flown in envelope.flown(altitude_m).items():
                quantity, speed, _ = key
                # Where the g limit caps a turn at only some altitudes, no parabola fits.
                if quantity == "instant_turn_rate" and speed != "150":
                    continue
                if quantity == "sustained_turn_rate" and int(speed) >= 250:
                    continue
                with self.subTest(altitude_m=altitude_m, key=key):
                    expected = interpolated_reference(key, altitude_m)
                    self.assertAlmostEqual(flown / expected, 1, delta=0.05)

    def test_thrust_climb_and_turn_fade_steadily_from_the_sea_to_above_the_arena(self):
        for altitude_m in range(0, 12000, 1000):
            for key, below in envelope.flown(altitude_m).items():
                if key[1]:
                    with self.subTest(altitude_m=altitude_m, key=key):
                        share = envelope.flown(altitude_m + 1000)[key] / below
                        self.assertTrue(0.8 < share < 1.005, share)

    def test_what_the_jet_cannot_do_has_no_row(self):
        thin_air = envelope.flown(18000)
        self.assertNotIn(("instant_turn_rate", "150", "deg/s"), thin_air)
        self.assertNotIn(("ps_1g_ab", "150", "m/s"), thin_air)
        self.assertIn(("ps_1g_ab", "300", "m/s"), thin_air)
        self.assertTrue(all(map(math.isfinite, thin_air.values())))

    def test_json_holds_the_same_figures(self):
        result = result_of(run("furball-lab", "envelope", "f16", "--altitude", 1000, "--json"))
        values = [row["value"] for row in result["rows"]]
        self.assertEqual(values, list(envelope.flown(1000).values()))


class FlightStep(unittest.TestCase):
    def test_it_calls_no_function_but_sqrtf(self):
        (compiled,) = (BUILD / "common/flight").rglob("flight.c.o")
        listing = subprocess.check_output(["nm", "--undefined-only", "-j", compiled], text=True)
        # Names that begin with an underscore belong to the compiler and its sanitizers.
        called = {name for name in listing.split() if not name.startswith("_")}
        self.assertLessEqual(called, {"sqrtf"})


class Usage(unittest.TestCase):
    def test_wrong_usage_exits_2_and_says_what_is_allowed(self):
        for args, allowed in [
            ([], "envelope"),
            (["fly"], "envelope"),
            (["envelope"], "AIRCRAFT"),
            (["envelope", "spitfire"], "f16"),
            (["envelope", "f16", "--altitude", "high"], "0 to 18000"),
            (["envelope", "f16", "--altitude", "nan"], "0 to 18000"),
            (["envelope", "f16", "--height", "5"], "--altitude"),
        ]:
            with self.subTest(args=args):
                finished = run("furball-lab", *args)
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertIn(allowed, finished.stderr)

    def test_help_lists_the_commands(self):
        finished = run("furball-lab", "--help")
        self.assertEqual(finished.returncode, 0)
        self.assertIn("envelope", finished.stdout)
