"""finding.json and summary.csv carry the recommendation that Python has."""

import json

from smolab.pipeline.core.dataset import Risk, to_tag
from smolab.pipeline.report.exports import as_frame, finding_json, summary_table
from support.reporting import NEVER_POSITIVE, analysed, made, scores


def strictly(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return json.loads(text, parse_constant=refuse)


def test_the_files_name_the_method_that_is_clearly_best():
    pairs = [made(scores(0.3)), made(scores(3), npRatio=2), made(scores(3), imbalance="smote")]
    pairs[0][0].tags["risks"] = to_tag([Risk("label_copy", "结果", "Drop it.")])
    finding = analysed(pairs)
    content, summary = (
        strictly(finding_json(finding)),
        as_frame(summary_table(finding)).set_index("method"),
    )
    (dataset,), (advice,) = content["datasets"], finding.recommendations
    assert (content["metric"], content["baseline"], dataset["dataset"]) == (
        "balanced_accuracy",
        "plain",
        "a",
    )
    assert content["text"] == " ".join(finding.sentences)
    assert (dataset["recommended"], dataset["best_set"]) == ("cost", ["cost", "smote"])
    assert (dataset["params"]["npRatio"], dataset["run_ids"]) == ("2", [pairs[1][0].run_id])
    assert dataset["gain"]["low"] == summary.difference_low["cost"] > 0
    assert dataset["expected"]["value"] == advice.expected.value
    assert dataset["risks"] == [{"code": "label_copy", "column": "结果", "message": "Drop it."}]
    assert summary.recommended.to_dict() == {"plain": False, "cost": True, "smote": False}
    assert summary.in_best_set.to_dict() == {"plain": False, "cost": True, "smote": True}
    assert summary.max_loss.to_dict() == advice.max_loss


def test_what_is_undefined_is_null():
    pairs = [made(NEVER_POSITIVE, npRatio=r) for r in (1, 2)] + [made(decision="neyman_rank")]
    datasets = strictly(finding_json(analysed(pairs, "precision")))["datasets"]
    assert [(each["recommended"], each["expected"]) for each in datasets] == [(None, None)] * 2
