"""The question bank: it reads YAML templates and draws questions from them."""
