"""Battle: ranked units under the five rings."""
