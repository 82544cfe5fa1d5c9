"""Searches for a win or a goal, their budgets and results, and what kernels share."""
