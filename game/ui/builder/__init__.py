"""The army builder: the list of armies, the screen on which one is built, and its printed roster."""
