"""Games that come in by the thousand, from score sheets or an archive."""
