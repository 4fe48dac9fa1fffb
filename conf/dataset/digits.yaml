# 1,797 handwritten digits of 8 by 8 pixels, in ten classes.
name: digits
package: scikit-learn
