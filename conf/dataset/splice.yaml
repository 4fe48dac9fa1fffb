# DNA sequences of 60 bases, coded 1 to 4: a splice junction or not.
# The string kernel needs four distinct letters; which base gets which does not matter.
name: splice
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/splice
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/splice.t
  train: splice
  test: splice.t
  letters: ACGT
  format: libsvm
  features: 60
  rows: [1000, 2175]
  counts: [1527, 1648]
