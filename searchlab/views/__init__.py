"""Views of a history: tables, figures and the player. Nothing here runs a search."""
