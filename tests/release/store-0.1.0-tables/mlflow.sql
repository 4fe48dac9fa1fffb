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
INSERT INTO "datasets" VALUES('9de5e800585140d99e4a8a1b4b1daace',1,'claims','e9642bd13d70a411a78a46393d7ec859','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 60}');
INSERT INTO "datasets" VALUES('522e9267163745d197db63fa5254e1f7',2,'claims','237be9f0b714797074be27c21162a0d9','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('fb1b855304d249ef8a186743ec078ddf',2,'claims','677c8442b4766466cc38850327b92bad','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('1a0d7d00efa44be9adc13a45be82a7b2',2,'orders','676a3104905e2bf0662cde630461c0e5','local','{"uri": "orders.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('1912229ac17246069b6c5431b2897398',2,'visits','578b33f43a6e982e7cfaabf20968d2a5','local','{"uri": "past/visits.csv"}',NULL,'{"num_rows": 60}');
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
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',1);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',2);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',2);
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
INSERT INTO "experiments" VALUES(0,'Default','file:///store/mlruns/0','active',1798272625828,1798272625828,'default');
INSERT INTO "experiments" VALUES(1,'study','file:///store/mlruns/smolab','active',1798272625896,1798272625896,'default');
INSERT INTO "experiments" VALUES(2,'models','file:///store/mlruns/smolab','active',1798272628884,1798272628884,'default');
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
INSERT INTO "input_tags" VALUES('c2b7b58eda6a4e998fbe3ce243933268','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('e9d89820683545e3a4b60eb98058f288','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('f506bb4ee23845dbb45184a5b5dc8e7b','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('1f2f58deb3924c7eb6f59a764527b53a','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('58c7fcc0fbb24fe887ce60eaf895c8f3','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('8a3fdb6710424b868f9dcdce94eaf6be','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('1c8d3a1283ce4e12a906fb9a242df7d1','mlflow.data.context','training');
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('c2b7b58eda6a4e998fbe3ce243933268','DATASET','9de5e800585140d99e4a8a1b4b1daace','RUN','8c564fd50e824de2abafb8f624caa06f',0);
INSERT INTO "inputs" VALUES('e9d89820683545e3a4b60eb98058f288','DATASET','9de5e800585140d99e4a8a1b4b1daace','RUN','5bf6ca40feec4e828322d597d769886d',0);
INSERT INTO "inputs" VALUES('f506bb4ee23845dbb45184a5b5dc8e7b','DATASET','522e9267163745d197db63fa5254e1f7','RUN','274b109b8515400d83752518612622b8',0);
INSERT INTO "inputs" VALUES('1f2f58deb3924c7eb6f59a764527b53a','DATASET','fb1b855304d249ef8a186743ec078ddf','RUN','3bdae80d5b00470783349a445f0ac45f',0);
INSERT INTO "inputs" VALUES('58c7fcc0fbb24fe887ce60eaf895c8f3','DATASET','1a0d7d00efa44be9adc13a45be82a7b2','RUN','5afbe8864e1f478c94ddda410e5a157d',0);
INSERT INTO "inputs" VALUES('8a3fdb6710424b868f9dcdce94eaf6be','DATASET','1a0d7d00efa44be9adc13a45be82a7b2','RUN','20f73d137e9b450d9cc59214172eb982',0);
INSERT INTO "inputs" VALUES('1c8d3a1283ce4e12a906fb9a242df7d1','DATASET','1912229ac17246069b6c5431b2897398','RUN','948d77eee92845a0b4d3dfeb1efc39fe',0);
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
INSERT INTO "latest_metrics" VALUES('test/tp',4.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/fp',1.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/fn',1.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/tn',14.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.9,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.1,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/precision',0.8,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/recall',0.8,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.33333333333333348136e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/fpr',6.66666666666666657414e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/f1',0.8,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/f2',0.8,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.66666666666666696272e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.64098759787714665314e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/mcc',7.33333333333333281522e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.33333333333333348136e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/average_precision',7.8619047619047610631e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/mse',3.88883641507620891886e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.23605357183227626549e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/tp',2.5,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/fp',1.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/fn',2.5,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/tn',14.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',0.825,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',0.175,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.8,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/recall',0.5,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/specificity',9.33333333333333348136e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/fpr',6.66666666666666657414e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/f1',5.85714285714285631812e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/f2',5.27272727272727226299e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/aucb',7.16666666666666674068e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/gmean',0.676782893563237,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/mcc',5.22008467928146258074e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',8.06666666666666642981e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',6.95158730158730087111e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/mse',6.16111514075732724649e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.81319450557760197817e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',7.07106781186547572737e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',1.41421356237309514547e+00,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',7.07106781186547572737e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',1.41421356237309514547e+00,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',3.5355339059327327289e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',3.53553390593273828002e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',2.82842712474619062401e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',1.41421356237309475689e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',9.42809041582063217523e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',9.42809041582063356301e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.02030508910442212211e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',0.102851895445316,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',2.35702260395516567659e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',6.26883558593205741926e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',0.0782651259101408,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',4.71404520791031608761e-02,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.15269629250568966805e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.66131817246183727254e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',1.06314911991239463562e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.11307956320537133616e+01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',3.39082628967313226553e-05,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('solver/n_support',36.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('param/npRatio',3.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('param/gamma',2.33572505701597238347e-01,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',39.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',2.46739999965939205139e-04,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272625939,0,0,'8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "latest_metrics" VALUES('test/tp',2.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/fn',3.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/tn',15.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.85,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.15,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/recall',0.4,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/f1',5.7142857142857139685e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/f2',4.54545454545454530315e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.7,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/gmean',6.32455532033675882352e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/mcc',5.77350269189625731058e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.46666666666666656304e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/average_precision',8.52857142857142869196e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/mse',4.54998203178968219084e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.74535546267925223418e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/tp',1.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.5,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/fn',4.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/tn',14.5,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',0.775,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',0.225,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.75,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/recall',0.2,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/specificity',9.66666666666666674068e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/fpr',3.33333333333333328707e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/f1',3.09523809523809534383e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/f2',2.32683982683982659711e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/aucb',5.83333333333333259318e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/gmean',4.3963148769690763018e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/mcc',2.94904898424694250635e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',8.46666666666666678509e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',7.48095238095238146414e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/mse',5.82056413769213687459e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.62888015738018676614e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',7.07106781186547572737e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',7.07106781186547572737e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',3.53553390593274105557e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',3.53553390593273689224e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',3.53553390593273786368e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',4.71404520791031608761e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',4.7140452079103167815e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',3.36717514850736893139e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',7.65267079206219912046e-03,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',2.3570226039551580438e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',1.07227196864486031685e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',1.44892979986553871452e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',9.42809041582069393139e-03,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',4.71404520791031608761e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.6474031047643288711e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',1.07971489312926015313e-02,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.24619804242920881873e+01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.27926519906940239224e-04,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('solver/n_support',32.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('param/gamma',2.33572505701597238347e-01,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',60.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',2.31988999985333066433e-04,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272625948,0,0,'5bf6ca40feec4e828322d597d769886d');
INSERT INTO "latest_metrics" VALUES('test/tp',15.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/fp',3.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/tn',42.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.95,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.05,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/precision',8.3333333333333337034e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.33333333333333348136e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/fpr',6.66666666666666657414e-02,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/f1',9.0909090909090906063e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/f2',9.61538461538461564082e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.66666666666666674068e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.66091783079295884917e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/mcc',0.881917103688197,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.9407407407407410993e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.83823529411764763352e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/mse',1.90351957562189144645e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/rmse',4.36293430574182683479e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.53267451960134355455e+01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.46895755328317700882e-04,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('solver/n_support',54.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('param/npRatio',3.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('param/gamma',1.93776128689954890704e-01,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',59.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.68471630004205508157e-02,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272630485,0,0,'274b109b8515400d83752518612622b8');
INSERT INTO "latest_metrics" VALUES('test/tp',12.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/fn',3.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/tn',45.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.95,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.05,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/recall',0.8,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/f1',8.88888888888888839545e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/f2',8.3333333333333337034e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.9,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.94427190999915855407e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.66025403784438596588e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',0.997037037037037,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.91388888888888875072e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/mse',3.60561048424777075283e+00,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/rmse',1.89884451292036304792e+00,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.36920484000256692524e-01,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272640772,0,0,'3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "latest_metrics" VALUES('test/tp',9.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/fp',1.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/fn',6.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/accuracy',8.83333333333333303727e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/error_rate',1.16666666666666668517e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/precision',0.9,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/recall',0.6,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.77777777777777745704e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/fpr',2.22222222222222230703e-02,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/f1',0.72,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/f2',6.42857142857142904723e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/aucb',7.8888888888888886175e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/gmean',7.65941686205070526582e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.71317113342618898563e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',0.902962962962963,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/average_precision',7.97768440709617276951e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/mse',3.72946689352936844308e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.10693613322537465215e-01,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',0.018430444999467,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272650423,0,0,'5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "latest_metrics" VALUES('test/tp',13.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/fp',8.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/tn',37.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/accuracy',8.3333333333333337034e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/error_rate',1.66666666666666657414e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/precision',6.19047619047619068766e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/recall',8.66666666666666696272e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/specificity',8.22222222222222187681e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/fpr',1.77777777777777784562e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/f1',7.22222222222222209886e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/f2',8.02469135802469146767e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.44444444444444441977e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.44151996143225669122e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.25401783757762452786e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',8.93333333333333312609e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/average_precision',7.83422001279144075702e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/mse',5.15153978752927454998e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/rmse',7.17742278783218612403e-01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.45507267399807318497e+01,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.82204775801449170291e-04,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('solver/n_support',18.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('param/gamma',1.00000000000000022204e+00,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',33.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',4.36615440003151888959e-02,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272658598,0,0,'20f73d137e9b450d9cc59214172eb982');
INSERT INTO "latest_metrics" VALUES('test/tp',4.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/fp',3.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/tn',11.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/accuracy',8.3333333333333337034e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/error_rate',1.66666666666666657414e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/precision',5.7142857142857139685e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/specificity',7.85714285714285698425e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/fpr',2.14285714285714273819e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/f1',7.27272727272727292913e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/f2',8.6956521739130432369e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.92857142857142793701e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.86405260427918340049e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.70059394260489882277e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.64285714285714301574e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.16666666666666629659e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/mse',5.04253716283064368219e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('test/rmse',7.10108242652529919602e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/tp',1.5,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/fp',1.5,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/fn',4.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/tn',14.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.38095238095238137532e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.61904761904761862467e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798272670853,0,1,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/recall',0.3,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/specificity',0.90625,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.09375,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/f1',2.72727272727272707086e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/f2',2.88461538461538435917e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.603125,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/gmean',3.49106001094223517e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/mcc',1.94454364826300574176e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',8.29166666666666607454e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',7.58648989898989878355e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/mse',7.84240560479658732617e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv/rmse',8.84617108150706377145e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',2.12132034355964238514e+00,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',2.12132034355964238514e+00,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',2.82842712474619029094e+00,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',1.41421356237309514547e+00,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',3.36717514850736476805e-02,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',3.36717514850736893139e-02,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798272670853,0,1,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',4.24264068711928510335e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',1.32582521472477649071e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',1.32582521472477649071e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',0.385694607919935,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',4.07946219915315821946e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',1.45840773619725444509e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',4.93710441453287462998e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',0.275,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.89255650988795409012e-03,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',9.57986838652986338882e-02,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.02954609086354939573e-01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',5.81916221932344129852e-02,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.5482691767771244784e+01,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',8.57927275853820336948e-05,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('solver/n_support',18.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('param/gamma',1.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',19.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',2.65019999460491817444e-04,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798272670853,0,0,'948d77eee92845a0b4d3dfeb1efc39fe');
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
INSERT INTO "metrics" VALUES('test/tp',4.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/fp',1.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/fn',1.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/tn',14.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.9,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.1,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/precision',0.8,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.8,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.33333333333333348136e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/fpr',6.66666666666666657414e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/f1',0.8,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/f2',0.8,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.66666666666666696272e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.64098759787714665314e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/mcc',7.33333333333333281522e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.33333333333333348136e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',7.8619047619047610631e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.88883641507620891886e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.23605357183227626549e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/tp',2.5,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/fp',1.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/fn',2.5,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/tn',14.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',0.825,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',0.175,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.8,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/recall',0.5,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',9.33333333333333348136e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',6.66666666666666657414e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/f1',5.85714285714285631812e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/f2',5.27272727272727226299e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',7.16666666666666674068e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',0.676782893563237,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',5.22008467928146258074e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',8.06666666666666642981e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',6.95158730158730087111e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/mse',6.16111514075732724649e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.81319450557760197817e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',7.07106781186547572737e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',1.41421356237309514547e+00,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',7.07106781186547572737e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',1.41421356237309514547e+00,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',3.5355339059327327289e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',3.53553390593273828002e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',2.82842712474619062401e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',1.41421356237309475689e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',9.42809041582063217523e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',9.42809041582063356301e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.02030508910442212211e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',0.102851895445316,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',2.35702260395516567659e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',6.26883558593205741926e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',0.0782651259101408,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',4.71404520791031608761e-02,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.15269629250568966805e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.66131817246183727254e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',1.06314911991239463562e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.11307956320537133616e+01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',3.39082628967313226553e-05,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',36.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',3.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('param/gamma',2.33572505701597238347e-01,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',39.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',2.46739999965939205139e-04,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272625939,'8c564fd50e824de2abafb8f624caa06f',0,0);
INSERT INTO "metrics" VALUES('test/tp',2.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/fn',3.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/tn',15.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.85,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.15,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.4,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/f1',5.7142857142857139685e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/f2',4.54545454545454530315e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.7,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/gmean',6.32455532033675882352e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/mcc',5.77350269189625731058e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.46666666666666656304e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',8.52857142857142869196e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.54998203178968219084e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.74535546267925223418e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/tp',1.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.5,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/fn',4.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/tn',14.5,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',0.775,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',0.225,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.75,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/recall',0.2,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',9.66666666666666674068e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',3.33333333333333328707e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/f1',3.09523809523809534383e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/f2',2.32683982683982659711e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',5.83333333333333259318e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',4.3963148769690763018e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',2.94904898424694250635e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',8.46666666666666678509e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',7.48095238095238146414e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/mse',5.82056413769213687459e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.62888015738018676614e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',7.07106781186547572737e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',7.07106781186547572737e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',3.53553390593274105557e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',3.53553390593273689224e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',3.53553390593273786368e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',4.71404520791031608761e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',4.7140452079103167815e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',3.36717514850736893139e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',7.65267079206219912046e-03,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',2.3570226039551580438e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',1.07227196864486031685e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',1.44892979986553871452e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',9.42809041582069393139e-03,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',4.71404520791031608761e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.6474031047643288711e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',1.07971489312926015313e-02,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.24619804242920881873e+01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.27926519906940239224e-04,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',32.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('param/gamma',2.33572505701597238347e-01,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',60.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',2.31988999985333066433e-04,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272625948,'5bf6ca40feec4e828322d597d769886d',0,0);
INSERT INTO "metrics" VALUES('test/tp',15.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/fp',3.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/tn',42.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.95,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.05,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/precision',8.3333333333333337034e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.33333333333333348136e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/fpr',6.66666666666666657414e-02,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.0909090909090906063e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.61538461538461564082e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.66666666666666674068e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.66091783079295884917e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/mcc',0.881917103688197,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.9407407407407410993e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.83823529411764763352e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.90351957562189144645e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/rmse',4.36293430574182683479e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.53267451960134355455e+01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.46895755328317700882e-04,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',54.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',3.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('param/gamma',1.93776128689954890704e-01,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',59.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.68471630004205508157e-02,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272630485,'274b109b8515400d83752518612622b8',0,0);
INSERT INTO "metrics" VALUES('test/tp',12.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/fn',3.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/tn',45.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.95,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.05,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.8,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.88888888888888839545e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.3333333333333337034e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.9,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.94427190999915855407e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.66025403784438596588e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',0.997037037037037,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.91388888888888875072e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.60561048424777075283e+00,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/rmse',1.89884451292036304792e+00,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.36920484000256692524e-01,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272640772,'3bdae80d5b00470783349a445f0ac45f',0,0);
INSERT INTO "metrics" VALUES('test/tp',9.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/fp',1.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/fn',6.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',8.83333333333333303727e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',1.16666666666666668517e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/precision',0.9,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.6,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.77777777777777745704e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/fpr',2.22222222222222230703e-02,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/f1',0.72,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/f2',6.42857142857142904723e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/aucb',7.8888888888888886175e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/gmean',7.65941686205070526582e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.71317113342618898563e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',0.902962962962963,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',7.97768440709617276951e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.72946689352936844308e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.10693613322537465215e-01,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',0.018430444999467,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272650423,'5afbe8864e1f478c94ddda410e5a157d',0,0);
INSERT INTO "metrics" VALUES('test/tp',13.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/fp',8.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/tn',37.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',8.3333333333333337034e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',1.66666666666666657414e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/precision',6.19047619047619068766e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.66666666666666696272e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/specificity',8.22222222222222187681e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/fpr',1.77777777777777784562e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/f1',7.22222222222222209886e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.02469135802469146767e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.44444444444444441977e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.44151996143225669122e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.25401783757762452786e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',8.93333333333333312609e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',7.83422001279144075702e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/mse',5.15153978752927454998e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/rmse',7.17742278783218612403e-01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.45507267399807318497e+01,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.82204775801449170291e-04,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',18.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('param/gamma',1.00000000000000022204e+00,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',33.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',4.36615440003151888959e-02,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272658598,'20f73d137e9b450d9cc59214172eb982',0,0);
INSERT INTO "metrics" VALUES('test/tp',4.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/fp',3.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/tn',11.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',8.3333333333333337034e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',1.66666666666666657414e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/precision',5.7142857142857139685e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/specificity',7.85714285714285698425e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/fpr',2.14285714285714273819e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/f1',7.27272727272727292913e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.6956521739130432369e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.92857142857142793701e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.86405260427918340049e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.70059394260489882277e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.64285714285714301574e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.16666666666666629659e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/mse',5.04253716283064368219e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('test/rmse',7.10108242652529919602e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/tp',1.5,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/fp',1.5,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/fn',4.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/tn',14.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.38095238095238137532e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.61904761904761862467e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,1);
INSERT INTO "metrics" VALUES('cv/recall',0.3,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',0.90625,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.09375,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/f1',2.72727272727272707086e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/f2',2.88461538461538435917e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.603125,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',3.49106001094223517e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',1.94454364826300574176e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',8.29166666666666607454e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',7.58648989898989878355e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/mse',7.84240560479658732617e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',8.84617108150706377145e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',2.12132034355964238514e+00,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',2.12132034355964238514e+00,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',2.82842712474619029094e+00,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',1.41421356237309514547e+00,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',3.36717514850736476805e-02,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',3.36717514850736893139e-02,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',4.24264068711928510335e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',1.32582521472477649071e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',1.32582521472477649071e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',0.385694607919935,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',4.07946219915315821946e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',1.45840773619725444509e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',4.93710441453287462998e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',0.275,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.89255650988795409012e-03,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',9.57986838652986338882e-02,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.02954609086354939573e-01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',5.81916221932344129852e-02,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.5482691767771244784e+01,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',8.57927275853820336948e-05,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',18.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('param/gamma',1.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',19.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',2.65019999460491817444e-04,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798272670853,'948d77eee92845a0b4d3dfeb1efc39fe',0,0);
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
INSERT INTO "params" VALUES('dataset','claims','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('dataset.positive','yes','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('dataset.label','label','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('dataset.group','town','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('method','cost','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('learner','svm','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('kernel','rbf','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('gamma','1x','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('C','1','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('solver.selection','second_order','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('solver.tol','0.001','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('npRatio','balanced','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('imbalance','none','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('decision','sign','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('scale','auto','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('cv','2','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('seed','0','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "params" VALUES('dataset','claims','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('dataset.positive','yes','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('dataset.label','label','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('dataset.group','town','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('method','plain','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('learner','svm','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('kernel','rbf','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('gamma','1x','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('C','1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('solver.selection','second_order','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('solver.tol','0.001','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('npRatio','1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('imbalance','none','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('decision','sign','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('scale','auto','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('cv','2','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('seed','0','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "params" VALUES('dataset','claims','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('dataset.positive','yes','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('dataset.label','label','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('method','cost','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('learner','svm','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('kernel','rbf','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('gamma','1x','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('C','1','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('solver.selection','second_order','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('solver.tol','0.001','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('npRatio','balanced','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('imbalance','none','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('decision','sign','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('scale','auto','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('cv','0','274b109b8515400d83752518612622b8');
INSERT INTO "params" VALUES('dataset','claims','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('dataset.positive','yes','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('dataset.label','label','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('dataset.types.branch','category','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('method','logistic','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('learner','logistic','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('C','1','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('learner_args.max_iter','1000','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('npRatio','1','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('imbalance','none','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('decision','sign','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('scale','auto','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('cv','0','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('seed','0','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "params" VALUES('dataset','orders','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('dataset.positive','yes','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('dataset.label','label','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('method','forest','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('learner','forest','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('learner_args.n_estimators','3','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('learner_args.max_depth','2','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('npRatio','1','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('imbalance','none','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('decision','sign','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('scale','auto','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('cv','0','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('seed','0','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "params" VALUES('dataset','orders','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('dataset.positive','yes','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('dataset.label','label','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('method','RandomUnderSampler','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('learner','svm','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('kernel','rbf','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('gamma','1x','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('C','1','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('solver.selection','second_order','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('solver.tol','0.001','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('npRatio','1','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('imbalance','imblearn.under_sampling.RandomUnderSampler','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('decision','sign','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('scale','auto','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('cv','0','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('seed','0','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "params" VALUES('dataset','visits','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('dataset.positive','yes','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('dataset.label','label','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('dataset.group','patient','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('method','plain','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('learner','svm','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('kernel','rbf','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('gamma','1x','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('C','1','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('solver.selection','second_order','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('solver.tol','0.001','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('npRatio','1','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('imbalance','none','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('decision','sign','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('scale','auto','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('cv','2','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "params" VALUES('seed','0','948d77eee92845a0b4d3dfeb1efc39fe');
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
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('8c564fd50e824de2abafb8f624caa06f','claims rbf gamma=1x C=1 npRatio=balanced','UNKNOWN','','','user','FINISHED',1798272625939,1798272625939,'','active','file:///store/mlruns/smolab/8c564fd50e824de2abafb8f624caa06f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5bf6ca40feec4e828322d597d769886d','claims rbf gamma=1x C=1','UNKNOWN','','','user','FINISHED',1798272625948,1798272625948,'','active','file:///store/mlruns/smolab/5bf6ca40feec4e828322d597d769886d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('274b109b8515400d83752518612622b8','claims rbf gamma=1x C=1 npRatio=balanced','UNKNOWN','','','user','FINISHED',1798272630485,1798272630485,'','active','file:///store/mlruns/smolab/274b109b8515400d83752518612622b8/artifacts',2,NULL);
INSERT INTO "runs" VALUES('3bdae80d5b00470783349a445f0ac45f','claims logistic C=1 max_iter=1000','UNKNOWN','','','user','FINISHED',1798272640772,1798272640772,'','active','file:///store/mlruns/smolab/3bdae80d5b00470783349a445f0ac45f/artifacts',2,NULL);
INSERT INTO "runs" VALUES('5afbe8864e1f478c94ddda410e5a157d','orders forest n_estimators=3 max_depth=2','UNKNOWN','','','user','FINISHED',1798272650423,1798272650423,'','active','file:///store/mlruns/smolab/5afbe8864e1f478c94ddda410e5a157d/artifacts',2,NULL);
INSERT INTO "runs" VALUES('20f73d137e9b450d9cc59214172eb982','orders rbf gamma=1x C=1 RandomUnderSampler','UNKNOWN','','','user','FINISHED',1798272658598,1798272658598,'','active','file:///store/mlruns/smolab/20f73d137e9b450d9cc59214172eb982/artifacts',2,NULL);
INSERT INTO "runs" VALUES('948d77eee92845a0b4d3dfeb1efc39fe','visits rbf gamma=1x C=1 cv=2','UNKNOWN','','','user','FINISHED',1798272670853,1798272670853,'','active','file:///store/mlruns/smolab/948d77eee92845a0b4d3dfeb1efc39fe/artifacts',2,NULL);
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
INSERT INTO "tags" VALUES('sweep','17817a49960a4b1aba02d7300ef2702f','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset.train=claims.csv dataset.group=town npRatio=1,balanced cv=2 save_model=false','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.python','3.11.7','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('mlflow.user','user','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('data_digest','e9642bd13d70a411a78a46393d7ec859','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('risks','{"code": "few_positives", "column": "label", "message": "Class ''yes'' has only 15 rows, so every result is rough. Only more data mends that; seed=0,1,2 tests on every one."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('warnings','','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('identity','92b8225a843fa4cff91b464ea29fee34','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('mlflow.runName','claims rbf gamma=1x C=1 npRatio=balanced','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('results_version','3','8c564fd50e824de2abafb8f624caa06f');
INSERT INTO "tags" VALUES('sweep','17817a49960a4b1aba02d7300ef2702f','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset.train=claims.csv dataset.group=town npRatio=1,balanced cv=2 save_model=false','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.python','3.11.7','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('mlflow.user','user','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('data_digest','e9642bd13d70a411a78a46393d7ec859','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('risks','{"code": "few_positives", "column": "label", "message": "Class ''yes'' has only 15 rows, so every result is rough. Only more data mends that; seed=0,1,2 tests on every one."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('warnings','','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('identity','520ecf8191333ca0d0ca1a8c1763dcf6','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('mlflow.runName','claims rbf gamma=1x C=1','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('results_version','3','5bf6ca40feec4e828322d597d769886d');
INSERT INTO "tags" VALUES('sweep','ecf8b732f452479185c835d99be8ce6d','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=claims.csv dataset.test=claims.csv npRatio=balanced','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.python','3.11.7','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.numba','0.68.1','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('mlflow.user','user','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('data_digest','237be9f0b714797074be27c21162a0d9','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('warnings','','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('identity','06616ad4e6f8dffcb2798d28d3dfb7b2','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('mlflow.runName','claims rbf gamma=1x C=1 npRatio=balanced','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('results_version','3','274b109b8515400d83752518612622b8');
INSERT INTO "tags" VALUES('sweep','e462a9eac24843b18f40f69992ec152c','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=claims.csv dataset.test=claims.csv learner=logistic dataset.types.branch=category','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.python','3.11.7','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('mlflow.user','user','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('data_digest','677c8442b4766466cc38850327b92bad','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('warnings','','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('identity','e9d49ffe4fb5b65a5962fdc8b3f9c84f','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('mlflow.runName','claims logistic C=1 max_iter=1000','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('results_version','3','3bdae80d5b00470783349a445f0ac45f');
INSERT INTO "tags" VALUES('sweep','93fcd9410f2745d48456f808b575bb93','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=orders.csv dataset.test=orders.csv learner=forest learner_args.n_estimators=3 learner_args.max_depth=2','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.python','3.11.7','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('mlflow.user','user','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('data_digest','676a3104905e2bf0662cde630461c0e5','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('warnings','','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('identity','976b40abeb15b2533d1586dffa498631','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('mlflow.runName','orders forest n_estimators=3 max_depth=2','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('results_version','3','5afbe8864e1f478c94ddda410e5a157d');
INSERT INTO "tags" VALUES('sweep','cb7009803c254f3090ac3e89c7226894','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=orders.csv dataset.test=orders.csv imbalance=imblearn.under_sampling.RandomUnderSampler','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.python','3.11.7','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.numba','0.68.1','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('mlflow.user','user','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('data_digest','676a3104905e2bf0662cde630461c0e5','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results show only what a model remembers. Set dataset.test=null to hold out a third, or give another file."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, and is left out. dataset.types keeps it as a feature; to confirm that it is none, set dataset.drop=order."}','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('warnings','','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('identity','0c7b2db17952fa989ec735c760c827b8','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('mlflow.runName','orders rbf gamma=1x C=1 RandomUnderSampler','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('results_version','3','20f73d137e9b450d9cc59214172eb982');
INSERT INTO "tags" VALUES('sweep','f1cf62c323af4ed59b7ef644139d48e9','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.test=visits.csv dataset.train=past/visits.csv dataset.group=patient cv=2','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.python','3.11.7','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.numba','0.68.1','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('mlflow.user','user','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('data_digest','578b33f43a6e982e7cfaabf20968d2a5','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('risks','{"code": "few_positives", "column": "label", "message": "Class ''yes'' has only 4 test rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('warnings','','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('identity','c6d696ae9ad41aedc2df2ce3162c5219','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('mlflow.runName','visits rbf gamma=1x C=1 cv=2','948d77eee92845a0b4d3dfeb1efc39fe');
INSERT INTO "tags" VALUES('results_version','1','948d77eee92845a0b4d3dfeb1efc39fe');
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
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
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
