"""What the exports to Moodle, Canvas and Anki are built from."""
