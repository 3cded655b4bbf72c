"""The words that several formats print around the questions, or in place of their options."""
