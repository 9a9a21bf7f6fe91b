"""The libraries that inference is timed beside."""
