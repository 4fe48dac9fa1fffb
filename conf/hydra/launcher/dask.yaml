# A Dask cluster; docs/guides/clusters.md tells how to start one.
_target_: smolab.pipeline.execute.dask.launcher.DaskLauncher
address: null  # the scheduler's tcp://HOST:PORT; null starts a cluster on this machine
