# Astroparticle measurements, unscaled.
name: svmguide1
scale: none
positive: "1"
download:
  urls:
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/svmguide1
    - https://www.csie.ntu.edu.tw/~cjlin/libsvmtools/datasets/binary/svmguide1.t
  train: svmguide1
  test: svmguide1.t
  format: libsvm
  features: 4
  rows: [3089, 4000]
  counts: [3089, 4000]
