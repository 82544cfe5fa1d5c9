"""Where piles lie, which gesture makes which move, and a table as text or as a picture."""
