"""Files in and out: reports, the archive, and scores from elsewhere."""
