"""How many mangled files a property test tries."""

import os


def examples(in_ci):
    """GUNBAI_THOROUGH=30 tries thirty times as many."""
    return in_ci * int(os.environ.get("GUNBAI_THOROUGH", "1"))
