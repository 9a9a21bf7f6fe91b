"""What a report says: saved results in, a `Document` out."""
