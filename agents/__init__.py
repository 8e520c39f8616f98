"""Models of wayfinding, and the agents that walk by them."""
