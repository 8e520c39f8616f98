"""The furniture, each piece built from the kit of shapes."""
