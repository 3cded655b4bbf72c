"""Making the options of a question, so that their look does not give the answer away."""
