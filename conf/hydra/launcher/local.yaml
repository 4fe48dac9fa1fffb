# Worker processes on this machine; the key `workers` says how many.
_target_: smolab.pipeline.execute.local.LocalLauncher
