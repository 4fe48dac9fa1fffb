"""Kernel SVMs trained by sequential minimal optimisation."""
