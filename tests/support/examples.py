"""How much the tests that could go on for ever try. GUNBAI_THOROUGH=30 tries thirty times as much."""

import os

THOROUGH = int(os.environ.get("GUNBAI_THOROUGH", "0"))


def examples(in_ci):
    return in_ci * (THOROUGH or 1)
