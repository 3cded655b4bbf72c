"""Rosters and response sheets, as tutors save and type them."""
