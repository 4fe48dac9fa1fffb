"""Solvers for the dual problems, and the kernel matrices that they read."""
