"""Sound effects and music, synthesised from models of skins, strings, bars and air."""
