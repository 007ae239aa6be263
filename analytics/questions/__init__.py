"""Ask your own question, and two players side by side."""
