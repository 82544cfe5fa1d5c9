"""What the kernels share: the budget, the visited table, the shuffle, and the result."""
