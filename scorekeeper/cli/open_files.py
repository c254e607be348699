"""The system's limit on open files, which every connection counts against."""

import sys

# The database's files, a backup, and the temporary files of uploads and downloads.
_OTHER_FILES = 64


def make_room_for(connections: int) -> int:
    """Raise the limit as far as is needed and allowed. Returns how many connections fit."""
    if sys.platform == "win32":
        return connections
    import resource

    # A second file for each, since a large upload or download waits in one.
    wanted = 2 * connections + _OTHER_FILES
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return connections
    limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, ceiling))
    return min(connections, max(limit - _OTHER_FILES, limit // 2))
