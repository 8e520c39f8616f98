"""Session logs and tables: write, read, validate."""
