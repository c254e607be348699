"""Speed and memory on the real server, each beside its baseline. See docs/performance.md."""
