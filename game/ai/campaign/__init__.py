"""The computer's clans in Campaign."""
