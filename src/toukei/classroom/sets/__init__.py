"""Making a problem set, storing it in a folder and printing it again."""
