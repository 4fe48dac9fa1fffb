"""Launchers, which run groups of points in local processes or on a Dask cluster."""
