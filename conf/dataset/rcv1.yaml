# Reuters news stories as tf-idf vectors: corporate and economic topics, or not.
name: rcv1
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/rcv1_train.binary.bz2
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/rcv1_test.binary.bz2
  train: rcv1_train.binary.bz2
  test: rcv1_test.binary.bz2
  format: libsvm
  features: 47236
  rows: [20242, 677399]
