"""Playing cards, and reading them from what people type or say."""
