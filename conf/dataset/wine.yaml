# Chemical analyses of 178 wines from three cultivars.
name: wine
package: scikit-learn
