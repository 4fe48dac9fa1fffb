"""Overrides in, validated run specs out. The only package that imports Hydra."""
