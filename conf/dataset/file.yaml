# Your own file: dataset=file dataset.train=fraud.csv. The data set is named after that file.
name: file
train: null
test: null
label: null
drop: []
group: auto
time: auto
weight: null
format: null
positive: null
