"""The five options of a question, built so that nothing but solving helps."""
