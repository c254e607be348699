"""Moving all of one club's games into another, as when a second phone joins the first."""
