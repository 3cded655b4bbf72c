"""A marked set as text, a web page, a workbook, and pages to hand back."""
