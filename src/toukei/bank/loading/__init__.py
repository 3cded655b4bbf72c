"""Reading a bank's files: YAML, its schema, the syllabus and the list of templates."""
