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
INSERT INTO "datasets" VALUES('28743a42aa3943d4999027df61cdeddc',1,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('205c338b02c543799e2bb109dbf5f7eb',2,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('eeb3571f627a4b5ea441b8bed34e28d3',3,'claims','677c8442b4766466cc38850327b92bad','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('4c9eb327bbc14d77b0b30b2a3f0f2c9a',3,'claims','237be9f0b714797074be27c21162a0d9','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('152ecdaa1d3d4aa5bafd938c88a69c8b',3,'notes','ab810006771785f77e124b1f3bbeee4e','local','{"uri": "notes.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('d2c1b714ecb840988ea8c4248d82fd83',3,'table','e9723f7b02cd8714bd7a364af3c05be5','local','{"uri": "table.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('be99b3902f874abebdccff6a552633e5',3,'sparse','f84f30ac293f007b493053a5baf9a4b1','local','{"uri": "sparse.txt"}',NULL,'{"num_rows": 72}');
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
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep, coloured by `method`. Choose by the folds'' `cv/` metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, 100 at first; `smolab report` covers all. The saved view `smolab` has the main columns and charts.',1);
INSERT INTO "experiment_tags" VALUES('mlflow.note.given','0',1);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\"],\"columnWidths\":{\"attributes.`Run Name`\":296,\"runDateAndNestInfo\":44,\"params.`method`\":100,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"metrics.`param/C`\":79,\"metrics.`param/npRatio`\":121,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114,\"metrics.`param/gamma`\":107,\"params.`dataset`\":120},\"orderByKey\":\"metrics.`cv/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"costs\",\"name\":\"By npRatio\",\"display\":true,\"columns\":2},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[\"method\"],\"selectedMetrics\":[\"param/npRatio\",\"cv/balanced_accuracy\",\"test/balanced_accuracy\",\"test/f1\"]},{\"uuid\":\"cv/balanced_accuracy\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"cv/balanced_accuracy\"}},{\"uuid\":\"test/recall\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/recall\"}},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false}]}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','It compares plain. There are 178 rows, 48 of them in the rarest class. Each method is tuned by the same 5 folds, over gamma=1x and C=1 for svm. It is then tested on a third of the rows that it never saw, with 1 seed. Equal rows stay on one side.

One run for each point of a smolab sweep, coloured by `method`. Choose by the folds'' `cv/` metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, 100 at first; `smolab report` covers all. The saved view `smolab` has the main columns and charts.',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.given','1834387260',2);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\"],\"columnWidths\":{\"attributes.`Run Name`\":352,\"runDateAndNestInfo\":44,\"params.`method`\":100,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"metrics.`param/C`\":79,\"metrics.`param/npRatio`\":121,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114,\"metrics.`param/gamma`\":107,\"params.`dataset`\":120},\"orderByKey\":\"metrics.`cv/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"costs\",\"name\":\"By npRatio\",\"display\":true,\"columns\":2},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[],\"selectedMetrics\":[\"cv/balanced_accuracy\",\"test/balanced_accuracy\",\"test/f1\"]},{\"uuid\":\"cv/balanced_accuracy\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"cv/balanced_accuracy\"}},{\"uuid\":\"test/recall\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/recall\"}},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false}]}"}',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep, coloured by `method`. Choose by the folds'' `cv/` metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, 100 at first; `smolab report` covers all. The saved view `smolab` has the main columns and charts.',3);
INSERT INTO "experiment_tags" VALUES('mlflow.note.given','0',3);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',3);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\",\"params.`scale`\",\"params.`kernel`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/C`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"metrics.`param/gamma`\",\"params.`dataset`\",\"params.`scale`\",\"params.`kernel`\"],\"columnWidths\":{\"attributes.`Run Name`\":408,\"runDateAndNestInfo\":44,\"params.`method`\":128,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"metrics.`param/C`\":79,\"metrics.`param/npRatio`\":121,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114,\"metrics.`param/gamma`\":107,\"params.`dataset`\":120,\"params.`scale`\":120,\"params.`kernel`\":120},\"orderByKey\":\"metrics.`test/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"costs\",\"name\":\"By npRatio\",\"display\":true,\"columns\":2},{\"uuid\":\"some\",\"name\":\"Only the runs that have param/gamma\",\"display\":true,\"columns\":1},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[\"method\",\"dataset\"],\"selectedMetrics\":[\"test/balanced_accuracy\",\"test/f1\"]},{\"uuid\":\"test/balanced_accuracy\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/balanced_accuracy\"}},{\"uuid\":\"test/recall\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/recall\"}},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false},{\"uuid\":\"some\",\"type\":\"PARALLEL\",\"metricSectionId\":\"some\",\"deleted\":false,\"selectedParams\":[],\"selectedMetrics\":[\"param/gamma\",\"test/balanced_accuracy\",\"test/f1\"]}]}"}',3);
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
INSERT INTO "experiments" VALUES(0,'Default','file:///store/mlruns/0','active',1798689904200,1798689904200,'default');
INSERT INTO "experiments" VALUES(1,'study','file:///store/mlruns/smolab','active',1798689904280,1798689904280,'default');
INSERT INTO "experiments" VALUES(2,'compare-wine','file:///store/mlruns/smolab','active',1798689917675,1798689917675,'default');
INSERT INTO "experiments" VALUES(3,'models','file:///store/mlruns/smolab','active',1798689920685,1798689920685,'default');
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
INSERT INTO "input_tags" VALUES('476c6c9616ee444e8215ff73101ee48c','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('d6704b72163041be9ed2ae5f51c39301','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('7d5caebc683d49f0a3e936840704c308','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('ecd4622256bf45289dbe1f2b1e669322','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('2c0474150b804fdc9c8bd6db88720c55','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('78d8f37465fc4e9ab89e190ac2e65845','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('4f9c6bae4a37450e87137cd1bfbb63e3','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('ff120726eb3d41fca8ab1182f1a4efc0','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('8c050ca78e2643fe825e7455f629001c','mlflow.data.context','training');
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('476c6c9616ee444e8215ff73101ee48c','DATASET','28743a42aa3943d4999027df61cdeddc','RUN','a65350334324428fa35e294bc571bdc4',0);
INSERT INTO "inputs" VALUES('d6704b72163041be9ed2ae5f51c39301','DATASET','28743a42aa3943d4999027df61cdeddc','RUN','5e992a2dfb474a58a09eead27512292d',0);
INSERT INTO "inputs" VALUES('7d5caebc683d49f0a3e936840704c308','DATASET','205c338b02c543799e2bb109dbf5f7eb','RUN','d109b23cb9e54d81b6f212b592caa09e',0);
INSERT INTO "inputs" VALUES('ecd4622256bf45289dbe1f2b1e669322','DATASET','205c338b02c543799e2bb109dbf5f7eb','RUN','3f7632cd042b40e2a89b3e57ad9e4499',0);
INSERT INTO "inputs" VALUES('fbcb12745a48491a81f720391548efff','RUN_OUTPUT','3f7632cd042b40e2a89b3e57ad9e4499','MODEL_OUTPUT','m-3f7632cd042b40e2a89b3e57ad9e4499',0);
INSERT INTO "inputs" VALUES('2c0474150b804fdc9c8bd6db88720c55','DATASET','eeb3571f627a4b5ea441b8bed34e28d3','RUN','33f57fea5d894262935631696e4a036e',0);
INSERT INTO "inputs" VALUES('7e06e51a14c34c148140c822e34414e1','RUN_OUTPUT','33f57fea5d894262935631696e4a036e','MODEL_OUTPUT','m-33f57fea5d894262935631696e4a036e',0);
INSERT INTO "inputs" VALUES('78d8f37465fc4e9ab89e190ac2e65845','DATASET','4c9eb327bbc14d77b0b30b2a3f0f2c9a','RUN','7e3c5e21027e4fd8958b6586007b75a6',0);
INSERT INTO "inputs" VALUES('490fba1b5ee84863a4a3b641ff07bdb2','RUN_OUTPUT','7e3c5e21027e4fd8958b6586007b75a6','MODEL_OUTPUT','m-7e3c5e21027e4fd8958b6586007b75a6',0);
INSERT INTO "inputs" VALUES('4f9c6bae4a37450e87137cd1bfbb63e3','DATASET','152ecdaa1d3d4aa5bafd938c88a69c8b','RUN','9438d7d3b71b45529c404b78bbd2c3ff',0);
INSERT INTO "inputs" VALUES('10d19719f24041618a33de9ce5a7d741','RUN_OUTPUT','9438d7d3b71b45529c404b78bbd2c3ff','MODEL_OUTPUT','m-9438d7d3b71b45529c404b78bbd2c3ff',0);
INSERT INTO "inputs" VALUES('ff120726eb3d41fca8ab1182f1a4efc0','DATASET','d2c1b714ecb840988ea8c4248d82fd83','RUN','29a70d8dcd694307a843380dbdb0d956',0);
INSERT INTO "inputs" VALUES('0967c52ac5d34354aff78c2c2ad8ba3d','RUN_OUTPUT','29a70d8dcd694307a843380dbdb0d956','MODEL_OUTPUT','m-29a70d8dcd694307a843380dbdb0d956',0);
INSERT INTO "inputs" VALUES('8c050ca78e2643fe825e7455f629001c','DATASET','be99b3902f874abebdccff6a552633e5','RUN','baca69d738334179a569425cfbdfa5c7',0);
INSERT INTO "inputs" VALUES('863240df4e704bc1809ad4264de89163','RUN_OUTPUT','baca69d738334179a569425cfbdfa5c7','MODEL_OUTPUT','m-baca69d738334179a569425cfbdfa5c7',0);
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
	run_uuid VARCHAR(32) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("run_uuid", "key"), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
) WITHOUT ROWID;
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/C',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/gamma',3.92251815980629581215e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/npRatio',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/cpu_seconds',2.25502229999999803666e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/fit_seconds',8.33702000818448141217e-04,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/kkt_gap',2.00760283461998145781e-04,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/n_iter',128.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/n_support',41.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/objective',-18.3438557631236,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/accuracy',9.72222222222222209886e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/aucb',9.81684981684981750049e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/average_precision',9.95382395382395479543e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/balanced_accuracy',9.76190476190476275064e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/brier',2.75365513871596197248e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/calibration_intercept',-6.43271681746978175181e-03,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/calibration_slope',2.40704465247406229622e+00,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/accuracy',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/aucb',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/average_precision',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/brier',1.16590342866700613644e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/calibration_intercept',7.04744573997134887699e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/calibration_slope',0.0,1798689934239,0,1);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/error_rate',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/f1',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/f2',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fn',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fp',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fpr',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/gmean',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/log_loss',7.95117130937572358373e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/mcc',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/mse',2.14285377288872147527e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/precision',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/recall',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/rmse',4.62909685887940958171e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/roc_auc',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/specificity',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/tn',24.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/tp',12.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/accuracy',9.72222222222222209886e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/aucb',9.64285714285714301574e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/average_precision',9.95238095238095255012e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/brier',3.74482932149678496291e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/calibration_intercept',2.33557112972758329494e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/calibration_slope',2.50911050985964845239e+00,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/error_rate',2.77777777777777762358e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/f1',9.62962962962962909507e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/f2',9.42028985507246341413e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fn',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fp',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fpr',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/gmean',9.63624111659431514809e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/log_loss',1.53038480964514833626e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/mcc',9.42442973215873225356e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/mse',2.45077627031846462246e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/precision',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/recall',9.28571428571428603149e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/rmse',4.95053155763950702983e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/roc_auc',9.96753246753246724409e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/specificity',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/tn',22.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/tp',13.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/accuracy',9.72222222222222209886e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/aucb',9.80769230769230837552e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/average_precision',0.990909090909091,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/brier',3.35023266598409585892e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/calibration_intercept',-3.23329720824881150509e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/calibration_slope',2.30497879508847658414e+00,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/error_rate',2.77777777777777762358e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/f1',9.52380952380952328084e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/f2',9.80392156862745056677e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fn',0.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fp',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fpr',3.84615384615384636735e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/gmean',9.80580675690920222642e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/log_loss',1.3650187320493392673e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/mcc',9.34946990008457268217e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/mse',4.16666973047059352452e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/precision',9.0909090909090906063e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/recall',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/rmse',6.45497461689090834546e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/roc_auc',9.9615384615384616751e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/specificity',9.61538461538461564082e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/tn',25.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/tp',10.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/error_rate',2.77777777777777762358e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/f1',9.71781305114638449538e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/f2',9.74140380789997095689e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fn',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fp',1.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fpr',1.28205128205128218027e-02,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/gmean',9.81401595783450542143e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/log_loss',1.87879024361358948347e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/mcc',9.59129987741443534865e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/mse',0.292009992455926,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/precision',9.69696969696969723884e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/recall',9.76190476190476275064e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/rmse',5.34486767780327554078e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/roc_auc',9.97635697635697593632e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/specificity',9.87179487179487225034e-01,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/tn',71.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/tp',35.0,1798689934239,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','param/C',1.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','param/gamma',2.07156810264915391961e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','param/npRatio',3.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','param/threshold',0.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/cpu_seconds',2.05557751600000049307e+00,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/fit_seconds',2.02290699962759390473e-03,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/kkt_gap',3.16505436531722139648e-05,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/n_iter',9.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/n_support',8.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/objective',-2.49328790110097706653e+01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/accuracy',0.75,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/aucb',8.33333333333333259318e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/average_precision',8.08254449254449225392e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/balanced_accuracy',8.33333333333333259318e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/brier',1.09493682993979157824e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/calibration_intercept',-0.380152866891244,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/calibration_slope',2.38467264754909846757e+00,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/error_rate',0.25,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/f1',6.66666666666666629659e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/f2',8.3333333333333337034e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fn',0.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fp',15.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fpr',3.33333333333333314829e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/gmean',0.816496580927726,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/log_loss',3.54100702588576898843e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/mcc',5.77350269189625731058e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/mse',6.85673056247748324842e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/partial_auc',6.92307692307692290611e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/precision',0.5,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/recall',1.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/recall_at_max_fpr',6.66666666666666629659e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/rmse',8.28053776181081335749e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/roc_auc',9.28888888888888875072e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/specificity',6.66666666666666629659e-01,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/tn',30.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('33f57fea5d894262935631696e4a036e','test/tp',15.0,1798689924838,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/accuracy',9.83174603174603256583e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/aucb',9.82307692307692326139e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/average_precision',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/balanced_accuracy',9.82307692307692326139e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/brier',1.10262052000156852982e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/calibration_intercept',-1.23542754170969201754e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/calibration_slope',0.0,1798689918196,0,1);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/error_rate',1.68253968253968232138e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/f1',9.6942355889724307616e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/f2',9.75404074673347665225e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/flag_rate',2.75280898876404500619e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fn',0.2,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fp',0.4,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fpr',1.53846153846153854694e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/gmean',9.81968929886470887069e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/log_loss',4.5584154234711557474e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/mcc',9.59231367135756629593e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/mse',1.15492166189260697661e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/partial_auc',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/precision',9.6181818181818168334e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/recall',9.80000000000000093258e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/recall_at_max_fpr',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/rmse',3.36861633826602613339e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/roc_auc',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/specificity',9.84615384615384670041e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/tn',25.6,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/tp',9.4,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/accuracy',1.53628327099455154469e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/aucb',2.04606708896467627545e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/average_precision',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/balanced_accuracy',2.04606708896467627545e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/brier',0.0114230636693616,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/calibration_intercept',1.06929116200850105045e+00,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/calibration_slope',0.0,1798689918196,0,1);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/error_rate',1.53628327099455102427e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/f1',2.79872566920173274085e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/f2',3.35266671360225643194e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fn',4.47213595499958038725e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fp',5.47722557505166185443e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fpr',2.10662522117371596441e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/gmean',2.09882512671959869932e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/log_loss',2.84286292257477299361e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/mcc',3.72594876893529644568e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/mse',3.22885719086866418425e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/partial_auc',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/precision',0.0523813101486834,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/recall',4.47213595499957872192e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/recall_at_max_fpr',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/rmse',5.02046542281268798335e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/roc_auc',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/specificity',2.10662522117371457663e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/tn',5.4772255750516607442e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/tp',5.47722557505166185443e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/C',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/gamma',7.69230769230769134692e-02,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/npRatio',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/threshold',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/cpu_seconds',9.8987740000002766294e-03,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/fit_seconds',8.06550999186583794653e-04,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/kkt_gap',2.07862400551039883112e-04,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/n_iter',150.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/n_support',44.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/objective',-1.28045180343395852422e+01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/flag_rate',2.66666666666666662965e-01,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/fpr',0.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/recall',1.0,1798689918196,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/accuracy',7.54487179487179471237e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/aucb',0.546969696969697,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/average_precision',9.82515834334016235906e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/balanced_accuracy',0.546969696969697,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/error_rate',2.45512820512820528762e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/f1',1.63170163170163168286e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/f2',1.1311417462000705747e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fn',9.66666666666666607454e+00,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fp',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fpr',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/gmean',2.47543066242686293776e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/mcc',2.15729089193142709035e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/mse',5.70638099638128615254e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/partial_auc',9.37993041441317232376e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/precision',0.0,1798689914898,0,1);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/recall',9.39393939393939475523e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/recall_at_max_fpr',9.69696969696969723884e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/rmse',7.55203281533653569823e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/roc_auc',9.93304970891177752001e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/specificity',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/tn',2.86666666666666678517e+01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/tp',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/accuracy',2.55366465218488693234e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/aucb',4.55302400039900787009e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/average_precision',1.5654992731119542898e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/balanced_accuracy',4.55302400039900787009e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/error_rate',2.55366465218488346289e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/f1',1.5469146874626626964e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/f2',1.08964741193342887215e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fn',1.15470053837925168416e+00,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fp',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fpr',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/gmean',2.21343028898234039925e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/mcc',1.92731428798617376862e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/mse',3.22398925646947692724e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/partial_auc',5.52720965107487624545e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/precision',0.0,1798689914898,0,1);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/recall',9.10604800079801157686e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/recall_at_max_fpr',5.2486388108147812026e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/rmse',2.14278976662377537709e-02,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/roc_auc',5.80593977285941663379e-03,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/specificity',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/tn',5.77350269189625842081e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/tp',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/C',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/gamma',6.15384615384615307753e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/npRatio',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/threshold',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/cpu_seconds',4.29225248999998143517e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/fit_seconds',6.7953999950987054035e-04,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/kkt_gap',2.18163075741628631476e-04,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/n_iter',497.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/n_support',118.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/objective',-3.47605597160807420218e+01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/accuracy',0.85,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/aucb',0.71875,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/average_precision',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/balanced_accuracy',0.71875,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/error_rate',0.15,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/f1',6.08695652173913082094e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/f2',4.92957746478873248818e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fn',9.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fp',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fpr',0.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/gmean',6.61437827766147679042e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/mcc',6.02667028440922236676e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/mse',3.91210537824553450381e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/partial_auc',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/precision',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/recall',0.4375,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/recall_at_max_fpr',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/rmse',6.25468254849559479602e-01,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/roc_auc',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/specificity',1.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/tn',44.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/tp',7.0,1798689914898,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','param/npRatio',1.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','param/threshold',0.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','solver/cpu_seconds',2.47236948999999928133e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','solver/fit_seconds',1.1490673000480455812e-02,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/accuracy',9.16666666666666629659e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/aucb',8.77777777777777767909e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/average_precision',7.55430290038035745503e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/balanced_accuracy',8.77777777777777767909e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/brier',1.10587545901319750374e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/calibration_intercept',-5.06244359259627740854e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/calibration_slope',1.68221535143522937794e+00,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/error_rate',8.33333333333333287074e-02,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/f1',8.27586206896551712652e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/f2',8.10810810810810855819e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fn',3.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fp',2.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fpr',4.44444444444444461406e-02,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/gmean',8.74325136573600114608e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/log_loss',3.83377001587779597802e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/mcc',7.73526783828593078595e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/mse',4.4235018360527916803e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/partial_auc',6.46723646723646794498e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/precision',8.57142857142857095276e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/recall',0.8,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/recall_at_max_fpr',0.8,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/rmse',6.6509411635142223762e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/roc_auc',8.91851851851851895602e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/specificity',9.55555555555555602431e-01,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/tn',43.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/tp',12.0,1798689928452,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/C',1.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/npRatio',1.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/threshold',0.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/cpu_seconds',9.23282192000000279108e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/fit_seconds',2.40047139996022451668e-02,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/kkt_gap',2.19681797908322096191e-04,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/n_iter',40.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/n_support',19.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/objective',-1.31723738951302831172e+01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/accuracy',9.44444444444444419772e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/aucb',9.16666666666666740681e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/average_precision',9.93589743589743612517e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/balanced_accuracy',9.16666666666666740681e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/error_rate',5.55555555555555524716e-02,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/f1',9.0909090909090906063e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/f2',8.62068965517241325713e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fn',2.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fp',0.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fpr',0.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/gmean',9.12870929175276901723e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/mcc',8.7705801930702909086e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/mse',1.83821513147751358641e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/partial_auc',9.64387464387464365955e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/precision',1.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/recall',8.3333333333333337034e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/recall_at_max_fpr',1.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/rmse',4.28744111502130542667e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/roc_auc',9.96527777777777790113e-01,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/specificity',1.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/tn',24.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/tp',10.0,1798689931325,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/accuracy',7.8012820512820513219e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/aucb',0.596969696969697,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/average_precision',9.84652586470768365067e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/balanced_accuracy',0.596969696969697,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/error_rate',2.19871794871794895565e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/f1',2.93040293040293053916e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/f2',2.23978919631093537079e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fn',8.66666666666666607454e+00,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fp',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fpr',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/gmean',3.52952321581632311175e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/mcc',3.15544158518675454949e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/mse',5.64097530342181241458e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/partial_auc',9.42433045881321818093e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/precision',0.0,1798689914877,0,1);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/recall',1.93939393939393939225e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/recall_at_max_fpr',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/rmse',7.51009382621845134053e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/roc_auc',9.9438722197342876985e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/specificity',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/tn',2.86666666666666678517e+01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/tp',2.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/accuracy',6.13076601357570930006e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/aucb',1.00137646314292741434e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/average_precision',1.51070397503656420751e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/balanced_accuracy',1.00137646314292741434e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/error_rate',6.13076601357570930006e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/f1',2.85995916424075236061e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/f2',2.2734432051037412048e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fn',2.51661147842358312587e+00,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fp',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fpr',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/gmean',3.22561744390581772723e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/mcc',2.91818746052178779049e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/mse',1.6772867643703785051e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/partial_auc',5.36240855944273842048e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/precision',0.0,1798689914877,0,1);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/recall',2.00275292628585538379e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/recall_at_max_fpr',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/rmse',1.11200869692821974199e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/roc_auc',5.22834834545667873767e-03,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/specificity',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/tn',5.77350269189625842081e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/tp',2.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/C',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/gamma',6.15384615384615307753e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/npRatio',2.6875,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/threshold',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/cpu_seconds',7.23733792500000294722e+00,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/fit_seconds',7.20541999726265203207e-04,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/kkt_gap',2.19735534119136488584e-04,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/n_iter',232.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/n_support',118.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/objective',-3.42801573078286097033e+01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/accuracy',9.16666666666666629659e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/aucb',0.84375,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/average_precision',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/balanced_accuracy',0.84375,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/error_rate',8.33333333333333287074e-02,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/f1',8.14814814814814769583e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/f2',7.33333333333333281522e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fn',5.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fp',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fpr',0.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/gmean',0.82915619758885,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/mcc',7.85714285714285698425e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/mse',4.01280608838213481703e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/partial_auc',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/precision',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/recall',0.6875,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/recall_at_max_fpr',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/rmse',6.33467133194938081253e-01,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/roc_auc',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/specificity',1.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/tn',44.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/tp',11.0,1798689914877,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/C',1.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/gamma',4.92378985515763756275e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/npRatio',1.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/threshold',-8.19110841791305444026e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/cpu_seconds',9.00728211999999750503e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/fit_seconds',4.34683000094082672148e-04,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/kkt_gap',1.82605279475195336758e-04,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/n_iter',85.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/n_support',29.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/objective',-1.66269720791069772758e+01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/accuracy',0.75,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/aucb',8.26923076923076871835e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/average_precision',9.8090909090909084167e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/balanced_accuracy',8.26923076923076871835e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/error_rate',0.25,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/expected_cost',0.5,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/f1',6.89655172413793149388e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/f2',0.847457627118644,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fn',0.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fp',9.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fpr',3.46153846153846145305e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/gmean',8.08607540062639906786e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/mcc',0.586625565975325,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/mse',4.97233079219329576758e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/partial_auc',9.21104536489151914935e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/precision',5.26315789473684181309e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/recall',1.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/recall_at_max_fpr',1.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/rmse',7.05147558472217661496e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/roc_auc',9.9230769230769233502e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/specificity',6.53846153846153854694e-01,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/tn',17.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/tp',10.0,1798689937249,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/accuracy',9.57608695652173880219e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/aucb',9.40943043884220342576e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/average_precision',9.91666666666666807294e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/balanced_accuracy',9.40943043884220342576e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/error_rate',4.2391304347826085086e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/f1',9.19680319680319713349e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/f2',9.09804544732242148619e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fn',0.6,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fp',0.4,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fpr',2.28758169934640508136e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/gmean',9.39148920087249594601e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/mcc',0.894471379329624,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/mse',1.36934126750196560884e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/partial_auc',9.68253968253968366752e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/precision',9.4285714285714283811e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/recall',9.04761904761904767191e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/recall_at_max_fpr',9.38095238095238093123e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/rmse',3.63981346013427242702e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/roc_auc',0.996358543417367,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/specificity',0.977124183006536,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/tn',16.8,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/tp',5.8,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/accuracy',2.94794863866782649863e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/aucb',4.29844358185742167477e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/average_precision',1.16033266009630351561e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/balanced_accuracy',4.29844358185742167477e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/error_rate',2.94794863866782476391e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/f1',5.14732780556480598588e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/f2',6.85977145825760470376e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fn',5.47722557505166185443e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fp',5.47722557505166185443e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fpr',3.13453040739393451463e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/gmean',4.42445750389430514371e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/mcc',7.16177185263996152198e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/mse',5.1253141754495731841e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/partial_auc',4.36838676923035837407e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/precision',7.82460796435951871918e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/recall',8.74817765279706366365e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/recall_at_max_fpr',0.085183541999992,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/rmse',7.45964686199209886519e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/roc_auc',5.01079658823480513646e-03,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/specificity',3.13453040739393520852e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/tn',4.47213595499957927703e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/tp',8.36660026534075562665e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/C',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/gamma',7.69230769230769134692e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/npRatio',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/threshold',0.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/cpu_seconds',3.15744704000000098176e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/fit_seconds',4.006319995824014768e-04,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/kkt_gap',2.10925319694466040232e-04,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/n_iter',150.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/n_support',41.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/objective',-1.1383681553879831938e+01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/accuracy',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/aucb',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/average_precision',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/balanced_accuracy',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/error_rate',0.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/f1',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/f2',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fn',0.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fp',0.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fpr',0.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/gmean',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/mcc',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/mse',6.64271856745529826193e-02,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/partial_auc',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/precision',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/recall',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/recall_at_max_fpr',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/rmse',2.57734719575289261683e-01,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/roc_auc',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/specificity',1.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/tn',44.0,1798689918123,0,0);
INSERT INTO "latest_metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/tp',16.0,1798689918123,0,0);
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
INSERT INTO "logged_model_metrics" VALUES('m-3f7632cd042b40e2a89b3e57ad9e4499','cv/aucb',1798689918196,0,9.82307692307692326139e-01,2,'3f7632cd042b40e2a89b3e57ad9e4499',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-33f57fea5d894262935631696e4a036e','test/aucb',1798689924838,0,8.33333333333333259318e-01,3,'33f57fea5d894262935631696e4a036e',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-33f57fea5d894262935631696e4a036e','test/f1',1798689924838,0,6.66666666666666629659e-01,3,'33f57fea5d894262935631696e4a036e',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-7e3c5e21027e4fd8958b6586007b75a6','test/aucb',1798689928452,0,8.77777777777777767909e-01,3,'7e3c5e21027e4fd8958b6586007b75a6',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-7e3c5e21027e4fd8958b6586007b75a6','test/f1',1798689928452,0,8.27586206896551712652e-01,3,'7e3c5e21027e4fd8958b6586007b75a6',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-9438d7d3b71b45529c404b78bbd2c3ff','test/aucb',1798689931325,0,9.16666666666666740681e-01,3,'9438d7d3b71b45529c404b78bbd2c3ff',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-9438d7d3b71b45529c404b78bbd2c3ff','test/f1',1798689931325,0,9.0909090909090906063e-01,3,'9438d7d3b71b45529c404b78bbd2c3ff',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-29a70d8dcd694307a843380dbdb0d956','test/aucb',1798689934239,0,9.81684981684981750049e-01,3,'29a70d8dcd694307a843380dbdb0d956',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-29a70d8dcd694307a843380dbdb0d956','test/f1',1798689934239,0,9.71781305114638449538e-01,3,'29a70d8dcd694307a843380dbdb0d956',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-baca69d738334179a569425cfbdfa5c7','test/aucb',1798689937249,0,8.26923076923076871835e-01,3,'baca69d738334179a569425cfbdfa5c7',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-baca69d738334179a569425cfbdfa5c7','test/f1',1798689937249,0,6.89655172413793149388e-01,3,'baca69d738334179a569425cfbdfa5c7',NULL,NULL,NULL);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
INSERT INTO "logged_model_params" VALUES('m-3f7632cd042b40e2a89b3e57ad9e4499',2,'dataset','wine');
INSERT INTO "logged_model_params" VALUES('m-3f7632cd042b40e2a89b3e57ad9e4499',2,'method','sigmoid');
INSERT INTO "logged_model_params" VALUES('m-33f57fea5d894262935631696e4a036e',3,'dataset','claims');
INSERT INTO "logged_model_params" VALUES('m-33f57fea5d894262935631696e4a036e',3,'method','cost+sigmoid');
INSERT INTO "logged_model_params" VALUES('m-7e3c5e21027e4fd8958b6586007b75a6',3,'dataset','claims');
INSERT INTO "logged_model_params" VALUES('m-7e3c5e21027e4fd8958b6586007b75a6',3,'method','forest+enn');
INSERT INTO "logged_model_params" VALUES('m-9438d7d3b71b45529c404b78bbd2c3ff',3,'dataset','notes');
INSERT INTO "logged_model_params" VALUES('m-9438d7d3b71b45529c404b78bbd2c3ff',3,'method','plain');
INSERT INTO "logged_model_params" VALUES('m-29a70d8dcd694307a843380dbdb0d956',3,'dataset','table');
INSERT INTO "logged_model_params" VALUES('m-29a70d8dcd694307a843380dbdb0d956',3,'method','isotonic');
INSERT INTO "logged_model_params" VALUES('m-baca69d738334179a569425cfbdfa5c7',3,'dataset','sparse');
INSERT INTO "logged_model_params" VALUES('m-baca69d738334179a569425cfbdfa5c7',3,'method','smote+min_cost');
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
INSERT INTO "logged_models" VALUES('m-3f7632cd042b40e2a89b3e57ad9e4499',2,'model','file:///store/mlruns/smolab/models/m-3f7632cd042b40e2a89b3e57ad9e4499/artifacts',1798689918196,1798689918196,2,'active',NULL,'3f7632cd042b40e2a89b3e57ad9e4499',NULL);
INSERT INTO "logged_models" VALUES('m-33f57fea5d894262935631696e4a036e',3,'model','file:///store/mlruns/smolab/models/m-33f57fea5d894262935631696e4a036e/artifacts',1798689924838,1798689924838,2,'active',NULL,'33f57fea5d894262935631696e4a036e',NULL);
INSERT INTO "logged_models" VALUES('m-7e3c5e21027e4fd8958b6586007b75a6',3,'model','file:///store/mlruns/smolab/models/m-7e3c5e21027e4fd8958b6586007b75a6/artifacts',1798689928452,1798689928452,2,'active',NULL,'7e3c5e21027e4fd8958b6586007b75a6',NULL);
INSERT INTO "logged_models" VALUES('m-9438d7d3b71b45529c404b78bbd2c3ff',3,'model','file:///store/mlruns/smolab/models/m-9438d7d3b71b45529c404b78bbd2c3ff/artifacts',1798689931325,1798689931325,2,'active',NULL,'9438d7d3b71b45529c404b78bbd2c3ff',NULL);
INSERT INTO "logged_models" VALUES('m-29a70d8dcd694307a843380dbdb0d956',3,'model','file:///store/mlruns/smolab/models/m-29a70d8dcd694307a843380dbdb0d956/artifacts',1798689934239,1798689934239,2,'active',NULL,'29a70d8dcd694307a843380dbdb0d956',NULL);
INSERT INTO "logged_models" VALUES('m-baca69d738334179a569425cfbdfa5c7',3,'model','file:///store/mlruns/smolab/models/m-baca69d738334179a569425cfbdfa5c7/artifacts',1798689937249,1798689937249,2,'active',NULL,'baca69d738334179a569425cfbdfa5c7',NULL);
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
	run_uuid VARCHAR(32) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	timestamp BIGINT NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	value FLOAT NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("run_uuid", "key", "timestamp", "step", "value", "is_nan"), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/C',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/gamma',1798689934239,0,3.92251815980629581215e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','param/npRatio',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/cpu_seconds',1798689934239,0,2.25502229999999803666e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/fit_seconds',1798689934239,0,8.33702000818448141217e-04,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/kkt_gap',1798689934239,0,2.00760283461998145781e-04,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/n_iter',1798689934239,0,128.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/n_support',1798689934239,0,41.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','solver/objective',1798689934239,0,-18.3438557631236,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/accuracy',1798689934239,0,9.72222222222222209886e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/aucb',1798689934239,0,9.81684981684981750049e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/average_precision',1798689934239,0,9.95382395382395479543e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/balanced_accuracy',1798689934239,0,9.76190476190476275064e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/brier',1798689934239,0,2.75365513871596197248e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/calibration_intercept',1798689934239,0,-6.43271681746978175181e-03,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/calibration_slope',1798689934239,0,2.40704465247406229622e+00,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/accuracy',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/aucb',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/average_precision',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/brier',1798689934239,0,1.16590342866700613644e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/calibration_intercept',1798689934239,0,7.04744573997134887699e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/calibration_slope',1798689934239,0,0.0,1);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/error_rate',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/f1',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/f2',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fn',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fp',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/fpr',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/gmean',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/log_loss',1798689934239,0,7.95117130937572358373e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/mcc',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/mse',1798689934239,0,2.14285377288872147527e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/precision',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/recall',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/rmse',1798689934239,0,4.62909685887940958171e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/roc_auc',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/specificity',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/tn',1798689934239,0,24.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_0/tp',1798689934239,0,12.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/accuracy',1798689934239,0,9.72222222222222209886e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/aucb',1798689934239,0,9.64285714285714301574e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/average_precision',1798689934239,0,9.95238095238095255012e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/brier',1798689934239,0,3.74482932149678496291e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/calibration_intercept',1798689934239,0,2.33557112972758329494e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/calibration_slope',1798689934239,0,2.50911050985964845239e+00,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/error_rate',1798689934239,0,2.77777777777777762358e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/f1',1798689934239,0,9.62962962962962909507e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/f2',1798689934239,0,9.42028985507246341413e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fn',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fp',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/fpr',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/gmean',1798689934239,0,9.63624111659431514809e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/log_loss',1798689934239,0,1.53038480964514833626e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/mcc',1798689934239,0,9.42442973215873225356e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/mse',1798689934239,0,2.45077627031846462246e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/precision',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/recall',1798689934239,0,9.28571428571428603149e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/rmse',1798689934239,0,4.95053155763950702983e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/roc_auc',1798689934239,0,9.96753246753246724409e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/specificity',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/tn',1798689934239,0,22.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_1/tp',1798689934239,0,13.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/accuracy',1798689934239,0,9.72222222222222209886e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/aucb',1798689934239,0,9.80769230769230837552e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/average_precision',1798689934239,0,0.990909090909091,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/brier',1798689934239,0,3.35023266598409585892e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/calibration_intercept',1798689934239,0,-3.23329720824881150509e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/calibration_slope',1798689934239,0,2.30497879508847658414e+00,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/error_rate',1798689934239,0,2.77777777777777762358e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/f1',1798689934239,0,9.52380952380952328084e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/f2',1798689934239,0,9.80392156862745056677e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fn',1798689934239,0,0.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fp',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/fpr',1798689934239,0,3.84615384615384636735e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/gmean',1798689934239,0,9.80580675690920222642e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/log_loss',1798689934239,0,1.3650187320493392673e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/mcc',1798689934239,0,9.34946990008457268217e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/mse',1798689934239,0,4.16666973047059352452e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/precision',1798689934239,0,9.0909090909090906063e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/recall',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/rmse',1798689934239,0,6.45497461689090834546e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/roc_auc',1798689934239,0,9.9615384615384616751e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/specificity',1798689934239,0,9.61538461538461564082e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/tn',1798689934239,0,25.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/class_2/tp',1798689934239,0,10.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/error_rate',1798689934239,0,2.77777777777777762358e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/f1',1798689934239,0,9.71781305114638449538e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/f2',1798689934239,0,9.74140380789997095689e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fn',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fp',1798689934239,0,1.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/fpr',1798689934239,0,1.28205128205128218027e-02,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/gmean',1798689934239,0,9.81401595783450542143e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/log_loss',1798689934239,0,1.87879024361358948347e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/mcc',1798689934239,0,9.59129987741443534865e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/mse',1798689934239,0,0.292009992455926,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/precision',1798689934239,0,9.69696969696969723884e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/recall',1798689934239,0,9.76190476190476275064e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/rmse',1798689934239,0,5.34486767780327554078e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/roc_auc',1798689934239,0,9.97635697635697593632e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/specificity',1798689934239,0,9.87179487179487225034e-01,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/tn',1798689934239,0,71.0,0);
