"""Joins each ruleset to its content and its AI."""
