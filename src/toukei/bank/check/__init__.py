"""``toukei check``: templates proved over many seeds."""
