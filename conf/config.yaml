# Every key with its default. `smolab run --help` gives their meaning.
defaults:
  - _self_
  - hydra/smolab
  - dataset: null  # breast_cancer, or file where dataset.train is given
  - experiment@_global_: null  # an experiment needs no @package header

name: null  # the experiment's name, else smolab
description: ""

learner: svm

kernel: rbf
gamma: 1x
degree: 3
coef0: 0
string:
  length: 3
  decay: 0.5
column_weights: equal

C: 1
npRatio: 1
imbalance: none
sampling_ratio: 1
decision: sign
max_fpr: 0.05
delta: 0.05
cost:
  fn: null
  fp: null
  matrix: null
budget: null
min_recall: null
calibration: none

skew: null
duplicates: auto
scale: null  # the data set's own
cv: 0
seed: 0

solver:
  selection: second_order
  tol: 0.001
  cache_mb: 2000
  max_iter: null
  shards: 1
  multiclass: ovr
  rank: null

save_model: auto
save_plots: true
workers: null  # all cores
force: false
reuse_own_code: false
fail_fast: false
max_runs: 100000
