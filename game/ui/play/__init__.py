"""The screen on which a game is played. It knows no ruleset: each plugs in a Presenter."""
