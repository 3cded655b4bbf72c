"""Writing a set to its folder safely, and reading ``set.json`` back."""
