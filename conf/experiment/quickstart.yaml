description: >-
  Find the eights among handwritten digits, of which they are one in ten. A plain SVM misses many;
  costs, SMOTE and a moved threshold each find more, at the price of false alarms.

dataset: digits
dataset.positive: 8
gamma: 0.5x
cv: 5

points:
  - {}
  - {npRatio: 2}
  - {npRatio: 4}
  - {npRatio: balanced}
  - {npRatio: 20}
  - {imbalance: smote}
  - {decision: best_f1}
  - {decision: best_aucb}
