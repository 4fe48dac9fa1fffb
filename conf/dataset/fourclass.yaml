# Points in the plane that no line separates.
name: fourclass
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/fourclass
  train: fourclass
  test_every: 3
  format: libsvm
  features: 2
  rows: [575, 287]
  counts: [555, 307]
