"""What the study core gives a front end to draw. Every view is frozen, and its text is already translated."""
