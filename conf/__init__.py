"""Hydra configs: the defaults, the data sets, the experiments and the launchers."""
