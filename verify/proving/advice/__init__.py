"""What an author is told about a claim that is not proved, or is false. None of it is trusted."""
