"""A class's results for the terminal, as a workbook, and as a web page."""
