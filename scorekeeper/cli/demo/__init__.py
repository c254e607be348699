"""`scorekeeper demo`, and the simulated club that it plays."""
