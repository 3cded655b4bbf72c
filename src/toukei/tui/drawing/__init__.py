"""Questions, solutions and tables as lines of styled text. Nothing here uses Textual."""
