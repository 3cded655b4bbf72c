"""The five options of each style, built so that nothing but solving helps."""
