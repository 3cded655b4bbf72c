"""Practice, mock exams and reviews: state that can be stored, commands in, frozen views out."""
