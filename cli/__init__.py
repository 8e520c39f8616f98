"""The waymaze command."""
