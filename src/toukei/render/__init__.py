"""Draws a question's blocks as plain text, terminal cells, Markdown, HTML, Typst and SVG."""
