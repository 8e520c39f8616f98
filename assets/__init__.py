"""Furniture, textures, room themes, and the scene of one room."""
