"""The column games. Each is a declaration of the keys in rules.py."""
