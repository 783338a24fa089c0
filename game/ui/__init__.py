"""The window: scenes, widgets, camera and animation."""
