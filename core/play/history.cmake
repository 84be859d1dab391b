# The sources of a game's history.
