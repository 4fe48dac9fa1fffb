# Credit card applications, unscaled.
name: australian
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/australian
  train: australian
  train_rows: 452
  format: libsvm
  features: 14
  rows: [452, 238]
  counts: [383, 307]
