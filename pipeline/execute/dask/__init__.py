"""Sweeps and single fits on a Dask cluster."""
