"""Blocks drawn for a target: plain text, terminal cells, Markdown, HTML, Typst, SVG."""
