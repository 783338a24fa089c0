"""Run the demo's attract loop at full speed, and print its peak memory after each game. Linux only."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.lab.launch_bench import MOST_GROWTH, growth, peaks_in_attract_mode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    peaks = []
    for peak in peaks_in_attract_mode(parser.parse_args().games):
        peaks.append(peak)
        print(f"{len(peaks):3} {peak:5.0f} MB", flush=True)
    print(f"The peak grew by {growth(peaks):.1f}% in the last third of the games.")
    sys.exit(growth(peaks) > MOST_GROWTH)


if __name__ == "__main__":
    main()
