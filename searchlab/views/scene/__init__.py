"""What is drawn where, and how it changes at each step."""
