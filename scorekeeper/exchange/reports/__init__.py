"""One model of a report, and a small writer for each format."""
