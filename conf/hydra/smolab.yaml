# @package _global_
# Hydra's own settings. They are not in config.yaml, where an experiment could not override them.
defaults:
  - override /hydra/launcher: local
  - override /hydra/hydra_logging: none
  - override /hydra/job_logging: none

hydra:
  output_subdir: null
  sweep:
    dir: ""  # a temporary folder: all that is worth keeping goes to MLflow
