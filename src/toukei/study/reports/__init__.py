"""The pages that are only read: home, topics, progress, habits, the notebook and a mock's report."""
