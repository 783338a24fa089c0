"""Battle's part of the window."""
