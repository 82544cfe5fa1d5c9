"""A folder for each game or family of games. The modules beside them are the default parts."""
