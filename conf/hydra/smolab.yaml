# @package _global_
# Hydra's own settings. They are not in config.yaml, where an experiment could not override them.
defaults:
  - override /hydra/launcher: local
  - override /hydra/hydra_logging: none

hydra:
  job:
    name: smolab
  job_logging:
    loggers:
      alembic: {level: WARNING}  # which MLflow's store starts with
  sweeper:
    params: {}  # Hydra cannot add to its own default, null.
  sweep:
    dir: ""  # none unless something needs one: all that is worth keeping goes to MLflow
