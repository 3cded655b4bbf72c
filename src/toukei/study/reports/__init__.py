"""The pages that are only read: home, topics, lessons, search, the plan, progress and past answers."""
