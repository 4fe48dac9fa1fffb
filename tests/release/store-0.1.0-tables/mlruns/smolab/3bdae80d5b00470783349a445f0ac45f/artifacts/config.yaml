dataset:
  format: null
  sheet: null
  encoding: null
  separator: null
  decimal: null
  train: claims.csv
  test: claims.csv
  label: null
  drop: []
  group: null
  time: null
  types:
    branch: category
  features: null
  test_every: null
  train_rows: null
  dictionary: null
  letters: null
  name: file
  scale: auto
  positive: null
  chi2: null
  download: null
  package: null
kernel: rbf
gamma: 1x
degree: 3
coef0: 0.0
string:
  length: 3
  decay: 0.5
C: 1.0
solver:
  selection: second_order
  tol: 0.001
  cache_mb: 2000.0
  max_iter: null
  shards: 1
sampling_ratio: 1.0
seed: 0
npRatio: 1.0
max_fpr: 0.05
delta: 0.05
decision: sign
skew: null
duplicates: keep
scale: auto
cv: 0
save_model: true
learner: logistic
learner_args:
  max_iter: 1000
imbalance: none
imbalance_args: {}
