"""From a theme file to a lit room that loads at once."""
