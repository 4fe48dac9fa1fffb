# A Dask cluster; docs/scaling.md tells how to start one.
_target_: smolab.pipeline.execute.dask.launcher.DaskLauncher
address: null  # the scheduler's tcp://HOST:PORT; null starts a cluster on this machine
