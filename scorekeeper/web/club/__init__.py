"""A club's link, and its admin's pages."""
