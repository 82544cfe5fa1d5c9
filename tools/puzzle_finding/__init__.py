"""The parts of `tools.puzzles`. A game has a finder if a module here bears its name."""
