"""The custom game screen."""
