"""A seed gives the same match on every CPU only if every width of vector gives the same bits."""

import unittest

from look_ahead import at_every_width
from support import BUILD


class LookAhead(unittest.TestCase):
    def test_every_width_of_vector_gives_the_scalar_bits(self):
        results = at_every_width(BUILD, batches=64)
        self.assertGreater(results["scalar"]["appraised"], 32)
        for width, result in results.items():
            self.assertEqual(result["hash"], results["scalar"]["hash"], width)
