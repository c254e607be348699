"""Games that come in by the thousand, from files of scores or an archive."""
