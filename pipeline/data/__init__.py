"""Finding, fetching, reading and caching data sets."""
