"""Ways to play without a mouse: a cursor for the keys, a finger, and keys on the screen."""
