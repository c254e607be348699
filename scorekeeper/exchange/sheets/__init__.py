"""Reading other people's score sheets: file → grid → a role for each column → games."""
