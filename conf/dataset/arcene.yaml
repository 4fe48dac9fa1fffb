# Mass spectra of blood serum: cancer or not.
# The validation part is the test set, because the challenge's test part has no labels.
name: arcene
scale: none
positive: "1"
download:
  urls:
    - https://archive.ics.uci.edu/static/public/167/arcene.zip
  train: arcene_train.data
  test: arcene_valid.data
  format: data
  features: 10000
  rows: [100, 100]
  counts: [112, 88]
