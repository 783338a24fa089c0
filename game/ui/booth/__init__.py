"""The demo: a window that can be left to strangers."""
