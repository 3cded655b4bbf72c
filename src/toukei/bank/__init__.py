"""Templates: YAML in, questions out."""
