"""A small writer for each format. They all take the same `Report`."""
