"""The PDF papers and keys as Typst markup, and running Typst on it."""
