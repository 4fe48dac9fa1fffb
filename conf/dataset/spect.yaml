# Binary features of heart images: abnormal or normal.
name: spect
scale: none
positive: "1"
download:
  urls:
    - https://archive.ics.uci.edu/static/public/95/spect+heart.zip
  train: SPECT.train
  test: SPECT.test
  format: csv
  label: "1"
  rows: [80, 187]
  counts: [55, 212]
source: spectfheart  # the same patients
