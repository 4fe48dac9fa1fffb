# Scenario 6 of Carriero et al. 2025: eight normal columns, 2% positives. dataset.draw makes another.
name: carriero
package: smolab
