"""The values of `kernel`, `imbalance` and `decision`, each with the config keys that it uses.

A key that none of a run's three choices uses is left out of its params and its identity. The names
stand here, apart from their code, so that the help and the config need not import the solver.
"""

KERNEL_KEYS = {
    "rbf": ("gamma",),
    "linear": (),
    "poly": ("gamma", "degree", "coef0"),
    "sigmoid": ("gamma", "coef0"),
    "string": ("string.length", "string.decay"),
}
IMBALANCE_KEYS = {
    "none": (),
    "over": ("sampling_ratio", "seed"),
    "under": ("sampling_ratio", "seed"),
    "smote": ("sampling_ratio", "seed"),
    "kernel_smote": ("sampling_ratio", "seed"),
    "conformal": (),
}
DECISION_KEYS = {
    "sign": ("npRatio",),
    "best_f1": ("npRatio", "seed"),
    "best_aucb": ("npRatio", "seed"),
    "neyman_rank": ("npRatio", "max_fpr", "delta", "seed"),
    "neyman_cost": ("max_fpr", "seed"),
    "neyman_lagrange": ("max_fpr", "seed"),
}
