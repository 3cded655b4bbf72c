"""A question as it is shown: frozen, in one language, with nothing left to compute."""
