# Mushrooms: poisonous or edible.
name: mushrooms
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/mushrooms
  train: mushrooms
  test_every: 3
  format: libsvm
  features: 112
  rows: [5416, 2708]
  counts: [3916, 4208]
