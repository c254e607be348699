"""The database. Functions here never commit: a view or command wraps them in `transaction()`."""