INSERT INTO "metrics" VALUES('29a70d8dcd694307a843380dbdb0d956','test/tp',1798689934239,0,35.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','param/C',1798689924838,0,1.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','param/gamma',1798689924838,0,2.07156810264915391961e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','param/npRatio',1798689924838,0,3.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','param/threshold',1798689924838,0,0.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/cpu_seconds',1798689924838,0,2.05557751600000049307e+00,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/fit_seconds',1798689924838,0,2.02290699962759390473e-03,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/kkt_gap',1798689924838,0,3.16505436531722139648e-05,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/n_iter',1798689924838,0,9.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/n_support',1798689924838,0,8.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','solver/objective',1798689924838,0,-2.49328790110097706653e+01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/accuracy',1798689924838,0,0.75,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/aucb',1798689924838,0,8.33333333333333259318e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/average_precision',1798689924838,0,8.08254449254449225392e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/balanced_accuracy',1798689924838,0,8.33333333333333259318e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/brier',1798689924838,0,1.09493682993979157824e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/calibration_intercept',1798689924838,0,-0.380152866891244,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/calibration_slope',1798689924838,0,2.38467264754909846757e+00,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/error_rate',1798689924838,0,0.25,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/f1',1798689924838,0,6.66666666666666629659e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/f2',1798689924838,0,8.3333333333333337034e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fn',1798689924838,0,0.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fp',1798689924838,0,15.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/fpr',1798689924838,0,3.33333333333333314829e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/gmean',1798689924838,0,0.816496580927726,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/log_loss',1798689924838,0,3.54100702588576898843e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/mcc',1798689924838,0,5.77350269189625731058e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/mse',1798689924838,0,6.85673056247748324842e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/partial_auc',1798689924838,0,6.92307692307692290611e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/precision',1798689924838,0,0.5,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/recall',1798689924838,0,1.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/recall_at_max_fpr',1798689924838,0,6.66666666666666629659e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/rmse',1798689924838,0,8.28053776181081335749e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/roc_auc',1798689924838,0,9.28888888888888875072e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/specificity',1798689924838,0,6.66666666666666629659e-01,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/tn',1798689924838,0,30.0,0);
INSERT INTO "metrics" VALUES('33f57fea5d894262935631696e4a036e','test/tp',1798689924838,0,15.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/accuracy',1798689918196,0,9.83174603174603256583e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/aucb',1798689918196,0,9.82307692307692326139e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/average_precision',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/balanced_accuracy',1798689918196,0,9.82307692307692326139e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/brier',1798689918196,0,1.10262052000156852982e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/calibration_intercept',1798689918196,0,-1.23542754170969201754e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/calibration_slope',1798689918196,0,0.0,1);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/error_rate',1798689918196,0,1.68253968253968232138e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/f1',1798689918196,0,9.6942355889724307616e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/f2',1798689918196,0,9.75404074673347665225e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/flag_rate',1798689918196,0,2.75280898876404500619e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fn',1798689918196,0,0.2,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fp',1798689918196,0,0.4,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/fpr',1798689918196,0,1.53846153846153854694e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/gmean',1798689918196,0,9.81968929886470887069e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/log_loss',1798689918196,0,4.5584154234711557474e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/mcc',1798689918196,0,9.59231367135756629593e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/mse',1798689918196,0,1.15492166189260697661e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/partial_auc',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/precision',1798689918196,0,9.6181818181818168334e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/recall',1798689918196,0,9.80000000000000093258e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/recall_at_max_fpr',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/rmse',1798689918196,0,3.36861633826602613339e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/roc_auc',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/specificity',1798689918196,0,9.84615384615384670041e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/tn',1798689918196,0,25.6,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv/tp',1798689918196,0,9.4,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/accuracy',1798689918196,0,1.53628327099455154469e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/aucb',1798689918196,0,2.04606708896467627545e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/average_precision',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/balanced_accuracy',1798689918196,0,2.04606708896467627545e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/brier',1798689918196,0,0.0114230636693616,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/calibration_intercept',1798689918196,0,1.06929116200850105045e+00,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/calibration_slope',1798689918196,0,0.0,1);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/error_rate',1798689918196,0,1.53628327099455102427e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/f1',1798689918196,0,2.79872566920173274085e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/f2',1798689918196,0,3.35266671360225643194e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fn',1798689918196,0,4.47213595499958038725e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fp',1798689918196,0,5.47722557505166185443e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/fpr',1798689918196,0,2.10662522117371596441e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/gmean',1798689918196,0,2.09882512671959869932e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/log_loss',1798689918196,0,2.84286292257477299361e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/mcc',1798689918196,0,3.72594876893529644568e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/mse',1798689918196,0,3.22885719086866418425e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/partial_auc',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/precision',1798689918196,0,0.0523813101486834,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/recall',1798689918196,0,4.47213595499957872192e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/recall_at_max_fpr',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/rmse',1798689918196,0,5.02046542281268798335e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/roc_auc',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/specificity',1798689918196,0,2.10662522117371457663e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/tn',1798689918196,0,5.4772255750516607442e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv_std/tp',1798689918196,0,5.47722557505166185443e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/C',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/gamma',1798689918196,0,7.69230769230769134692e-02,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/npRatio',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','param/threshold',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/cpu_seconds',1798689918196,0,9.8987740000002766294e-03,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/fit_seconds',1798689918196,0,8.06550999186583794653e-04,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/kkt_gap',1798689918196,0,2.07862400551039883112e-04,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/n_iter',1798689918196,0,150.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/n_support',1798689918196,0,44.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver/objective',1798689918196,0,-1.28045180343395852422e+01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/flag_rate',1798689918196,0,2.66666666666666662965e-01,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/fpr',1798689918196,0,0.0,0);
INSERT INTO "metrics" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested/recall',1798689918196,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/accuracy',1798689914898,0,7.54487179487179471237e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/aucb',1798689914898,0,0.546969696969697,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/average_precision',1798689914898,0,9.82515834334016235906e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/balanced_accuracy',1798689914898,0,0.546969696969697,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/error_rate',1798689914898,0,2.45512820512820528762e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/f1',1798689914898,0,1.63170163170163168286e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/f2',1798689914898,0,1.1311417462000705747e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fn',1798689914898,0,9.66666666666666607454e+00,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fp',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/fpr',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/gmean',1798689914898,0,2.47543066242686293776e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/mcc',1798689914898,0,2.15729089193142709035e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/mse',1798689914898,0,5.70638099638128615254e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/partial_auc',1798689914898,0,9.37993041441317232376e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/precision',1798689914898,0,0.0,1);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/recall',1798689914898,0,9.39393939393939475523e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/recall_at_max_fpr',1798689914898,0,9.69696969696969723884e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/rmse',1798689914898,0,7.55203281533653569823e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/roc_auc',1798689914898,0,9.93304970891177752001e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/specificity',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/tn',1798689914898,0,2.86666666666666678517e+01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv/tp',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/accuracy',1798689914898,0,2.55366465218488693234e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/aucb',1798689914898,0,4.55302400039900787009e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/average_precision',1798689914898,0,1.5654992731119542898e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/balanced_accuracy',1798689914898,0,4.55302400039900787009e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/error_rate',1798689914898,0,2.55366465218488346289e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/f1',1798689914898,0,1.5469146874626626964e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/f2',1798689914898,0,1.08964741193342887215e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fn',1798689914898,0,1.15470053837925168416e+00,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fp',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/fpr',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/gmean',1798689914898,0,2.21343028898234039925e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/mcc',1798689914898,0,1.92731428798617376862e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/mse',1798689914898,0,3.22398925646947692724e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/partial_auc',1798689914898,0,5.52720965107487624545e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/precision',1798689914898,0,0.0,1);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/recall',1798689914898,0,9.10604800079801157686e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/recall_at_max_fpr',1798689914898,0,5.2486388108147812026e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/rmse',1798689914898,0,2.14278976662377537709e-02,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/roc_auc',1798689914898,0,5.80593977285941663379e-03,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/specificity',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/tn',1798689914898,0,5.77350269189625842081e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','cv_std/tp',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/C',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/gamma',1798689914898,0,6.15384615384615307753e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/npRatio',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','param/threshold',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/cpu_seconds',1798689914898,0,4.29225248999998143517e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/fit_seconds',1798689914898,0,6.7953999950987054035e-04,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/kkt_gap',1798689914898,0,2.18163075741628631476e-04,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/n_iter',1798689914898,0,497.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/n_support',1798689914898,0,118.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','solver/objective',1798689914898,0,-3.47605597160807420218e+01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/accuracy',1798689914898,0,0.85,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/aucb',1798689914898,0,0.71875,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/average_precision',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/balanced_accuracy',1798689914898,0,0.71875,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/error_rate',1798689914898,0,0.15,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/f1',1798689914898,0,6.08695652173913082094e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/f2',1798689914898,0,4.92957746478873248818e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fn',1798689914898,0,9.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fp',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/fpr',1798689914898,0,0.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/gmean',1798689914898,0,6.61437827766147679042e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/mcc',1798689914898,0,6.02667028440922236676e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/mse',1798689914898,0,3.91210537824553450381e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/partial_auc',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/precision',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/recall',1798689914898,0,0.4375,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/recall_at_max_fpr',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/rmse',1798689914898,0,6.25468254849559479602e-01,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/roc_auc',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/specificity',1798689914898,0,1.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/tn',1798689914898,0,44.0,0);
INSERT INTO "metrics" VALUES('5e992a2dfb474a58a09eead27512292d','test/tp',1798689914898,0,7.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','param/npRatio',1798689928452,0,1.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','param/threshold',1798689928452,0,0.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','solver/cpu_seconds',1798689928452,0,2.47236948999999928133e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','solver/fit_seconds',1798689928452,0,1.1490673000480455812e-02,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/accuracy',1798689928452,0,9.16666666666666629659e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/aucb',1798689928452,0,8.77777777777777767909e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/average_precision',1798689928452,0,7.55430290038035745503e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/balanced_accuracy',1798689928452,0,8.77777777777777767909e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/brier',1798689928452,0,1.10587545901319750374e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/calibration_intercept',1798689928452,0,-5.06244359259627740854e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/calibration_slope',1798689928452,0,1.68221535143522937794e+00,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/error_rate',1798689928452,0,8.33333333333333287074e-02,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/f1',1798689928452,0,8.27586206896551712652e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/f2',1798689928452,0,8.10810810810810855819e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fn',1798689928452,0,3.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fp',1798689928452,0,2.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/fpr',1798689928452,0,4.44444444444444461406e-02,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/gmean',1798689928452,0,8.74325136573600114608e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/log_loss',1798689928452,0,3.83377001587779597802e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/mcc',1798689928452,0,7.73526783828593078595e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/mse',1798689928452,0,4.4235018360527916803e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/partial_auc',1798689928452,0,6.46723646723646794498e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/precision',1798689928452,0,8.57142857142857095276e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/recall',1798689928452,0,0.8,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/recall_at_max_fpr',1798689928452,0,0.8,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/rmse',1798689928452,0,6.6509411635142223762e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/roc_auc',1798689928452,0,8.91851851851851895602e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/specificity',1798689928452,0,9.55555555555555602431e-01,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/tn',1798689928452,0,43.0,0);
INSERT INTO "metrics" VALUES('7e3c5e21027e4fd8958b6586007b75a6','test/tp',1798689928452,0,12.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/C',1798689931325,0,1.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/npRatio',1798689931325,0,1.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','param/threshold',1798689931325,0,0.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/cpu_seconds',1798689931325,0,9.23282192000000279108e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/fit_seconds',1798689931325,0,2.40047139996022451668e-02,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/kkt_gap',1798689931325,0,2.19681797908322096191e-04,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/n_iter',1798689931325,0,40.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/n_support',1798689931325,0,19.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver/objective',1798689931325,0,-1.31723738951302831172e+01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/accuracy',1798689931325,0,9.44444444444444419772e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/aucb',1798689931325,0,9.16666666666666740681e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/average_precision',1798689931325,0,9.93589743589743612517e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/balanced_accuracy',1798689931325,0,9.16666666666666740681e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/error_rate',1798689931325,0,5.55555555555555524716e-02,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/f1',1798689931325,0,9.0909090909090906063e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/f2',1798689931325,0,8.62068965517241325713e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fn',1798689931325,0,2.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fp',1798689931325,0,0.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/fpr',1798689931325,0,0.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/gmean',1798689931325,0,9.12870929175276901723e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/mcc',1798689931325,0,8.7705801930702909086e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/mse',1798689931325,0,1.83821513147751358641e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/partial_auc',1798689931325,0,9.64387464387464365955e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/precision',1798689931325,0,1.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/recall',1798689931325,0,8.3333333333333337034e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/recall_at_max_fpr',1798689931325,0,1.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/rmse',1798689931325,0,4.28744111502130542667e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/roc_auc',1798689931325,0,9.96527777777777790113e-01,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/specificity',1798689931325,0,1.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/tn',1798689931325,0,24.0,0);
INSERT INTO "metrics" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','test/tp',1798689931325,0,10.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/accuracy',1798689914877,0,7.8012820512820513219e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/aucb',1798689914877,0,0.596969696969697,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/average_precision',1798689914877,0,9.84652586470768365067e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/balanced_accuracy',1798689914877,0,0.596969696969697,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/error_rate',1798689914877,0,2.19871794871794895565e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/f1',1798689914877,0,2.93040293040293053916e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/f2',1798689914877,0,2.23978919631093537079e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fn',1798689914877,0,8.66666666666666607454e+00,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fp',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/fpr',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/gmean',1798689914877,0,3.52952321581632311175e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/mcc',1798689914877,0,3.15544158518675454949e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/mse',1798689914877,0,5.64097530342181241458e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/partial_auc',1798689914877,0,9.42433045881321818093e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/precision',1798689914877,0,0.0,1);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/recall',1798689914877,0,1.93939393939393939225e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/recall_at_max_fpr',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/rmse',1798689914877,0,7.51009382621845134053e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/roc_auc',1798689914877,0,9.9438722197342876985e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/specificity',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/tn',1798689914877,0,2.86666666666666678517e+01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv/tp',1798689914877,0,2.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/accuracy',1798689914877,0,6.13076601357570930006e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/aucb',1798689914877,0,1.00137646314292741434e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/average_precision',1798689914877,0,1.51070397503656420751e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/balanced_accuracy',1798689914877,0,1.00137646314292741434e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/error_rate',1798689914877,0,6.13076601357570930006e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/f1',1798689914877,0,2.85995916424075236061e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/f2',1798689914877,0,2.2734432051037412048e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fn',1798689914877,0,2.51661147842358312587e+00,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fp',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/fpr',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/gmean',1798689914877,0,3.22561744390581772723e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/mcc',1798689914877,0,2.91818746052178779049e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/mse',1798689914877,0,1.6772867643703785051e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/partial_auc',1798689914877,0,5.36240855944273842048e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/precision',1798689914877,0,0.0,1);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/recall',1798689914877,0,2.00275292628585538379e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/recall_at_max_fpr',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/rmse',1798689914877,0,1.11200869692821974199e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/roc_auc',1798689914877,0,5.22834834545667873767e-03,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/specificity',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/tn',1798689914877,0,5.77350269189625842081e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','cv_std/tp',1798689914877,0,2.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/C',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/gamma',1798689914877,0,6.15384615384615307753e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/npRatio',1798689914877,0,2.6875,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','param/threshold',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/cpu_seconds',1798689914877,0,7.23733792500000294722e+00,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/fit_seconds',1798689914877,0,7.20541999726265203207e-04,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/kkt_gap',1798689914877,0,2.19735534119136488584e-04,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/n_iter',1798689914877,0,232.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/n_support',1798689914877,0,118.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','solver/objective',1798689914877,0,-3.42801573078286097033e+01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/accuracy',1798689914877,0,9.16666666666666629659e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/aucb',1798689914877,0,0.84375,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/average_precision',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/balanced_accuracy',1798689914877,0,0.84375,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/error_rate',1798689914877,0,8.33333333333333287074e-02,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/f1',1798689914877,0,8.14814814814814769583e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/f2',1798689914877,0,7.33333333333333281522e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fn',1798689914877,0,5.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fp',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/fpr',1798689914877,0,0.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/gmean',1798689914877,0,0.82915619758885,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/mcc',1798689914877,0,7.85714285714285698425e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/mse',1798689914877,0,4.01280608838213481703e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/partial_auc',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/precision',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/recall',1798689914877,0,0.6875,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/recall_at_max_fpr',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/rmse',1798689914877,0,6.33467133194938081253e-01,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/roc_auc',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/specificity',1798689914877,0,1.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/tn',1798689914877,0,44.0,0);
INSERT INTO "metrics" VALUES('a65350334324428fa35e294bc571bdc4','test/tp',1798689914877,0,11.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/C',1798689937249,0,1.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/gamma',1798689937249,0,4.92378985515763756275e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/npRatio',1798689937249,0,1.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','param/threshold',1798689937249,0,-8.19110841791305444026e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/cpu_seconds',1798689937249,0,9.00728211999999750503e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/fit_seconds',1798689937249,0,4.34683000094082672148e-04,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/kkt_gap',1798689937249,0,1.82605279475195336758e-04,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/n_iter',1798689937249,0,85.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/n_support',1798689937249,0,29.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','solver/objective',1798689937249,0,-1.66269720791069772758e+01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/accuracy',1798689937249,0,0.75,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/aucb',1798689937249,0,8.26923076923076871835e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/average_precision',1798689937249,0,9.8090909090909084167e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/balanced_accuracy',1798689937249,0,8.26923076923076871835e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/error_rate',1798689937249,0,0.25,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/expected_cost',1798689937249,0,0.5,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/f1',1798689937249,0,6.89655172413793149388e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/f2',1798689937249,0,0.847457627118644,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fn',1798689937249,0,0.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fp',1798689937249,0,9.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/fpr',1798689937249,0,3.46153846153846145305e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/gmean',1798689937249,0,8.08607540062639906786e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/mcc',1798689937249,0,0.586625565975325,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/mse',1798689937249,0,4.97233079219329576758e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/partial_auc',1798689937249,0,9.21104536489151914935e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/precision',1798689937249,0,5.26315789473684181309e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/recall',1798689937249,0,1.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/recall_at_max_fpr',1798689937249,0,1.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/rmse',1798689937249,0,7.05147558472217661496e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/roc_auc',1798689937249,0,9.9230769230769233502e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/specificity',1798689937249,0,6.53846153846153854694e-01,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/tn',1798689937249,0,17.0,0);
INSERT INTO "metrics" VALUES('baca69d738334179a569425cfbdfa5c7','test/tp',1798689937249,0,10.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/accuracy',1798689918123,0,9.57608695652173880219e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/aucb',1798689918123,0,9.40943043884220342576e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/average_precision',1798689918123,0,9.91666666666666807294e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/balanced_accuracy',1798689918123,0,9.40943043884220342576e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/error_rate',1798689918123,0,4.2391304347826085086e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/f1',1798689918123,0,9.19680319680319713349e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/f2',1798689918123,0,9.09804544732242148619e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fn',1798689918123,0,0.6,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fp',1798689918123,0,0.4,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/fpr',1798689918123,0,2.28758169934640508136e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/gmean',1798689918123,0,9.39148920087249594601e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/mcc',1798689918123,0,0.894471379329624,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/mse',1798689918123,0,1.36934126750196560884e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/partial_auc',1798689918123,0,9.68253968253968366752e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/precision',1798689918123,0,9.4285714285714283811e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/recall',1798689918123,0,9.04761904761904767191e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/recall_at_max_fpr',1798689918123,0,9.38095238095238093123e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/rmse',1798689918123,0,3.63981346013427242702e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/roc_auc',1798689918123,0,0.996358543417367,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/specificity',1798689918123,0,0.977124183006536,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/tn',1798689918123,0,16.8,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv/tp',1798689918123,0,5.8,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/accuracy',1798689918123,0,2.94794863866782649863e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/aucb',1798689918123,0,4.29844358185742167477e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/average_precision',1798689918123,0,1.16033266009630351561e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/balanced_accuracy',1798689918123,0,4.29844358185742167477e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/error_rate',1798689918123,0,2.94794863866782476391e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/f1',1798689918123,0,5.14732780556480598588e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/f2',1798689918123,0,6.85977145825760470376e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fn',1798689918123,0,5.47722557505166185443e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fp',1798689918123,0,5.47722557505166185443e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/fpr',1798689918123,0,3.13453040739393451463e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/gmean',1798689918123,0,4.42445750389430514371e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/mcc',1798689918123,0,7.16177185263996152198e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/mse',1798689918123,0,5.1253141754495731841e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/partial_auc',1798689918123,0,4.36838676923035837407e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/precision',1798689918123,0,7.82460796435951871918e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/recall',1798689918123,0,8.74817765279706366365e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/recall_at_max_fpr',1798689918123,0,0.085183541999992,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/rmse',1798689918123,0,7.45964686199209886519e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/roc_auc',1798689918123,0,5.01079658823480513646e-03,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/specificity',1798689918123,0,3.13453040739393520852e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/tn',1798689918123,0,4.47213595499957927703e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv_std/tp',1798689918123,0,8.36660026534075562665e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/C',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/gamma',1798689918123,0,7.69230769230769134692e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/npRatio',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','param/threshold',1798689918123,0,0.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/cpu_seconds',1798689918123,0,3.15744704000000098176e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/fit_seconds',1798689918123,0,4.006319995824014768e-04,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/kkt_gap',1798689918123,0,2.10925319694466040232e-04,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/n_iter',1798689918123,0,150.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/n_support',1798689918123,0,41.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver/objective',1798689918123,0,-1.1383681553879831938e+01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/accuracy',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/aucb',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/average_precision',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/balanced_accuracy',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/error_rate',1798689918123,0,0.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/f1',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/f2',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fn',1798689918123,0,0.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fp',1798689918123,0,0.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/fpr',1798689918123,0,0.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/gmean',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/mcc',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/mse',1798689918123,0,6.64271856745529826193e-02,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/partial_auc',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/precision',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/recall',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/recall_at_max_fpr',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/rmse',1798689918123,0,2.57734719575289261683e-01,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/roc_auc',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/specificity',1798689918123,0,1.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/tn',1798689918123,0,44.0,0);
INSERT INTO "metrics" VALUES('d109b23cb9e54d81b6f212b592caa09e','test/tp',1798689918123,0,16.0,0);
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
	run_uuid VARCHAR(32) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("run_uuid", "key"), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
) WITHOUT ROWID;
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','C','1');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','calibration','isotonic');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','cv','0');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','dataset','table');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','dataset.label','label');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','decision','sign');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','gamma','1x');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','imbalance','none');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','kernel','rbf');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','learner','svm');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','method','isotonic');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','npRatio','1');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','scale','auto');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','seed','0');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','solver.multiclass','ovo');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','solver.selection','second_order');
INSERT INTO "params" VALUES('29a70d8dcd694307a843380dbdb0d956','solver.tol','0.001');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','C','1');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','calibration','sigmoid');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','cv','0');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','dataset','claims');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','dataset.label','label');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','dataset.positive','yes');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','dataset.types.branch','category');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','decision','sign');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','gamma','1x');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','imbalance','none');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','kernel','rbf');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','learner','svm');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','method','cost+sigmoid');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','npRatio','balanced');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','scale','auto');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','seed','0');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','solver.rank','8');
INSERT INTO "params" VALUES('33f57fea5d894262935631696e4a036e','solver.tol','0.001');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','C','1');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','calibration','sigmoid');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','cv','5');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','dataset','wine');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','dataset.positive','class_2');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','decision','sign');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','duplicates','together');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','gamma','1x');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','imbalance','none');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','kernel','rbf');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','learner','svm');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','method','sigmoid');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','npRatio','1');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','rows','all');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','scale','auto');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','seed','0');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver.selection','second_order');
INSERT INTO "params" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','solver.tol','0.001');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','C','1');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','calibration','none');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','cv','3');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','dataset','wine');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','dataset.positive','class_2');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','decision','sign');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','gamma','8x');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','imbalance','none');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','kernel','rbf');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','learner','svm');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','method','plain');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','npRatio','1');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','scale','auto');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','seed','0');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','solver.selection','second_order');
INSERT INTO "params" VALUES('5e992a2dfb474a58a09eead27512292d','solver.tol','0.001');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','calibration','none');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','cv','0');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','dataset','claims');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','dataset.label','label');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','dataset.positive','yes');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','decision','sign');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','imbalance','enn');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','learner','forest');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','learner_args.max_depth','2');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','learner_args.n_estimators','3');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','method','forest+enn');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','npRatio','1');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','scale','auto');
INSERT INTO "params" VALUES('7e3c5e21027e4fd8958b6586007b75a6','seed','0');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','C','1');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','calibration','none');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','cv','0');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','dataset','notes');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','dataset.label','label');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','dataset.positive','first');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','decision','sign');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','imbalance','none');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','kernel','string');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','learner','svm');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','method','plain');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','npRatio','1');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver.selection','second_order');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','solver.tol','0.001');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','string.decay','0.5');
INSERT INTO "params" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','string.length','3');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','C','1');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','calibration','none');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','cv','3');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','dataset','wine');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','dataset.positive','class_2');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','decision','sign');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','gamma','8x');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','imbalance','none');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','kernel','rbf');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','learner','svm');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','method','cost');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','npRatio','balanced');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','scale','auto');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','seed','0');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','solver.selection','second_order');
INSERT INTO "params" VALUES('a65350334324428fa35e294bc571bdc4','solver.tol','0.001');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','C','1');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','calibration','none');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','coef0','0');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','cost.fn','9');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','cost.fp','2');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','cv','0');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','dataset','sparse');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','dataset.positive','1');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','decision','min_cost');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','degree','3');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','gamma','1x');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','imbalance','smote');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','imbalance_args.k_neighbors','5');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','kernel','poly');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','learner','svm');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','method','smote+min_cost');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','npRatio','1');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','sampling_ratio','1');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','scale','maxabs');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','seed','0');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','solver.selection','second_order');
INSERT INTO "params" VALUES('baca69d738334179a569425cfbdfa5c7','solver.tol','0.001');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','C','1');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','calibration','none');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','cv','5');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','dataset','wine');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','dataset.positive','class_2');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','decision','sign');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','duplicates','together');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','gamma','1x');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','imbalance','none');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','kernel','rbf');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','learner','svm');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','method','plain');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','npRatio','1');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','scale','auto');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','seed','0');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver.selection','second_order');
INSERT INTO "params" VALUES('d109b23cb9e54d81b6f212b592caa09e','solver.tol','0.001');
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
INSERT INTO "runs" VALUES('a65350334324428fa35e294bc571bdc4','wine rbf gamma=8x C=1 npRatio=balanced','UNKNOWN','','','user','FINISHED',1798689907639,1798689914877,'','active','file:///store/mlruns/smolab/a65350334324428fa35e294bc571bdc4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5e992a2dfb474a58a09eead27512292d','wine rbf gamma=8x C=1','UNKNOWN','','','user','FINISHED',1798689914468,1798689914898,'','active','file:///store/mlruns/smolab/5e992a2dfb474a58a09eead27512292d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d109b23cb9e54d81b6f212b592caa09e','wine rbf gamma=1x C=1 duplicates=together cv=5','UNKNOWN','','','user','FINISHED',1798689917807,1798689918123,'','active','file:///store/mlruns/smolab/d109b23cb9e54d81b6f212b592caa09e/artifacts',2,NULL);
INSERT INTO "runs" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','final: wine sigmoid','UNKNOWN','','','user','FINISHED',1798689918186,1798689918196,'','active','file:///store/mlruns/smolab/3f7632cd042b40e2a89b3e57ad9e4499/artifacts',2,NULL);
INSERT INTO "runs" VALUES('33f57fea5d894262935631696e4a036e','claims rbf gamma=1x C=1 solver.rank=8 npRatio=balanced sigmoid','UNKNOWN','','','user','FINISHED',1798689922782,1798689924838,'','active','file:///store/mlruns/smolab/33f57fea5d894262935631696e4a036e/artifacts',3,NULL);
INSERT INTO "runs" VALUES('7e3c5e21027e4fd8958b6586007b75a6','claims forest n_estimators=3 max_depth=2 enn','UNKNOWN','','','user','FINISHED',1798689928204,1798689928452,'','active','file:///store/mlruns/smolab/7e3c5e21027e4fd8958b6586007b75a6/artifacts',3,NULL);
INSERT INTO "runs" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','notes string C=1','UNKNOWN','','','user','FINISHED',1798689930401,1798689931325,'','active','file:///store/mlruns/smolab/9438d7d3b71b45529c404b78bbd2c3ff/artifacts',3,NULL);
INSERT INTO "runs" VALUES('29a70d8dcd694307a843380dbdb0d956','table rbf gamma=1x C=1 solver.multiclass=ovo isotonic','UNKNOWN','','','user','FINISHED',1798689934013,1798689934239,'','active','file:///store/mlruns/smolab/29a70d8dcd694307a843380dbdb0d956/artifacts',3,NULL);
INSERT INTO "runs" VALUES('baca69d738334179a569425cfbdfa5c7','sparse poly gamma=1x C=1 smote min_cost cost.fn=9 cost.fp=2 scale=maxabs','UNKNOWN','','','user','FINISHED',1798689936348,1798689937249,'','active','file:///store/mlruns/smolab/baca69d738334179a569425cfbdfa5c7/artifacts',3,NULL);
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
	run_uuid VARCHAR(32) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	CONSTRAINT tag_pk PRIMARY KEY ("run_uuid", "key"), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
) WITHOUT ROWID;
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','classes','{"0": "first", "1": "second", "2": "third"}');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','command','smolab run name=models duplicates=keep dataset.train=table.csv dataset.test=table.csv solver.multiclass=ovo calibration=isotonic');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','data_digest','e9723f7b02cd8714bd7a364af3c05be5');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','identity','c2d0d63adfbcd06743d646e142e17c42');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.runColor','#91f048');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.runName','table rbf gamma=1x C=1 solver.multiclass=ovo isotonic');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','mlflow.user','user');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','results_version','3');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the figures may be too good: duplicates is keep."}
{"code": "few_positives", "column": "label", "message": "Class ''third'' has only 20 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one, and dataset.positive sets one class against the rest."}');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','schema_digest','032ad419c5365de61347e47cc8177244');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','smolab.asked','1798689932841');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','sweep','3ae7c93861374c24a426e28a5e9900c5');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.numba','0.68.1');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.python','3.11.7');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('29a70d8dcd694307a843380dbdb0d956','warnings','');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','classes','{"0": "no", "1": "yes"}');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','command','smolab run name=models duplicates=keep dataset.train=claims.csv dataset.test=claims.csv npRatio=balanced solver.rank=8 calibration=sigmoid dataset.types.branch=category');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','data_digest','677c8442b4766466cc38850327b92bad');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','identity','c6d2252d0dab1d37ddb18c1b61b61fe7');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.runColor','#4853f0');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.runName','claims rbf gamma=1x C=1 solver.rank=8 npRatio=balanced sigmoid');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','mlflow.user','user');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','results_version','3');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the figures may be too good: duplicates is keep."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, so it is left out; dataset.types.order=category keeps it."}');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','schema_digest','19135d679ebda6a12af1ef53204e1a67');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','smolab.asked','1798689920664');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','sweep','e9974dee435842858837db9d5e98a0d2');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.numba','0.68.1');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.python','3.11.7');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('33f57fea5d894262935631696e4a036e','warnings','');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','classes','{"0": "not class_2", "1": "class_2"}');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','data_digest','36fbabb98d19f72afdbb620f392e3daf');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','final_of','d109b23cb9e54d81b6f212b592caa09e');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','identity','4df518abb975122842d6db5ac689f742');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.runColor','#99772e');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.runName','final: wine sigmoid');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','mlflow.user','user');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','results_version','1');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','risks','');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','schema_digest','5d0bbe479e3cceaf346b778ce98e68f7');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','smolab.asked','1798689917633');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','smolab.question','{"metric": "balanced_accuracy", "baselines": ["plain"], "source": "dataset=wine"}');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','sweep','542a3141360f44c3a2f5ef63dd1803c2');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','tested_runs','d109b23cb9e54d81b6f212b592caa09e');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.numba','0.68.1');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.python','3.11.7');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('3f7632cd042b40e2a89b3e57ad9e4499','warnings','');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','classes','{"0": "not class_2", "1": "class_2"}');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','data_digest','36fbabb98d19f72afdbb620f392e3daf');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','identity','29b02a4401f1118d1f2344ce9c38276e');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.runColor','#7f7f7f');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.runName','wine rbf gamma=8x C=1');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','mlflow.user','user');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','results_version','1');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','risks','');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','schema_digest','5d0bbe479e3cceaf346b778ce98e68f7');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','smolab.asked','1798689904155');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','sweep','3b0c17c984f144d5b372c0b8a33acd22');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.numba','0.68.1');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.python','3.11.7');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('5e992a2dfb474a58a09eead27512292d','warnings','');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','classes','{"0": "no", "1": "yes"}');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','command','smolab run name=models duplicates=keep dataset.train=claims.csv dataset.test=claims.csv learner=forest learner_args.n_estimators=3 learner_args.max_depth=2 imbalance=enn');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','data_digest','237be9f0b714797074be27c21162a0d9');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','identity','127a2fbc290f322c98ed4125ffec6ffd');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.runColor','#3ba9c4');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.runName','claims forest n_estimators=3 max_depth=2 enn');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','mlflow.user','user');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','results_version','3');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the figures may be too good: duplicates is keep."}
{"code": "identifier", "column": "order", "message": "Column ''order'' names rows rather than describes them, so it is left out; dataset.types.order=category keeps it."}');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','schema_digest','7cda84f1a92b17ceed6ae8eca27f81b4');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','smolab.asked','1798689927151');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','sweep','f793de61d7624e94a141317c5b700957');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.numba','0.68.1');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.python','3.11.7');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('7e3c5e21027e4fd8958b6586007b75a6','warnings','');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','classes','{"0": "not first", "1": "first"}');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','command','smolab run name=models duplicates=keep dataset.train=notes.csv dataset.test=notes.csv kernel=string dataset.positive=first');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','data_digest','ab810006771785f77e124b1f3bbeee4e');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','identity','7c7d2fb490f648f7322ef5d78a57c495');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.runColor','#7f7f7f');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.runName','notes string C=1');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','mlflow.user','user');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','results_version','1');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the figures may be too good: duplicates is keep."}
{"code": "few_positives", "column": "label", "message": "Class ''first'' has only 24 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','schema_digest','93e965a05c275745f1aaccac5e319e70');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','smolab.asked','1798689929894');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','sweep','5af5f97bceb94dc081dbf7c9117058e9');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.numba','0.68.1');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.python','3.11.7');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('9438d7d3b71b45529c404b78bbd2c3ff','warnings','');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','classes','{"0": "not class_2", "1": "class_2"}');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','data_digest','36fbabb98d19f72afdbb620f392e3daf');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','identity','30ef5b11b6b7270e35c32b690ce4986d');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.runColor','#d62728');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.runName','wine rbf gamma=8x C=1 npRatio=balanced');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','mlflow.user','user');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','results_version','1');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','risks','');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','schema_digest','5d0bbe479e3cceaf346b778ce98e68f7');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','smolab.asked','1798689904155');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','sweep','3b0c17c984f144d5b372c0b8a33acd22');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.numba','0.68.1');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.python','3.11.7');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('a65350334324428fa35e294bc571bdc4','warnings','');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','classes','{"0": "0", "1": "1"}');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','command','smolab run name=models duplicates=keep dataset.train=sparse.txt dataset.test=sparse.txt kernel=poly scale=maxabs imbalance=smote decision=min_cost cost.fn=9 cost.fp=2');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','data_digest','f84f30ac293f007b493053a5baf9a4b1');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','identity','6fd6be37940ab7515665199710eb6c9b');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.runColor','#992e42');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.runName','sparse poly gamma=1x C=1 smote min_cost cost.fn=9 cost.fp=2 scale=maxabs');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','mlflow.user','user');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','results_version','1');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the figures may be too good: duplicates is keep."}
{"code": "few_positives", "column": null, "message": "Class ''1'' has only 20 rows, so every result is rough. Only more data mends that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','schema_digest','5afc3e7b80854a167b7c6a87704358d7');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','smolab.asked','1798689935757');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','smolab.question','{"metric": null, "baselines": [], "source": null}');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','sweep','6309d72999784ed3b787fa3d6286fddd');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.numba','0.68.1');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.python','3.11.7');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('baca69d738334179a569425cfbdfa5c7','warnings','');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','classes','{"0": "not class_2", "1": "class_2"}');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','data_digest','36fbabb98d19f72afdbb620f392e3daf');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','identity','0bc28716dff47b9a19cf906c65aa620f');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.loggedImages','True');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.runColor','#7f7f7f');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.runName','wine rbf gamma=1x C=1 duplicates=together cv=5');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.source.name','smolab');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.source.type','LOCAL');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','mlflow.user','user');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','results_version','1');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','risks','');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','schema_digest','5d0bbe479e3cceaf346b778ce98e68f7');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','smolab.asked','1798689917633');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','smolab.question','{"metric": "balanced_accuracy", "baselines": ["plain"], "source": "dataset=wine"}');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','sweep','13da2a6bf13f4ce1827a2c633cc72d87');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.imbalanced-learn','0.14.2');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.mlflow','3.18.2');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.numba','0.68.1');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.numpy','2.4.6');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.python','3.11.7');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.scikit-learn','1.9.1');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.scipy','1.17.1');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','version.smolab','0.3.0');
INSERT INTO "tags" VALUES('d109b23cb9e54d81b6f212b592caa09e','warnings','');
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
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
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
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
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
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid) WHERE 0;
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step) WHERE 0;
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid) WHERE 0;
CREATE INDEX index_params_run_uuid ON params (run_uuid) WHERE 0;
CREATE INDEX index_tags_run_uuid ON tags (run_uuid) WHERE 0;
COMMIT;
