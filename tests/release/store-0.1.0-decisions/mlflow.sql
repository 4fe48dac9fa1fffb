BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('f4a9b2c7d1e6');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
INSERT INTO "datasets" VALUES('855cd0f1d438496987bb16116ddd97e3',1,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('90265411017c4dc491eda6d4170643be',2,'table','e9723f7b02cd8714bd7a364af3c05be5','local','{"uri": "table.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('200ed6faa7864d2295484c4e81fbb0d4',2,'notes','ab810006771785f77e124b1f3bbeee4e','local','{"uri": "notes.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('3defa6d52a68497fa2b78be8150de397',2,'sparse','f84f30ac293f007b493053a5baf9a4b1','local','{"uri": "sparse.txt"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('91f34776a6cf4724b4263b7b9046a5c2',3,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',3);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',3);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','It compares plain. There are 178 rows, 48 of them in the rarest class. Each method is tuned by the same 5 folds, over gamma=1x and C=1 for svm. It is then tested on a third of the rows that it never saw, with 1 seed. Equal rows stay on one side.

One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',3);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///store/mlruns/0','active',1798268552194,1798268552194,'default');
INSERT INTO "experiments" VALUES(1,'study','file:///store/mlruns/smolab','active',1798286826570,1798286826570,'default');
INSERT INTO "experiments" VALUES(2,'models','file:///store/mlruns/smolab','active',1798286872972,1798286872972,'default');
INSERT INTO "experiments" VALUES(3,'compare-wine','file:///store/mlruns/smolab','active',1798287039181,1798287039181,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
INSERT INTO "input_tags" VALUES('9a482003ad7d4ae79f369a51afb05f32','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('aaa8bbd51b154a98bf539c4ee641c207','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('0624ceeca4904642909aee8d1247d4a1','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('3a7867f4f1db47fb85cab01805c21f00','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('946337111a6c48a9b0604926914e4f76','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('a4e83085cd4c47518229f55bffd062ec','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('3be1270ad33f4735bed9e2d9fd89cc61','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('c0f9c5d8439246ebb9d0dc619876467f','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('bcb0e54b0c98439086da8fafdd04d170','mlflow.data.context','training');
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('9a482003ad7d4ae79f369a51afb05f32','DATASET','855cd0f1d438496987bb16116ddd97e3','RUN','254da860ad554ed884283d680b94ff4b',0);
INSERT INTO "inputs" VALUES('aaa8bbd51b154a98bf539c4ee641c207','DATASET','855cd0f1d438496987bb16116ddd97e3','RUN','d14d6b1af4f447f79d98c0a240d93662',0);
INSERT INTO "inputs" VALUES('0624ceeca4904642909aee8d1247d4a1','DATASET','90265411017c4dc491eda6d4170643be','RUN','c789493630254891ab895bb13c30a57c',0);
INSERT INTO "inputs" VALUES('3a7867f4f1db47fb85cab01805c21f00','DATASET','90265411017c4dc491eda6d4170643be','RUN','70a1c1cd239f410890b1eb5eb4eb33c6',0);
INSERT INTO "inputs" VALUES('946337111a6c48a9b0604926914e4f76','DATASET','90265411017c4dc491eda6d4170643be','RUN','512a0e3750e3484aa57894e50569db33',0);
INSERT INTO "inputs" VALUES('a4e83085cd4c47518229f55bffd062ec','DATASET','200ed6faa7864d2295484c4e81fbb0d4','RUN','bb3ba62f4f494994a0efae3838db523f',0);
INSERT INTO "inputs" VALUES('3be1270ad33f4735bed9e2d9fd89cc61','DATASET','3defa6d52a68497fa2b78be8150de397','RUN','ccf29e47cfcf4fa2a8ba5c5a3b37508e',0);
INSERT INTO "inputs" VALUES('c0f9c5d8439246ebb9d0dc619876467f','DATASET','91f34776a6cf4724b4263b7b9046a5c2','RUN','05c545ea6d3a463da41bbc731647349e',0);
INSERT INTO "inputs" VALUES('bcb0e54b0c98439086da8fafdd04d170','DATASET','91f34776a6cf4724b4263b7b9046a5c2','RUN','7198229ff16d4ab8ab74919a1d98e180',0);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('test/tp',11.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/fn',5.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/recall',0.6875,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/f1',8.14814814814814769583e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/f2',7.33333333333333281522e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.84375,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/gmean',0.82915619758885,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/mse',4.01279717181432238337e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.33466429403667929953e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/expected_cost',0.75,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/brier',1.92023458363828787576e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/log_loss',9.33937488381289815375e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',0.0,1798286846657,0,1,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-1.13973596024072021393e+00,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.42801573747669436893e+01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.98632282727706499514e-04,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('param/npRatio',2.6875,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',145.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',8.70764000865165144205e-04,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',2.95125374999999579017e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/tp',2.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798286846657,0,1,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.596969696969697,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/mse',5.64096625579142529893e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.51008795125056138886e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/expected_cost',1.97884615384615369926e+00,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',1.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.42433045881321818093e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/brier',1.08785682576104145158e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/log_loss',3.23386671514366175195e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/calibration_slope',0.0,1798286846657,0,1,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv/calibration_intercept',-2.50467816422886346838e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',2.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798286846657,0,1,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.67705721451402514632e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',1.11185806617091278991e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/expected_cost',5.51768941221813857822e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',5.36240855944273842048e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/brier',5.5726039968197478569e-02,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/log_loss',1.5314439491401207749e-01,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_slope',0.0,1798286846657,0,1,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_intercept',2.12268409474177177642e+00,1798286846657,0,0,'254da860ad554ed884283d680b94ff4b');
INSERT INTO "latest_metrics" VALUES('test/tp',7.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/fn',9.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.85,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.15,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/recall',0.4375,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/f1',6.08695652173913082094e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/f2',4.92957746478873248818e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.71875,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/mse',3.91207816626000959292e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.25466079516708073349e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/expected_cost',1.35,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/brier',2.62093689057201380265e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/log_loss',1.04539462658552226304e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',0.0,1798286847005,0,1,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-1.89817094422117427221e+00,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.47605598051908728498e+01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',0.000244168472994688,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',137.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',8.98553000297397375106e-04,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.15193049999993135656e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/tp',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798286847005,0,1,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.546969696969697,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/mse',5.7063759425032090089e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.55202941547345574235e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/expected_cost',2.20961538461538475885e+00,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',9.69696969696969723884e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.37993041441317232376e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/brier',5.58761535181578339326e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/log_loss',1.89547800537091276629e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/calibration_slope',0.0,1798286847005,0,1,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv/calibration_intercept',3.96100762836895103902e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',1.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798286847005,0,1,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',3.22402584681321172088e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',2.14281822102658607576e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/expected_cost',2.29829818696639431863e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',5.2486388108147812026e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',5.52720965107487624545e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/brier',1.33964450243295434689e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/log_loss',2.33694495625778250746e-02,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_slope',0.0,1798286847005,0,1,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_intercept',8.89490166810258942042e-01,1798286847005,0,0,'d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "latest_metrics" VALUES('test/tp',33.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/fp',3.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/fn',3.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/tn',69.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/precision',9.22222222222222165477e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/recall',0.915079365079365,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/specificity',0.956876456876457,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/fpr',4.31235431235431274088e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/f1',9.17691154422788701872e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/f2',9.1589878252566236938e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.35977910977910831924e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/gmean',0.935489052579229,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.75974767224091177553e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.96553446553446575784e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.93993506493506484567e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/mse',1.51325903899425573406e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/rmse',3.88370562002570529624e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/tp',11.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/fp',0.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/fn',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/tn',24.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/accuracy',9.72222222222222209886e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/error_rate',2.77777777777777762358e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/precision',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/recall',9.16666666666666629659e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/specificity',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/fpr',0.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/f1',9.56521739130434811571e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/f2',9.32203389830508433178e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/aucb',9.58333333333333259318e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/gmean',9.57427107756338102717e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/mcc',0.938083151964686,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/roc_auc',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/average_precision',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/mse',1.33277036096736911652e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/rmse',3.65071275365149661151e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/tp',13.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/fp',2.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/fn',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/tn',20.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/accuracy',9.16666666666666629659e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/error_rate',8.33333333333333287074e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/precision',8.66666666666666696272e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/specificity',9.0909090909090906063e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/fpr',9.09090909090909116141e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/f1',0.896551724137931,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/f2',9.15492957746478874803e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/aucb',9.18831168831168776378e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/gmean',9.1877954056228527957e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/mcc',0.828302688169126,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/roc_auc',9.93506493506493559841e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/average_precision',9.91071428571428603149e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/mse',1.74975398959658412501e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/rmse',4.18300608366349857547e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/tp',9.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/fp',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/fn',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/tn',25.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/accuracy',9.44444444444444419772e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/error_rate',5.55555555555555524716e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/precision',0.9,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/recall',0.9,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/f1',0.9,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/f2',0.9,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/aucb',9.30769230769230793143e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/gmean',9.30260509419063463809e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/mcc',8.61538461538461586286e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/mse',1.45725276641881396066e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/rmse',3.81739802276211959153e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/brier',2.59441519341478028792e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/log_loss',1.03889218643390268681e+00,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',1.03804251818810477914e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',5.16569907542177286785e+00,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/brier',2.3633147249319092463e-03,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/log_loss',9.57956696735758755911e-03,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_slope',0.0,1798286888595,0,1,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_intercept',1.59891891535512478128e+01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/brier',0.0365529131762898,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/log_loss',1.02931261946654539762e+00,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_slope',1.05903203370118048631e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_intercept',16.7984839551468,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/brier',3.89162279012217060536e-02,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/log_loss',1.03889218643390268681e+00,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_slope',1.01705300267502907196e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_intercept',-1.72905758824327264737e+01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/objective',-2.88006394077026541813e+01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.1117591302621807614e-04,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/n_support',26.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',109.0,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.3537190025090239942e-03,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',5.08255810999999724231e-01,1798286888595,0,0,'c789493630254891ab895bb13c30a57c');
INSERT INTO "latest_metrics" VALUES('test/tp',35.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/fp',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/fn',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/tn',71.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.72222222222222209886e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/error_rate',2.77777777777777762358e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/precision',9.69696969696969723884e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/recall',9.76190476190476275064e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.87179487179487225034e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/fpr',1.28205128205128218027e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/f1',9.71781305114638449538e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/f2',9.74140380789997095689e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.81684981684981750049e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.81401595783450542143e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/mcc',9.59129987741443534865e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.97635697635697593632e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.95382395382395479543e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/mse',2.92008817946110110774e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/rmse',5.34485797720181676773e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/tp',12.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/fp',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/fn',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/tn',24.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/accuracy',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/error_rate',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/precision',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/recall',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/specificity',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/fpr',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/f1',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/f2',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/aucb',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/gmean',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/mcc',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/roc_auc',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/average_precision',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/mse',2.1428484772802733338e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/rmse',4.62909113896051216396e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/tp',13.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/fp',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/fn',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/tn',22.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/accuracy',9.72222222222222209886e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/error_rate',2.77777777777777762358e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/precision',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/specificity',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/fpr',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/f1',9.62962962962962909507e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/f2',9.42028985507246341413e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/aucb',9.64285714285714301574e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/gmean',9.63624111659431514809e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/mcc',9.42442973215873225356e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/roc_auc',9.96753246753246724409e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/average_precision',9.95238095238095255012e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/mse',2.45077546030771531437e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/rmse',4.950530739534615976e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/tp',10.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/fp',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/fn',0.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/tn',25.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/accuracy',9.72222222222222209886e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/error_rate',2.77777777777777762358e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/precision',9.0909090909090906063e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/recall',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/f1',9.52380952380952328084e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/f2',9.80392156862745056677e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/aucb',9.80769230769230837552e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/gmean',9.80580675690920222642e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/mcc',9.34946990008457268217e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/mse',4.16664060079531495262e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/rmse',6.45495205311032105299e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/brier',3.66430121198535810322e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/log_loss',2.64922307711783155959e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',7.04591575601650532689e+00,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-3.20076268665343346975e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/brier',2.44857623632059387408e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/log_loss',1.49578016399118912671e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_slope',0.0,1798286933075,0,1,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_intercept',-3.03479764263169748961e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/brier',4.83224416282434787728e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/log_loss',2.09536435773731766207e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_slope',1.0296009157343062768e+01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_intercept',4.82714580815613469866e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/brier',3.71208323681113394609e-02,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/log_loss',1.63758540212446651596e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_slope',3.79582235468994788618e+00,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_intercept',-2.75257697152046731936e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.83438557597111717711e+01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.81179098507677771578e-04,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/n_support',41.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',73.0,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.24166800014791078865e-03,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',2.96888526000000041449e-01,1798286933075,0,0,'70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "latest_metrics" VALUES('test/tp',12.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/tn',22.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/recall',8.57142857142857095276e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/f1',9.23076923076923128164e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/f2',8.82352941176470562112e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.28571428571428603149e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.25820099772551419192e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.86405260427918340049e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.93506493506493559841e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.91071428571428603149e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/mse',1.74975398959658329234e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/rmse',4.18300608366349746525e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/precision_at_budget',1.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',9.28571428571428603149e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',9.63369963369963500099e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.11618060999788468732e+01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.02368485196738334686e-04,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/n_support',22.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',38.0,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',4.13812998885987326502e-04,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',2.60479604999999558856e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('param/threshold',3.53783554408369838029e-01,1798286955750,0,0,'512a0e3750e3484aa57894e50569db33');
INSERT INTO "latest_metrics" VALUES('test/tp',12.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/tn',24.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/accuracy',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/f1',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/f2',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/aucb',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/gmean',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/mcc',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/mse',8.45164866763089150936e+00,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/rmse',2.9071719363723382834e+00,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/brier',1.9779456238559312009e-02,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/log_loss',6.24826133103458178363e-02,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',0.0,1798286987182,0,1,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-1.91750641895427148542e-01,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.59871124997152946889e-01,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',3.54900133999999312095e-01,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798286987182,0,0,'bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "latest_metrics" VALUES('test/tp',10.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/fp',2.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/tn',24.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/precision',8.3333333333333337034e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.23076923076923128164e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/fpr',7.6923076923076927347e-02,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/f1',9.0909090909090906063e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/f2',9.61538461538461564082e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.61538461538461564082e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.60768922830522842382e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/mse',7.89626424396304843478e-02,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/rmse',2.81002922475248440026e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/expected_cost',1.11111111111111104943e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/brier',1.1264294760376646412e-02,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/log_loss',0.0778855124426843,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',0.0,1798287017532,0,1,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-1.15525962660104813961e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/objective',-9.84696171625003557892e+00,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.02473537507796841339e-04,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/n_support',28.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('param/gamma',7.69230769230769412247e-02,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',51.0,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',3.72549999156035482883e-04,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',5.12081323000001198408e-01,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('param/threshold',-0.667440049907867,1798287017532,0,0,'ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "latest_metrics" VALUES('test/tp',16.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/accuracy',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/f1',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/f2',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/aucb',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/gmean',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/mcc',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/mse',6.64286417223098335504e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/rmse',2.57737544262200635181e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.138368149192815082e+01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.46316609461505464651e-04,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/n_support',41.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',98.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',9.12650000827852636575e-04,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',3.4443218699999977872e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/tp',5.8,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.4,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/fn',0.6,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/tn',16.8,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',9.57608695652173880219e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',4.2391304347826085086e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/precision',9.4285714285714283811e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.04761904761904767191e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/specificity',0.977124183006536,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/fpr',2.28758169934640508136e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/f1',9.19680319680319713349e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/f2',9.09804544732242148619e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/aucb',9.40943043884220342576e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/gmean',9.39148920087249594601e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/mcc',0.894471379329624,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',0.996358543417367,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.91666666666666807294e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/mse',1.36934525226427822319e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/rmse',3.63981719676263970608e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',9.38095238095238093123e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.68253968253968366752e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',8.36660026534075562665e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',5.47722557505166185443e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',4.47213595499957927703e-01,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',2.94794863866782649863e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',2.94794863866782476391e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',7.82460796435951871918e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',8.74817765279706366365e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',3.13453040739393520852e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',3.13453040739393451463e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',5.14732780556480598588e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',6.85977145825760470376e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',4.29844358185742167477e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',4.42445750389430514371e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',7.16177185263996152198e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.01079658823480513646e-03,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.16033266009630351561e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',5.1252906303652492892e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',7.45975281756828118018e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.085183541999992,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',4.36838676923035837407e-02,1798287041847,0,0,'05c545ea6d3a463da41bbc731647349e');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.28045179686415337987e+01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.0101741924349880719e-04,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('solver/n_support',44.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',112.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',0.000702694000210613,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.79286519999992677298e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/tp',9.4,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.4,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/fn',0.2,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/tn',25.6,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',9.83174603174603256583e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',1.68253968253968232138e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/precision',9.6181818181818168334e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.80000000000000093258e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/specificity',9.84615384615384670041e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/fpr',1.53846153846153854694e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/f1',9.6942355889724307616e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/f2',9.75404074673347665225e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/aucb',9.82307692307692326139e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/gmean',9.81968929886470887069e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/mcc',9.59231367135756629593e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/mse',1.15485632646206634599e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/rmse',3.36852254925857352851e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',1.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/brier',1.10256994985025742056e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/log_loss',4.55829277037813757056e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/calibration_slope',0.0,1798287042463,0,1,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv/calibration_intercept',-1.23548158301356542088e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',5.47722557505166185443e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',4.47213595499958038725e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.4772255750516607442e-01,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',1.53628327099455154469e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',1.53628327099455102427e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0523813101486834,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',4.47213595499957872192e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',2.10662522117371457663e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',2.10662522117371596441e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.79872566920173274085e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',3.35266671360225643194e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',2.04606708896467627545e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',2.09882512671959869932e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',3.72594876893529644568e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',0.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',0.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',3.22850602832836230948e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',5.02019795124134804442e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',0.0,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/brier',1.14231737660821387053e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/log_loss',2.8430056492555557529e-02,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_slope',0.0,1798287042463,0,1,'7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_intercept',1.06921604927812818885e+00,1798287042463,0,0,'7198229ff16d4ab8ab74919a1d98e180');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('test/tp',11.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/fn',5.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.6875,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.14814814814814769583e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/f2',7.33333333333333281522e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.84375,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/gmean',0.82915619758885,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.01279717181432238337e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.33466429403667929953e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/expected_cost',0.75,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/brier',1.92023458363828787576e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',9.33937488381289815375e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,1);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-1.13973596024072021393e+00,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.42801573747669436893e+01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.98632282727706499514e-04,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',2.6875,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',145.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',8.70764000865165144205e-04,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',2.95125374999999579017e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/tp',2.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,1);
INSERT INTO "metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.596969696969697,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/mse',5.64096625579142529893e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.51008795125056138886e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/expected_cost',1.97884615384615369926e+00,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',1.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.42433045881321818093e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/brier',1.08785682576104145158e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/log_loss',3.23386671514366175195e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv/calibration_slope',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,1);
INSERT INTO "metrics" VALUES('cv/calibration_intercept',-2.50467816422886346838e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',2.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.67705721451402514632e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',1.11185806617091278991e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/expected_cost',5.51768941221813857822e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',5.36240855944273842048e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/brier',5.5726039968197478569e-02,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/log_loss',1.5314439491401207749e-01,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('cv_std/calibration_slope',0.0,1798286846657,'254da860ad554ed884283d680b94ff4b',0,1);
INSERT INTO "metrics" VALUES('cv_std/calibration_intercept',2.12268409474177177642e+00,1798286846657,'254da860ad554ed884283d680b94ff4b',0,0);
INSERT INTO "metrics" VALUES('test/tp',7.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/fn',9.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.85,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.15,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.4375,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/f1',6.08695652173913082094e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/f2',4.92957746478873248818e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.71875,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.91207816626000959292e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.25466079516708073349e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/expected_cost',1.35,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/brier',2.62093689057201380265e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',1.04539462658552226304e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,1);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-1.89817094422117427221e+00,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.47605598051908728498e+01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',0.000244168472994688,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',137.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',8.98553000297397375106e-04,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.15193049999993135656e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/tp',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,1);
INSERT INTO "metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.546969696969697,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/mse',5.7063759425032090089e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.55202941547345574235e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/expected_cost',2.20961538461538475885e+00,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',9.69696969696969723884e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.37993041441317232376e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/brier',5.58761535181578339326e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/log_loss',1.89547800537091276629e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv/calibration_slope',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,1);
INSERT INTO "metrics" VALUES('cv/calibration_intercept',3.96100762836895103902e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',1.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',3.22402584681321172088e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',2.14281822102658607576e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/expected_cost',2.29829818696639431863e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',5.2486388108147812026e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',5.52720965107487624545e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/brier',1.33964450243295434689e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/log_loss',2.33694495625778250746e-02,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('cv_std/calibration_slope',0.0,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,1);
INSERT INTO "metrics" VALUES('cv_std/calibration_intercept',8.89490166810258942042e-01,1798286847005,'d14d6b1af4f447f79d98c0a240d93662',0,0);
INSERT INTO "metrics" VALUES('test/tp',33.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/fp',3.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/fn',3.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/tn',69.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/precision',9.22222222222222165477e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.915079365079365,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/specificity',0.956876456876457,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/fpr',4.31235431235431274088e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.17691154422788701872e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.1589878252566236938e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.35977910977910831924e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/gmean',0.935489052579229,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.75974767224091177553e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.96553446553446575784e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.93993506493506484567e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.51325903899425573406e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/rmse',3.88370562002570529624e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tp',11.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fp',0.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fn',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tn',24.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/accuracy',9.72222222222222209886e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/error_rate',2.77777777777777762358e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/precision',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/recall',9.16666666666666629659e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/specificity',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fpr',0.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f1',9.56521739130434811571e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f2',9.32203389830508433178e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/aucb',9.58333333333333259318e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/gmean',9.57427107756338102717e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mcc',0.938083151964686,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/roc_auc',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/average_precision',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mse',1.33277036096736911652e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/rmse',3.65071275365149661151e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tp',13.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fp',2.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fn',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tn',20.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/accuracy',9.16666666666666629659e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/error_rate',8.33333333333333287074e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/precision',8.66666666666666696272e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/specificity',9.0909090909090906063e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fpr',9.09090909090909116141e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f1',0.896551724137931,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f2',9.15492957746478874803e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/aucb',9.18831168831168776378e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/gmean',9.1877954056228527957e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mcc',0.828302688169126,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/roc_auc',9.93506493506493559841e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/average_precision',9.91071428571428603149e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mse',1.74975398959658412501e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/rmse',4.18300608366349857547e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tp',9.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fp',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fn',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tn',25.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/accuracy',9.44444444444444419772e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/error_rate',5.55555555555555524716e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/precision',0.9,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/recall',0.9,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f1',0.9,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f2',0.9,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/aucb',9.30769230769230793143e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/gmean',9.30260509419063463809e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mcc',8.61538461538461586286e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mse',1.45725276641881396066e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/rmse',3.81739802276211959153e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/brier',2.59441519341478028792e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',1.03889218643390268681e+00,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',1.03804251818810477914e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/calibration_intercept',5.16569907542177286785e+00,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/brier',2.3633147249319092463e-03,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/log_loss',9.57956696735758755911e-03,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_0/calibration_slope',0.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,1);
INSERT INTO "metrics" VALUES('test/class_0/calibration_intercept',1.59891891535512478128e+01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/brier',0.0365529131762898,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/log_loss',1.02931261946654539762e+00,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_slope',1.05903203370118048631e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_intercept',16.7984839551468,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/brier',3.89162279012217060536e-02,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/log_loss',1.03889218643390268681e+00,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/calibration_slope',1.01705300267502907196e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/class_2/calibration_intercept',-1.72905758824327264737e+01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-2.88006394077026541813e+01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.1117591302621807614e-04,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',26.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',109.0,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.3537190025090239942e-03,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',5.08255810999999724231e-01,1798286888595,'c789493630254891ab895bb13c30a57c',0,0);
INSERT INTO "metrics" VALUES('test/tp',35.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/fp',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/fn',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/tn',71.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.72222222222222209886e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',2.77777777777777762358e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/precision',9.69696969696969723884e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/recall',9.76190476190476275064e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.87179487179487225034e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/fpr',1.28205128205128218027e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.71781305114638449538e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.74140380789997095689e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.81684981684981750049e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.81401595783450542143e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/mcc',9.59129987741443534865e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.97635697635697593632e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.95382395382395479543e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/mse',2.92008817946110110774e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/rmse',5.34485797720181676773e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tp',12.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fp',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fn',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tn',24.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/accuracy',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/error_rate',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/precision',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/recall',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/specificity',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fpr',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f1',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f2',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/aucb',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/gmean',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mcc',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/roc_auc',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/average_precision',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mse',2.1428484772802733338e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/rmse',4.62909113896051216396e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tp',13.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fp',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fn',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tn',22.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/accuracy',9.72222222222222209886e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/error_rate',2.77777777777777762358e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/precision',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/specificity',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fpr',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f1',9.62962962962962909507e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f2',9.42028985507246341413e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/aucb',9.64285714285714301574e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/gmean',9.63624111659431514809e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mcc',9.42442973215873225356e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/roc_auc',9.96753246753246724409e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/average_precision',9.95238095238095255012e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mse',2.45077546030771531437e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/rmse',4.950530739534615976e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tp',10.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fp',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fn',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tn',25.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/accuracy',9.72222222222222209886e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/error_rate',2.77777777777777762358e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/precision',9.0909090909090906063e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/recall',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f1',9.52380952380952328084e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f2',9.80392156862745056677e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/aucb',9.80769230769230837552e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/gmean',9.80580675690920222642e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mcc',9.34946990008457268217e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mse',4.16664060079531495262e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/rmse',6.45495205311032105299e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/brier',3.66430121198535810322e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',2.64922307711783155959e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',7.04591575601650532689e+00,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-3.20076268665343346975e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/brier',2.44857623632059387408e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/log_loss',1.49578016399118912671e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_0/calibration_slope',0.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,1);
INSERT INTO "metrics" VALUES('test/class_0/calibration_intercept',-3.03479764263169748961e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/brier',4.83224416282434787728e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/log_loss',2.09536435773731766207e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_slope',1.0296009157343062768e+01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_intercept',4.82714580815613469866e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/brier',3.71208323681113394609e-02,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/log_loss',1.63758540212446651596e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/calibration_slope',3.79582235468994788618e+00,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/class_2/calibration_intercept',-2.75257697152046731936e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.83438557597111717711e+01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.81179098507677771578e-04,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',41.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',73.0,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.24166800014791078865e-03,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',2.96888526000000041449e-01,1798286933075,'70a1c1cd239f410890b1eb5eb4eb33c6',0,0);
INSERT INTO "metrics" VALUES('test/tp',12.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/tn',22.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.57142857142857095276e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.23076923076923128164e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.82352941176470562112e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.28571428571428603149e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.25820099772551419192e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.86405260427918340049e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.93506493506493559841e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.91071428571428603149e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.74975398959658329234e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/rmse',4.18300608366349746525e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/precision_at_budget',1.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',9.28571428571428603149e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',9.63369963369963500099e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.11618060999788468732e+01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.02368485196738334686e-04,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',22.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('param/gamma',3.92251815980629581215e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',38.0,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',4.13812998885987326502e-04,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',2.60479604999999558856e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('param/threshold',3.53783554408369838029e-01,1798286955750,'512a0e3750e3484aa57894e50569db33',0,0);
INSERT INTO "metrics" VALUES('test/tp',12.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/tn',24.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/f1',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/f2',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/aucb',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/gmean',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/mcc',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/mse',8.45164866763089150936e+00,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/rmse',2.9071719363723382834e+00,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/brier',1.9779456238559312009e-02,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',6.24826133103458178363e-02,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,1);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-1.91750641895427148542e-01,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.59871124997152946889e-01,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',3.54900133999999312095e-01,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798286987182,'bb3ba62f4f494994a0efae3838db523f',0,0);
INSERT INTO "metrics" VALUES('test/tp',10.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/fp',2.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/tn',24.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/precision',8.3333333333333337034e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.23076923076923128164e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/fpr',7.6923076923076927347e-02,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.0909090909090906063e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.61538461538461564082e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.61538461538461564082e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.60768922830522842382e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/mse',7.89626424396304843478e-02,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/rmse',2.81002922475248440026e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/expected_cost',1.11111111111111104943e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/brier',1.1264294760376646412e-02,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',0.0778855124426843,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',0.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,1);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-1.15525962660104813961e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-9.84696171625003557892e+00,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.02473537507796841339e-04,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',28.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('param/gamma',7.69230769230769412247e-02,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',51.0,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',3.72549999156035482883e-04,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',5.12081323000001198408e-01,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('param/threshold',-0.667440049907867,1798287017532,'ccf29e47cfcf4fa2a8ba5c5a3b37508e',0,0);
INSERT INTO "metrics" VALUES('test/tp',16.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/f1',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/f2',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/aucb',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/gmean',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/mcc',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/mse',6.64286417223098335504e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/rmse',2.57737544262200635181e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.138368149192815082e+01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.46316609461505464651e-04,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',41.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',98.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',9.12650000827852636575e-04,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',3.4443218699999977872e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/tp',5.8,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.4,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/fn',0.6,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/tn',16.8,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',9.57608695652173880219e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',4.2391304347826085086e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/precision',9.4285714285714283811e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/recall',9.04761904761904767191e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',0.977124183006536,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',2.28758169934640508136e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/f1',9.19680319680319713349e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/f2',9.09804544732242148619e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',9.40943043884220342576e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',9.39148920087249594601e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',0.894471379329624,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',0.996358543417367,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.91666666666666807294e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/mse',1.36934525226427822319e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',3.63981719676263970608e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',9.38095238095238093123e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.68253968253968366752e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',8.36660026534075562665e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',5.47722557505166185443e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',4.47213595499957927703e-01,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',2.94794863866782649863e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',2.94794863866782476391e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',7.82460796435951871918e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',8.74817765279706366365e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',3.13453040739393520852e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',3.13453040739393451463e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',5.14732780556480598588e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',6.85977145825760470376e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',4.29844358185742167477e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',4.42445750389430514371e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',7.16177185263996152198e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.01079658823480513646e-03,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.16033266009630351561e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',5.1252906303652492892e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',7.45975281756828118018e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.085183541999992,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',4.36838676923035837407e-02,1798287041847,'05c545ea6d3a463da41bbc731647349e',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.28045179686415337987e+01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.0101741924349880719e-04,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',44.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',112.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',0.000702694000210613,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.79286519999992677298e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/tp',9.4,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.4,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/fn',0.2,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/tn',25.6,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',9.83174603174603256583e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',1.68253968253968232138e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/precision',9.6181818181818168334e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/recall',9.80000000000000093258e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',9.84615384615384670041e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',1.53846153846153854694e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/f1',9.6942355889724307616e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/f2',9.75404074673347665225e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',9.82307692307692326139e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',9.81968929886470887069e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',9.59231367135756629593e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/mse',1.15485632646206634599e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',3.36852254925857352851e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',1.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/brier',1.10256994985025742056e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/log_loss',4.55829277037813757056e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv/calibration_slope',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,1);
INSERT INTO "metrics" VALUES('cv/calibration_intercept',-1.23548158301356542088e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',5.47722557505166185443e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',4.47213595499958038725e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.4772255750516607442e-01,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',1.53628327099455154469e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',1.53628327099455102427e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0523813101486834,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',4.47213595499957872192e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',2.10662522117371457663e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',2.10662522117371596441e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.79872566920173274085e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',3.35266671360225643194e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',2.04606708896467627545e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',2.09882512671959869932e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',3.72594876893529644568e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',3.22850602832836230948e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',5.02019795124134804442e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/brier',1.14231737660821387053e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/log_loss',2.8430056492555557529e-02,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
INSERT INTO "metrics" VALUES('cv_std/calibration_slope',0.0,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,1);
INSERT INTO "metrics" VALUES('cv_std/calibration_intercept',1.06921604927812818885e+00,1798287042463,'7198229ff16d4ab8ab74919a1d98e180',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('dataset','wine','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('dataset.positive','class_2','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('method','cost+sigmoid','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('learner','svm','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('kernel','rbf','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('gamma','8x','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('C','1','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('solver.selection','second_order','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('solver.tol','0.001','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('npRatio','balanced','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('imbalance','none','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('decision','sign','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('calibration','sigmoid','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('cost.fn','9','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('cost.fp','2','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('scale','auto','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('cv','3','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('seed','0','254da860ad554ed884283d680b94ff4b');
INSERT INTO "params" VALUES('dataset','wine','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('dataset.positive','class_2','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('method','sigmoid','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('learner','svm','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('kernel','rbf','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('gamma','8x','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('C','1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('solver.selection','second_order','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('solver.tol','0.001','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('npRatio','1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('imbalance','none','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('decision','sign','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('calibration','sigmoid','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('cost.fn','9','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('cost.fp','2','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('scale','auto','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('cv','3','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('seed','0','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "params" VALUES('dataset','table','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('dataset.label','label','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('method','isotonic','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('learner','svm','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('kernel','rbf','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('gamma','1x','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('C','1','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('solver.selection','second_order','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('solver.tol','0.001','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('npRatio','1','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('imbalance','none','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('decision','sign','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('calibration','isotonic','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('scale','auto','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('cv','0','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('seed','0','c789493630254891ab895bb13c30a57c');
INSERT INTO "params" VALUES('dataset','table','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('dataset.label','label','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('method','sigmoid','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('learner','svm','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('kernel','rbf','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('gamma','1x','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('C','1','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('solver.selection','second_order','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('solver.tol','0.001','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('solver.multiclass','ovo','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('npRatio','1','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('imbalance','none','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('decision','sign','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('calibration','sigmoid','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('scale','auto','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('cv','0','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('seed','0','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "params" VALUES('dataset','table','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('dataset.positive','second','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('dataset.label','label','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('method','top_share','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('learner','svm','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('kernel','rbf','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('gamma','1x','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('C','1','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('solver.selection','second_order','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('solver.tol','0.001','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('npRatio','1','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('imbalance','none','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('decision','top_share','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('budget','0.3','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('calibration','none','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('scale','auto','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('cv','0','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('seed','0','512a0e3750e3484aa57894e50569db33');
INSERT INTO "params" VALUES('dataset','notes','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('dataset.positive','first','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('dataset.label','label','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('method','logistic+isotonic','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('learner','logistic','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('C','1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('learner_args.max_iter','1000','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('npRatio','1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('imbalance','none','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('decision','sign','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('calibration','isotonic','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('scale','auto','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('cv','0','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('seed','0','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "params" VALUES('dataset','sparse','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('dataset.positive','1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('method','min_cost+sigmoid','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('learner','svm','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('kernel','rbf','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('gamma','1x','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('C','1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('solver.selection','second_order','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('solver.tol','0.001','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('npRatio','1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('imbalance','none','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('decision','min_cost','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('cost.fn','9','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('cost.fp','2','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('calibration','sigmoid','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('scale','auto','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('cv','0','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('seed','0','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "params" VALUES('dataset','wine','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('dataset.positive','class_2','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('method','plain','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('learner','svm','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('kernel','rbf','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('gamma','1x','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('C','1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('solver.selection','second_order','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('solver.tol','0.001','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('npRatio','1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('imbalance','none','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('decision','sign','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('calibration','none','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('duplicates','together','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('scale','auto','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('cv','5','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('seed','0','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "params" VALUES('dataset','wine','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('dataset.positive','class_2','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('method','sigmoid','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('learner','svm','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('kernel','rbf','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('gamma','1x','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('C','1','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('solver.selection','second_order','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('solver.tol','0.001','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('npRatio','1','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('imbalance','none','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('decision','sign','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('calibration','sigmoid','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('duplicates','together','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('scale','auto','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('cv','5','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('rows','all','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "params" VALUES('seed','0','7198229ff16d4ab8ab74919a1d98e180');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('254da860ad554ed884283d680b94ff4b','wine rbf gamma=8x C=1 npRatio=balanced sigmoid','UNKNOWN','','','user','FINISHED',1798286846657,1798286846657,'','active','file:///store/mlruns/smolab/254da860ad554ed884283d680b94ff4b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d14d6b1af4f447f79d98c0a240d93662','wine rbf gamma=8x C=1 sigmoid','UNKNOWN','','','user','FINISHED',1798286847005,1798286847005,'','active','file:///store/mlruns/smolab/d14d6b1af4f447f79d98c0a240d93662/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c789493630254891ab895bb13c30a57c','table rbf gamma=1x C=1 isotonic','UNKNOWN','','','user','FINISHED',1798286888595,1798286888595,'','active','file:///store/mlruns/smolab/c789493630254891ab895bb13c30a57c/artifacts',2,NULL);
INSERT INTO "runs" VALUES('70a1c1cd239f410890b1eb5eb4eb33c6','table rbf gamma=1x C=1 solver.multiclass=ovo sigmoid','UNKNOWN','','','user','FINISHED',1798286933075,1798286933075,'','active','file:///store/mlruns/smolab/70a1c1cd239f410890b1eb5eb4eb33c6/artifacts',2,NULL);
INSERT INTO "runs" VALUES('512a0e3750e3484aa57894e50569db33','table rbf gamma=1x C=1 top_share budget=0.3','UNKNOWN','','','user','FINISHED',1798286955750,1798286955750,'','active','file:///store/mlruns/smolab/512a0e3750e3484aa57894e50569db33/artifacts',2,NULL);
INSERT INTO "runs" VALUES('bb3ba62f4f494994a0efae3838db523f','notes logistic C=1 max_iter=1000 isotonic','UNKNOWN','','','user','FINISHED',1798286987182,1798286987182,'','active','file:///store/mlruns/smolab/bb3ba62f4f494994a0efae3838db523f/artifacts',2,NULL);
INSERT INTO "runs" VALUES('ccf29e47cfcf4fa2a8ba5c5a3b37508e','sparse rbf gamma=1x C=1 min_cost cost.fn=9 cost.fp=2 sigmoid','UNKNOWN','','','user','FINISHED',1798287017532,1798287017532,'','active','file:///store/mlruns/smolab/ccf29e47cfcf4fa2a8ba5c5a3b37508e/artifacts',2,NULL);
INSERT INTO "runs" VALUES('05c545ea6d3a463da41bbc731647349e','wine rbf gamma=1x C=1 duplicates=together cv=5','UNKNOWN','','','user','FINISHED',1798287041847,1798287041847,'','active','file:///store/mlruns/smolab/05c545ea6d3a463da41bbc731647349e/artifacts',3,NULL);
INSERT INTO "runs" VALUES('7198229ff16d4ab8ab74919a1d98e180','final: wine sigmoid','UNKNOWN','','','user','FINISHED',1798287042463,1798287042463,'','active','file:///store/mlruns/smolab/7198229ff16d4ab8ab74919a1d98e180/artifacts',3,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('sweep','fddf9162dee34dfc9b3523bbab7dce87','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 calibration=sigmoid cost.fn=9 cost.fp=2 save_model=false','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.python','3.11.7','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('mlflow.user','user','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('risks','','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('warnings','','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('identity','8a4afc036ae4384bb7c9086fd17a273b','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1 npRatio=balanced sigmoid','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('results_version','1','254da860ad554ed884283d680b94ff4b');
INSERT INTO "tags" VALUES('sweep','fddf9162dee34dfc9b3523bbab7dce87','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 calibration=sigmoid cost.fn=9 cost.fp=2 save_model=false','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.python','3.11.7','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.numba','0.68.1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('mlflow.user','user','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('risks','','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('warnings','','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('identity','a301149eaf4452477f54563fd8fcd1a7','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1 sigmoid','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('results_version','1','d14d6b1af4f447f79d98c0a240d93662');
INSERT INTO "tags" VALUES('sweep','a71886db3b5144ad8172e7ae5f6a0cf4','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=table.csv dataset.test=table.csv calibration=isotonic','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.python','3.11.7','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.numba','0.68.1','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('mlflow.user','user','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('classes','{"0": "first", "1": "second", "2": "third"}','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "few_positives", "column": "label", "message": "Class ''third'' has only 20 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one, and dataset.positive sets one class against the rest."}','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('warnings','','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('identity','8a1489665293523a7371e96d16ad1230','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x C=1 isotonic','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('results_version','3','c789493630254891ab895bb13c30a57c');
INSERT INTO "tags" VALUES('sweep','3a018a7c21e84142b5f70840cef5d6c3','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=table.csv dataset.test=table.csv solver.multiclass=ovo calibration=sigmoid','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.python','3.11.7','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.numba','0.68.1','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('mlflow.user','user','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('classes','{"0": "first", "1": "second", "2": "third"}','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "few_positives", "column": "label", "message": "Class ''third'' has only 20 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one, and dataset.positive sets one class against the rest."}','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('warnings','','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('identity','b44a00e67b2d4d3a9d0f543a5790ae62','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x C=1 solver.multiclass=ovo sigmoid','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('results_version','3','70a1c1cd239f410890b1eb5eb4eb33c6');
INSERT INTO "tags" VALUES('sweep','aa1dab11b5554da4a25598ff0356abe6','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=table.csv dataset.test=table.csv dataset.positive=second decision=top_share budget=0.3','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.python','3.11.7','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.numba','0.68.1','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('mlflow.user','user','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('classes','{"0": "not second", "1": "second"}','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "few_positives", "column": "label", "message": "Class ''second'' has only 28 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('warnings','','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('identity','718445fcc20d0ee15026b5c374c2ec8b','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x C=1 top_share budget=0.3','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('results_version','3','512a0e3750e3484aa57894e50569db33');
INSERT INTO "tags" VALUES('sweep','9aadc8f30b8f461bbdd46eed499c870e','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=notes.csv dataset.test=notes.csv learner=logistic dataset.positive=first calibration=isotonic','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.python','3.11.7','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('mlflow.user','user','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('classes','{"0": "not first", "1": "first"}','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('data_digest','ab810006771785f77e124b1f3bbeee4e','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "few_positives", "column": "label", "message": "Class ''first'' has only 24 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('warnings','','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('identity','5ec3504028135de6c3b515b908346511','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('mlflow.runName','notes logistic C=1 max_iter=1000 isotonic','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('results_version','1','bb3ba62f4f494994a0efae3838db523f');
INSERT INTO "tags" VALUES('sweep','6014e6ff3252416181e5868a77d14656','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=sparse.txt dataset.test=sparse.txt calibration=sigmoid decision=min_cost cost.fn=9 cost.fp=2','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.python','3.11.7','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.numba','0.68.1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('mlflow.user','user','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('classes','{"0": "0", "1": "1"}','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('data_digest','f84f30ac293f007b493053a5baf9a4b1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "few_positives", "column": null, "message": "Class ''1'' has only 20 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('warnings','','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('identity','b0a8248b96bfcdf319d79b39c41d6073','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('mlflow.runName','sparse rbf gamma=1x C=1 min_cost cost.fn=9 cost.fp=2 sigmoid','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('results_version','1','ccf29e47cfcf4fa2a8ba5c5a3b37508e');
INSERT INTO "tags" VALUES('sweep','09d5fb62b9b24f04b6c3e8a79ae5cb6e','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.python','3.11.7','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.numba','0.68.1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('mlflow.user','user','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('risks','','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('warnings','','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('identity','0bc28716dff47b9a19cf906c65aa620f','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=1x C=1 duplicates=together cv=5','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('results_version','1','05c545ea6d3a463da41bbc731647349e');
INSERT INTO "tags" VALUES('sweep','9474c3080b5240498ea305e286aed5d3','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.python','3.11.7','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.numba','0.68.1','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('mlflow.user','user','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('final_of','05c545ea6d3a463da41bbc731647349e','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('risks','','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('warnings','','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('identity','4df518abb975122842d6db5ac689f742','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('mlflow.runName','final: wine sigmoid','7198229ff16d4ab8ab74919a1d98e180');
INSERT INTO "tags" VALUES('results_version','1','7198229ff16d4ab8ab74919a1d98e180');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
