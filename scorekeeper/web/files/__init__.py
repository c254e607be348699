"""Files out and in: exports, the archive and imports."""
