"""Show a task and take responses."""
