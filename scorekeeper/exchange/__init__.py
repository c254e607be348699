"""Files in and out: reports, the archive, and score sheets from elsewhere."""
