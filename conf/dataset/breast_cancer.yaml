# Cell nuclei of 569 breast tumours.
name: breast_cancer
package: scikit-learn
positive: malignant
source: wdbc  # KEEL has the same rows
