# Synthetic clusters on the corners of a hypercube, among noise features.
# The validation part is the test set, because the challenge's test part has no labels.
name: madelon
scale: none
positive: "1"
download:
  urls:
    - https://archive.ics.uci.edu/static/public/171/madelon.zip
  train: madelon_train.data
  test: madelon_valid.data
  format: data
  features: 500
  rows: [2000, 600]
  counts: [1300, 1300]
