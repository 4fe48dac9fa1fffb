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
INSERT INTO "datasets" VALUES('f758d0b9e4de48669685eee3005c9612',1,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('0e089015ea534e6ebe2bb2c68011b7b0',2,'table','e9723f7b02cd8714bd7a364af3c05be5','local','{"uri": "table.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('779c9e9c213f458595e33b937e1babc0',2,'notes','ab810006771785f77e124b1f3bbeee4e','local','{"uri": "notes.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('8c8976366fc34f97900d1db4cabbbd12',2,'sparse','f84f30ac293f007b493053a5baf9a4b1','local','{"uri": "sparse.txt"}',NULL,'{"num_rows": 72}');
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
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\": [\"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\", \"tags.`warnings`\"], \"columnOrder\": [\"attributes.`Run Name`\", \"params.`dataset`\", \"params.`method`\", \"metrics.`test/f1`\", \"metrics.`test/aucb`\", \"metrics.`test/recall`\", \"metrics.`test/precision`\", \"metrics.`test/roc_auc`\"], \"columnWidths\": {\"attributes.`Run Name`\": 360, \"params.`dataset`\": 105, \"params.`method`\": 105, \"metrics.`test/f1`\": 105, \"metrics.`test/aucb`\": 105, \"metrics.`test/recall`\": 105, \"metrics.`test/precision`\": 105, \"metrics.`test/roc_auc`\": 105}, \"runsHiddenMode\": \"SHOW_ALL\", \"isAccordionReordered\": true, \"compareRunSections\": [{\"uuid\": \"grid\", \"name\": \"Settings and results\", \"display\": true, \"columns\": 2}, {\"uuid\": \"curves\", \"name\": \"Curves\", \"display\": true, \"columns\": 1, \"cardHeight\": 480}], \"compareRunCharts\": [{\"uuid\": \"PARALLEL\", \"type\": \"PARALLEL\", \"metricSectionId\": \"grid\", \"deleted\": false, \"selectedParams\": [], \"selectedMetrics\": [\"param/C\", \"param/gamma\", \"param/npRatio\", \"test/f1\"]}, {\"uuid\": \"SCATTER\", \"type\": \"SCATTER\", \"metricSectionId\": \"grid\", \"deleted\": false, \"xaxis\": {\"type\": \"METRIC\", \"key\": \"param/npRatio\"}, \"yaxis\": {\"type\": \"METRIC\", \"key\": \"test/recall\"}, \"runsCountToCompare\": 100}, {\"uuid\": \"IMAGE\", \"type\": \"IMAGE\", \"metricSectionId\": \"curves\", \"deleted\": false, \"imageKeys\": [\"roc\", \"pr\"], \"step\": 0, \"showRunParams\": false}]}"}',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep. The saved view `smolab` has the main columns and charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first ten visible runs.',2);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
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
INSERT INTO "experiments" VALUES(0,'Default','file:///store/mlruns/0','active',1798208769459,1798208769459,'default');
INSERT INTO "experiments" VALUES(1,'study','file:///store/mlruns/smolab','active',1798211496888,1798211496888,'default');
INSERT INTO "experiments" VALUES(2,'models','file:///store/mlruns/smolab','active',1798211505192,1798211505192,'default');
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
INSERT INTO "input_tags" VALUES('bf11287ffbbd49f48a6027a862d79aaf','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('bbc20bd56f7442a298d7f75bf92a47e8','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('0f3f3cacaa1f414380640363d16af603','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('2d43c5cb8fde4210b8b35fe97104c646','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('103fa112c85e495dae072386650e37a8','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('5dfbd8e3e0a34ca0baba5c2c4fe5f388','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('a7de5b7043824b209f7b55dc98e7dd7e','mlflow.data.context','training');
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('bf11287ffbbd49f48a6027a862d79aaf','DATASET','f758d0b9e4de48669685eee3005c9612','RUN','602b065b292741e1a9b07938b1977472',0);
INSERT INTO "inputs" VALUES('bbc20bd56f7442a298d7f75bf92a47e8','DATASET','f758d0b9e4de48669685eee3005c9612','RUN','3b9ee45b7ead49ab9ddbfcbd490e251d',0);
INSERT INTO "inputs" VALUES('0f3f3cacaa1f414380640363d16af603','DATASET','0e089015ea534e6ebe2bb2c68011b7b0','RUN','b9177fab1b784dde8ae0f5e34159ae13',0);
INSERT INTO "inputs" VALUES('2d43c5cb8fde4210b8b35fe97104c646','DATASET','0e089015ea534e6ebe2bb2c68011b7b0','RUN','453eef80273847cb92c0c6ddfaf8dcb2',0);
INSERT INTO "inputs" VALUES('103fa112c85e495dae072386650e37a8','DATASET','779c9e9c213f458595e33b937e1babc0','RUN','817c981e7c4a4c2687888bf15ccb0053',0);
INSERT INTO "inputs" VALUES('5dfbd8e3e0a34ca0baba5c2c4fe5f388','DATASET','779c9e9c213f458595e33b937e1babc0','RUN','687aa41653e64511870a22e9d5ed987e',0);
INSERT INTO "inputs" VALUES('a7de5b7043824b209f7b55dc98e7dd7e','DATASET','8c8976366fc34f97900d1db4cabbbd12','RUN','90cd509abcbf47cc8a5be65c7e1d906e',0);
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
INSERT INTO "latest_metrics" VALUES('test/tp',11.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/fn',5.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/recall',0.6875,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/f1',8.14814814814814769583e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/f2',7.33333333333333281522e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.84375,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/gmean',0.82915619758885,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/mse',4.01279717181432238337e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.33466429403667929953e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/tp',2.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798211499566,0,1,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.596969696969697,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/mse',5.64096625579142529893e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.51008795125056138886e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',2.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798211499566,0,1,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.67705721451402514632e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',1.11185806617091278991e-02,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.42801573747669436893e+01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.98632282727706499514e-04,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',145.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.09295000038400758057e-03,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('param/npRatio',2.6875,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798211499566,0,0,'602b065b292741e1a9b07938b1977472');
INSERT INTO "latest_metrics" VALUES('test/tp',7.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/fn',9.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.85,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.15,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/recall',0.4375,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/f1',6.08695652173913082094e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/f2',4.92957746478873248818e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.71875,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/mse',3.91207816626000959292e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.25466079516708073349e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/tp',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798211499591,0,1,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.546969696969697,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/mse',5.7063759425032090089e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.55202941547345574235e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798211499591,0,1,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',3.22402584681321172088e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',2.14281822102658607576e-02,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.47605598051908728498e+01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',0.000244168472994577,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',137.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',6.61299999592301901429e-04,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798211499591,0,0,'3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "latest_metrics" VALUES('test/tp',32.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/fp',4.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/fn',4.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/tn',68.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/accuracy',8.88888888888888839545e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/error_rate',1.11111111111111104943e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/precision',8.97435897435897467211e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/recall',8.96825396825396858879e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.46386946386946426024e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/fpr',5.36130536130536086703e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/f1',8.89181671790367444963e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/f2',8.91676803107880111554e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.21606171606171642451e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/gmean',0.919314968678176,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.41926635560114156042e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.94189144189144169416e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.8976757369614520865e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/mse',1.90854614723741072834e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/rmse',4.35783695211206245634e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/tp',10.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/fp',0.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/fn',2.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/tn',24.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/accuracy',9.44444444444444419772e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/error_rate',5.55555555555555524716e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/precision',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/recall',8.3333333333333337034e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/specificity',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/fpr',0.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/f1',9.0909090909090906063e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/f2',8.62068965517241325713e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/aucb',9.16666666666666740681e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/gmean',9.12870929175276901723e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/mcc',8.7705801930702909086e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/roc_auc',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/average_precision',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/mse',1.53917560350892712595e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_0/rmse',3.92323285506854302351e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/tp',12.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/fp',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/fn',2.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/tn',21.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/accuracy',9.16666666666666629659e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/error_rate',8.33333333333333287074e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/precision',9.23076923076923128164e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/recall',8.57142857142857095276e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/specificity',9.54545454545454585826e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/fpr',4.5454545454545455807e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/f1',8.88888888888888839545e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/f2',8.6956521739130432369e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/aucb',9.05844155844155896062e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/gmean',9.04534033733290887546e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/mcc',8.2381378777611291575e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/roc_auc',9.90259740259740284251e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/average_precision',0.985969387755102,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/mse',2.11192389170072547521e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_1/rmse',4.59556731176981592135e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/tp',10.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/fp',3.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/fn',0.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/tn',23.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/accuracy',9.16666666666666629659e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/error_rate',8.33333333333333287074e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/precision',7.6923076923076927347e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/recall',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/specificity',8.84615384615384581223e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/fpr',1.1538461538461539102e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/f1',8.6956521739130432369e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/f2',9.43396226415094352191e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/aucb',9.42307692307692290611e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/gmean',9.4053994312596023164e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/mcc',8.24908099597200572539e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/roc_auc',9.9230769230769233502e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/average_precision',9.83333333333333392545e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/mse',2.07453894650257930631e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/class_2/rmse',4.55471068949782953438e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.15201344687912019546e+01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.44368316453164036161e-04,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',115.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('solver/n_support',29.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',6.65083209996737423352e-02,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('param/gamma',2.00000000000000066613e-01,1798211509249,0,0,'b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "latest_metrics" VALUES('test/tp',13.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/fp',1.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/fn',1.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/tn',21.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/precision',9.28571428571428603149e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/recall',9.28571428571428603149e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.54545454545454585826e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/fpr',4.5454545454545455807e-02,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/f1',9.28571428571428603149e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/f2',9.28571428571428603149e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.41558441558441594487e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.41468871691271802504e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.83116883116883077953e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.93506493506493559841e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.91071428571428603149e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/mse',1.48807717729271926643e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/rmse',3.85756033950568177903e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.21134847294438721123e+01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.1358927146830630761e-04,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',146.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('solver/n_support',23.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',8.46347000333480536937e-04,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('param/gamma',2.00000000000000066613e-01,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('param/threshold',-9.32304980007027661592e-02,1798211521122,0,0,'453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "latest_metrics" VALUES('test/tp',12.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/tn',24.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/accuracy',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/f1',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/f2',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/aucb',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/gmean',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/mcc',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/mse',3.59771128447697030594e+00,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/rmse',1.8967633707125859388e+00,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('solver/objective',-2.37027372858144280698e+00,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.10433253090558380904e-04,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',73.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('solver/n_support',9.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',3.1885078999948746059e-02,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798211532149,0,0,'817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "latest_metrics" VALUES('test/tp',10.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/tn',24.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/recall',8.3333333333333337034e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/f1',9.0909090909090906063e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/f2',8.62068965517241325713e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.16666666666666740681e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.12870929175276901723e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.96527777777777790113e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.93589743589743612517e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/mse',1.83820490466028357845e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/rmse',4.28742918852344834235e-01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.31723738047626142137e+01,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.40073033108245681432e-04,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',28.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('solver/n_support',19.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',5.85492169993813149631e-02,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798211542324,0,0,'687aa41653e64511870a22e9d5ed987e');
INSERT INTO "latest_metrics" VALUES('test/tp',8.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/tn',26.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/recall',0.8,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/f1',8.88888888888888839545e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/f2',8.3333333333333337034e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.9,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.94427190999915855407e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.61891607371334633747e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.9230769230769233502e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.8090909090909084167e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/mse',4.97212086859617263812e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('test/rmse',7.05132673232220397174e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.66269720688817130844e+01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.9994964670483339475e-04,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',55.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('solver/n_support',29.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',3.19542979996185749769e-02,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('param/gamma',4.92378985515763756275e-01,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798211551080,0,0,'90cd509abcbf47cc8a5be65c7e1d906e');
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
INSERT INTO "metrics" VALUES('test/tp',11.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/fn',5.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.6875,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.14814814814814769583e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/f2',7.33333333333333281522e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.84375,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/gmean',0.82915619758885,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.01279717181432238337e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.33466429403667929953e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/tp',2.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,1);
INSERT INTO "metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.596969696969697,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/mse',5.64096625579142529893e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.51008795125056138886e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',2.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.67705721451402514632e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',1.11185806617091278991e-02,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.42801573747669436893e+01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.98632282727706499514e-04,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',145.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.09295000038400758057e-03,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',2.6875,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798211499566,'602b065b292741e1a9b07938b1977472',0,0);
INSERT INTO "metrics" VALUES('test/tp',7.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/fn',9.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.85,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.15,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.4375,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/f1',6.08695652173913082094e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/f2',4.92957746478873248818e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.71875,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.91207816626000959292e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.25466079516708073349e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/tp',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,1);
INSERT INTO "metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.546969696969697,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/mse',5.7063759425032090089e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.55202941547345574235e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',3.22402584681321172088e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',2.14281822102658607576e-02,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.47605598051908728498e+01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',0.000244168472994577,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',137.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',6.61299999592301901429e-04,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798211499591,'3b9ee45b7ead49ab9ddbfcbd490e251d',0,0);
INSERT INTO "metrics" VALUES('test/tp',32.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/fp',4.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/fn',4.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/tn',68.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',8.88888888888888839545e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',1.11111111111111104943e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/precision',8.97435897435897467211e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.96825396825396858879e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.46386946386946426024e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/fpr',5.36130536130536086703e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.89181671790367444963e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.91676803107880111554e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.21606171606171642451e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/gmean',0.919314968678176,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.41926635560114156042e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.94189144189144169416e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.8976757369614520865e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.90854614723741072834e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/rmse',4.35783695211206245634e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tp',10.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fp',0.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fn',2.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tn',24.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/accuracy',9.44444444444444419772e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/error_rate',5.55555555555555524716e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/precision',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/recall',8.3333333333333337034e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/specificity',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fpr',0.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f1',9.0909090909090906063e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f2',8.62068965517241325713e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/aucb',9.16666666666666740681e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/gmean',9.12870929175276901723e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mcc',8.7705801930702909086e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/roc_auc',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/average_precision',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mse',1.53917560350892712595e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_0/rmse',3.92323285506854302351e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tp',12.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fp',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fn',2.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tn',21.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/accuracy',9.16666666666666629659e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/error_rate',8.33333333333333287074e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/precision',9.23076923076923128164e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/recall',8.57142857142857095276e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/specificity',9.54545454545454585826e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fpr',4.5454545454545455807e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f1',8.88888888888888839545e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f2',8.6956521739130432369e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/aucb',9.05844155844155896062e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/gmean',9.04534033733290887546e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mcc',8.2381378777611291575e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/roc_auc',9.90259740259740284251e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/average_precision',0.985969387755102,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mse',2.11192389170072547521e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_1/rmse',4.59556731176981592135e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tp',10.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fp',3.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fn',0.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tn',23.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/accuracy',9.16666666666666629659e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/error_rate',8.33333333333333287074e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/precision',7.6923076923076927347e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/recall',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/specificity',8.84615384615384581223e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fpr',1.1538461538461539102e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f1',8.6956521739130432369e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f2',9.43396226415094352191e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/aucb',9.42307692307692290611e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/gmean',9.4053994312596023164e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mcc',8.24908099597200572539e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/roc_auc',9.9230769230769233502e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/average_precision',9.83333333333333392545e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mse',2.07453894650257930631e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/class_2/rmse',4.55471068949782953438e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.15201344687912019546e+01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.44368316453164036161e-04,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',115.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',29.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',6.65083209996737423352e-02,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('param/gamma',2.00000000000000066613e-01,1798211509249,'b9177fab1b784dde8ae0f5e34159ae13',0,0);
INSERT INTO "metrics" VALUES('test/tp',13.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/fp',1.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/fn',1.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/tn',21.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/precision',9.28571428571428603149e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/recall',9.28571428571428603149e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.54545454545454585826e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/fpr',4.5454545454545455807e-02,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.28571428571428603149e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.28571428571428603149e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.41558441558441594487e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.41468871691271802504e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.83116883116883077953e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.93506493506493559841e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.91071428571428603149e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.48807717729271926643e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/rmse',3.85756033950568177903e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.21134847294438721123e+01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.1358927146830630761e-04,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',146.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',23.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',8.46347000333480536937e-04,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('param/gamma',2.00000000000000066613e-01,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('param/threshold',-9.32304980007027661592e-02,1798211521122,'453eef80273847cb92c0c6ddfaf8dcb2',0,0);
INSERT INTO "metrics" VALUES('test/tp',12.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/tn',24.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/f1',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/f2',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/aucb',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/gmean',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/mcc',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.59771128447697030594e+00,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/rmse',1.8967633707125859388e+00,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-2.37027372858144280698e+00,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.10433253090558380904e-04,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',73.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',9.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',3.1885078999948746059e-02,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798211532149,'817c981e7c4a4c2687888bf15ccb0053',0,0);
INSERT INTO "metrics" VALUES('test/tp',10.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/tn',24.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.3333333333333337034e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.0909090909090906063e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.62068965517241325713e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.16666666666666740681e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.12870929175276901723e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.96527777777777790113e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.93589743589743612517e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.83820490466028357845e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/rmse',4.28742918852344834235e-01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.31723738047626142137e+01,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.40073033108245681432e-04,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',28.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',19.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',5.85492169993813149631e-02,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798211542324,'687aa41653e64511870a22e9d5ed987e',0,0);
INSERT INTO "metrics" VALUES('test/tp',8.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/tn',26.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.8,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.88888888888888839545e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.3333333333333337034e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.9,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.94427190999915855407e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.61891607371334633747e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.9230769230769233502e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.8090909090909084167e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.97212086859617263812e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('test/rmse',7.05132673232220397174e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.66269720688817130844e+01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.9994964670483339475e-04,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',55.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',29.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',3.19542979996185749769e-02,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('param/gamma',4.92378985515763756275e-01,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798211551080,'90cd509abcbf47cc8a5be65c7e1d906e',0,0);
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
INSERT INTO "params" VALUES('dataset','wine','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('dataset.positive','class_2','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('method','cost','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('kernel','rbf','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('gamma','8x','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('C','1','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('npRatio','balanced','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('imbalance','none','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('decision','sign','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('scale','auto','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('cv','3','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('seed','0','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('solver.selection','second_order','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('solver.tol','0.001','602b065b292741e1a9b07938b1977472');
INSERT INTO "params" VALUES('dataset','wine','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('dataset.positive','class_2','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('method','plain','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('kernel','rbf','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('gamma','8x','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('C','1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('npRatio','1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('imbalance','none','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('decision','sign','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('scale','auto','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('cv','3','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('seed','0','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('solver.selection','second_order','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('solver.tol','0.001','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "params" VALUES('dataset','table','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('dataset.label','label','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('method','plain','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('kernel','rbf','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('gamma','1x','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('C','1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('npRatio','1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('imbalance','none','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('decision','sign','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('scale','auto','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('cv','0','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('solver.selection','second_order','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('solver.tol','0.001','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "params" VALUES('dataset','table','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('dataset.positive','second','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('dataset.label','label','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('method','conformal+best_f1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('kernel','rbf','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('gamma','1x','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('C','1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('npRatio','1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('imbalance','conformal','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('decision','best_f1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('scale','auto','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('cv','0','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('seed','0','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('solver.selection','second_order','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('solver.tol','0.001','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "params" VALUES('dataset','notes','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('dataset.positive','first','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('dataset.chi2','0.5','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('dataset.label','label','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('method','plain','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('kernel','linear','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('C','1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('npRatio','1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('imbalance','none','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('decision','sign','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('scale','auto','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('cv','0','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('solver.selection','second_order','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('solver.tol','0.001','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "params" VALUES('dataset','notes','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('dataset.positive','first','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('dataset.label','label','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('method','plain','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('kernel','string','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('string.length','3','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('string.decay','0.5','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('C','1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('npRatio','1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('imbalance','none','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('decision','sign','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('cv','0','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('solver.selection','second_order','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('solver.tol','0.001','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "params" VALUES('dataset','sparse','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('dataset.positive','1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('method','smote','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('kernel','poly','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('gamma','1x','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('degree','3','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('coef0','0','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('C','1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('npRatio','1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('imbalance','smote','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('sampling_ratio','1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('decision','sign','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('scale','maxabs','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('cv','0','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('seed','0','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('solver.selection','second_order','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "params" VALUES('solver.tol','0.001','90cd509abcbf47cc8a5be65c7e1d906e');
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
INSERT INTO "runs" VALUES('602b065b292741e1a9b07938b1977472','wine rbf gamma=8x C=1 npRatio=balanced','UNKNOWN','','','user','FINISHED',1798211499566,1798211499566,'','active','file:///store/mlruns/smolab/602b065b292741e1a9b07938b1977472/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3b9ee45b7ead49ab9ddbfcbd490e251d','wine rbf gamma=8x C=1','UNKNOWN','','','user','FINISHED',1798211499591,1798211499591,'','active','file:///store/mlruns/smolab/3b9ee45b7ead49ab9ddbfcbd490e251d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b9177fab1b784dde8ae0f5e34159ae13','table rbf gamma=1x C=1','UNKNOWN','','','user','FINISHED',1798211509249,1798211509249,'','active','file:///store/mlruns/smolab/b9177fab1b784dde8ae0f5e34159ae13/artifacts',2,NULL);
INSERT INTO "runs" VALUES('453eef80273847cb92c0c6ddfaf8dcb2','table rbf gamma=1x C=1 conformal best_f1','UNKNOWN','','','user','FINISHED',1798211521122,1798211521122,'','active','file:///store/mlruns/smolab/453eef80273847cb92c0c6ddfaf8dcb2/artifacts',2,NULL);
INSERT INTO "runs" VALUES('817c981e7c4a4c2687888bf15ccb0053','notes linear C=1','UNKNOWN','','','user','FINISHED',1798211532149,1798211532149,'','active','file:///store/mlruns/smolab/817c981e7c4a4c2687888bf15ccb0053/artifacts',2,NULL);
INSERT INTO "runs" VALUES('687aa41653e64511870a22e9d5ed987e','notes string C=1','UNKNOWN','','','user','FINISHED',1798211542324,1798211542324,'','active','file:///store/mlruns/smolab/687aa41653e64511870a22e9d5ed987e/artifacts',2,NULL);
INSERT INTO "runs" VALUES('90cd509abcbf47cc8a5be65c7e1d906e','sparse poly gamma=1x C=1 smote scale=maxabs','UNKNOWN','','','user','FINISHED',1798211551080,1798211551080,'','active','file:///store/mlruns/smolab/90cd509abcbf47cc8a5be65c7e1d906e/artifacts',2,NULL);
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
INSERT INTO "tags" VALUES('sweep','be1a8ac8a7c445acb25b6052f8eba6e1','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('results_version','1','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.python','3.11.7','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.numba','0.68.1','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('mlflow.user','user','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('warnings','','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('identity','30ef5b11b6b7270e35c32b690ce4986d','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1 npRatio=balanced','602b065b292741e1a9b07938b1977472');
INSERT INTO "tags" VALUES('sweep','be1a8ac8a7c445acb25b6052f8eba6e1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('results_version','1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.python','3.11.7','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('mlflow.user','user','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('warnings','','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('identity','29b02a4401f1118d1f2344ce9c38276e','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1','3b9ee45b7ead49ab9ddbfcbd490e251d');
INSERT INTO "tags" VALUES('sweep','54f017f863a34a8ea02b83629affd0fe','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=table.csv dataset.test=table.csv','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('results_version','1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.python','3.11.7','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.numba','0.68.1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('mlflow.user','user','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('classes','{"0": "first", "1": "second", "2": "third"}','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('warnings','','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('identity','aa3092cf3b8565bf7c84f4f643e11590','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x C=1','b9177fab1b784dde8ae0f5e34159ae13');
INSERT INTO "tags" VALUES('sweep','8ebdb6f777454ce7a639ae29bbc209a4','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=table.csv dataset.test=table.csv dataset.positive=second imbalance=conformal decision=best_f1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('results_version','1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.python','3.11.7','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.numba','0.68.1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('mlflow.user','user','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('classes','{"0": "not second", "1": "second"}','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('warnings','','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('identity','0aef2ab660fa873d59e38dcada27d2b9','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x C=1 conformal best_f1','453eef80273847cb92c0c6ddfaf8dcb2');
INSERT INTO "tags" VALUES('sweep','399218a8fac949ac9dfd5d307834645f','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=notes.csv dataset.test=notes.csv kernel=linear dataset.chi2=0.5 dataset.positive=first','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('results_version','1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.python','3.11.7','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.numba','0.68.1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('mlflow.user','user','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('classes','{"0": "not first", "1": "first"}','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('data_digest','ab810006771785f77e124b1f3bbeee4e','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('warnings','','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('identity','e0627ebb37c32a9c537de8cd6ab15459','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('mlflow.runName','notes linear C=1','817c981e7c4a4c2687888bf15ccb0053');
INSERT INTO "tags" VALUES('sweep','63296097a57f468d8573d9fc1b003d12','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=notes.csv dataset.test=notes.csv kernel=string dataset.positive=first','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('results_version','1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.python','3.11.7','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.numba','0.68.1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('mlflow.user','user','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('classes','{"0": "not first", "1": "first"}','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('data_digest','ab810006771785f77e124b1f3bbeee4e','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('warnings','','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('identity','7c7d2fb490f648f7322ef5d78a57c495','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('mlflow.runName','notes string C=1','687aa41653e64511870a22e9d5ed987e');
INSERT INTO "tags" VALUES('sweep','241dea9213ad4c59ad851e978bfc972f','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('command','smolab run name=models dataset.train=sparse.txt dataset.test=sparse.txt kernel=poly scale=maxabs imbalance=smote','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('results_version','1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.python','3.11.7','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.smolab','0.1.0','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.numba','0.68.1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('mlflow.user','user','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('classes','{"0": "0", "1": "1"}','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('data_digest','f84f30ac293f007b493053a5baf9a4b1','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('warnings','','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('identity','a1e1519f5067b1a0b721cb213e18af03','90cd509abcbf47cc8a5be65c7e1d906e');
INSERT INTO "tags" VALUES('mlflow.runName','sparse poly gamma=1x C=1 smote scale=maxabs','90cd509abcbf47cc8a5be65c7e1d906e');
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
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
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
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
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
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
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
