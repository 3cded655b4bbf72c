"""Draws a question's blocks as plain text, terminal cells, Markdown, HTML, Typst, Word and SVG."""
