# Chinese group-buying offers in four classes.
name: pymining
scale: none
download:
  urls:
    - https://raw.githubusercontent.com/leftnoteasy/pymining/d1cb1b364aa477e0132488d59be9b8e56b8746c6/example/data/train.txt
    - https://raw.githubusercontent.com/leftnoteasy/pymining/d1cb1b364aa477e0132488d59be9b8e56b8746c6/example/data/test.txt
    - https://raw.githubusercontent.com/leftnoteasy/pymining/d1cb1b364aa477e0132488d59be9b8e56b8746c6/example/dict/dict.main
  train: train.txt
  test: test.txt
  dictionary: dict.main
  format: text
  rows: [350, 150]
  counts: [234, 50, 137, 79]
