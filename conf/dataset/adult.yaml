# Census records: income above $50,000 or not.
name: adult
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/a1a
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/a1a.t
  train: a1a
  test: a1a.t
  format: libsvm
  features: 123
  rows: [1605, 30956]
  counts: [24720, 7841]
