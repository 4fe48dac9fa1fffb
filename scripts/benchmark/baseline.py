"""A tracked sweep as it is usually written, with Hydra, scikit-learn, matplotlib and MLflow."""

import os
from functools import cache
from pathlib import Path

import hydra
import mlflow
from hydra.core.config_store import ConfigStore
from matplotlib import pyplot as plt
from omegaconf import DictConfig
from sklearn import metrics
from sklearn.datasets import load_svmlight_files
from sklearn.svm import SVC

ConfigStore.instance().store("baseline", {"dataset": "splice", "gamma": 1, "C": 1, "npRatio": 1})


@cache
def rows(name: str) -> tuple:
    folder = Path(os.environ["SMOLAB_DATA"], name)
    X, y, Z, truth = load_svmlight_files([folder / name, folder / f"{name}.t"])
    return X.toarray(), y == 1, Z.toarray(), truth == 1


@hydra.main(config_name="baseline", version_base="1.3")
def main(config: DictConfig) -> None:
    X, y, Z, truth = rows(config.dataset)
    weights = {False: 1 / config.npRatio, True: 1}
    model = SVC(gamma=config.gamma, C=config.C, class_weight=weights, cache_size=2000).fit(X, y)
    scores = model.decision_function(Z)
    called = scores > 0
    counts = metrics.confusion_matrix(truth, called).ravel().tolist()
    values = dict(zip(("tn", "fp", "fn", "tp"), counts, strict=True)) | {
        "accuracy": metrics.accuracy_score(truth, called),
        "precision": metrics.precision_score(truth, called, zero_division=0),
        "recall": metrics.recall_score(truth, called),
        "f1": metrics.f1_score(truth, called),
        "f2": metrics.fbeta_score(truth, called, beta=2),
        "aucb": metrics.balanced_accuracy_score(truth, called),
        "mcc": metrics.matthews_corrcoef(truth, called),
        "roc_auc": metrics.roc_auc_score(truth, scores),
        "average_precision": metrics.average_precision_score(truth, scores),
        "mse": metrics.mean_squared_error(2 * truth - 1, scores),
    }
    displays = {"roc.png": metrics.RocCurveDisplay, "pr.png": metrics.PrecisionRecallDisplay}
    mlflow.set_tracking_uri("sqlite:///mlflow.db")
    mlflow.set_experiment("baseline")
    with mlflow.start_run():
        mlflow.log_params(dict(config))
        mlflow.log_metrics(values)
        for name, display in displays.items():
            figure = display.from_predictions(truth, scores).figure_
            mlflow.log_figure(figure, name)
            plt.close(figure)
        mlflow.sklearn.log_model(model, name="model", pip_requirements=["scikit-learn"])


if __name__ == "__main__":
    main()
