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
INSERT INTO "datasets" VALUES('d1be9c9013134aecb957776e42539e0a',1,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('b08716c6f8b84d8e94958d9858c18019',2,'wine','36fbabb98d19f72afdbb620f392e3daf','local','{"uri": "scikit-learn"}',NULL,'{"num_rows": 178}');
INSERT INTO "datasets" VALUES('7da1a3adf174460cbaf8bbc83c82a6e4',3,'claims','677c8442b4766466cc38850327b92bad','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('79634392345d484da4c7319796dca061',3,'claims','237be9f0b714797074be27c21162a0d9','local','{"uri": "claims.csv"}',NULL,'{"num_rows": 120}');
INSERT INTO "datasets" VALUES('b843c9dd9ce64aecbd8595f6e2da6cc6',3,'notes','ab810006771785f77e124b1f3bbeee4e','local','{"uri": "notes.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('ac8b849c3ba648149dc680c2fe838be0',3,'table','e9723f7b02cd8714bd7a364af3c05be5','local','{"uri": "table.csv"}',NULL,'{"num_rows": 72}');
INSERT INTO "datasets" VALUES('75d1df7b33f2480f90c36e325de19516',3,'sparse','f84f30ac293f007b493053a5baf9a4b1','local','{"uri": "sparse.txt"}',NULL,'{"num_rows": 72}');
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
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`param/npRatio`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\"],\"columnWidths\":{\"attributes.`Run Name`\":321,\"runDateAndNestInfo\":44,\"params.`method`\":100,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"metrics.`param/npRatio`\":121,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114},\"runsPinned\":[],\"orderByKey\":\"metrics.`cv/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"costs\",\"name\":\"By each key that varies\",\"display\":true,\"columns\":2},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[\"method\"],\"selectedMetrics\":[\"param/npRatio\",\"test/f1\",\"test/balanced_accuracy\",\"cv/balanced_accuracy\"]},{\"uuid\":\"by param/npRatio\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"cv/balanced_accuracy\"}},{\"uuid\":\"by method\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"PARAM\",\"key\":\"method\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"cv/balanced_accuracy\"}},{\"uuid\":\"test/recall\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"METRIC\",\"key\":\"param/npRatio\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/recall\"}},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false}]}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','It compares plain. There are 178 rows, 48 of them in the rarest class. Each method is tuned by the same 5 folds, over gamma=1x and C=1 for svm. It is then tested on a third of the rows that it never saw, with 1 seed. Equal rows stay on one side.

One run for each point of a smolab sweep, coloured by `method`. Choose by the folds'' `cv/` metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, 100 at first; `smolab report` covers all. The saved view `smolab` has the main columns and charts.',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.given','1834387260',2);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\"],\"columnWidths\":{\"attributes.`Run Name`\":377,\"runDateAndNestInfo\":44,\"params.`method`\":100,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114},\"runsPinned\":[],\"orderByKey\":\"metrics.`cv/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[],\"selectedMetrics\":[\"test/f1\",\"test/balanced_accuracy\",\"cv/balanced_accuracy\"]},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false}]}"}',2);
INSERT INTO "experiment_tags" VALUES('mlflow.note.content','One run for each point of a smolab sweep, coloured by `method`. Choose by the folds'' `cv/` metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, 100 at first; `smolab report` covers all. The saved view `smolab` has the main columns and charts.',3);
INSERT INTO "experiment_tags" VALUES('mlflow.note.given','0',3);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',3);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.smolab','{"name": "smolab", "createdAt": 0, "state": "{\"selectedColumns\":[\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"params.`dataset`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\",\"tags.`warnings`\",\"attributes.`Models`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"runDateAndNestInfo\",\"params.`method`\",\"metrics.`cv/balanced_accuracy`\",\"metrics.`test/balanced_accuracy`\",\"params.`dataset`\",\"metrics.`cv/f1`\",\"metrics.`test/f1`\",\"metrics.`test/recall`\",\"metrics.`test/precision`\",\"metrics.`test/roc_auc`\"],\"columnWidths\":{\"attributes.`Run Name`\":408,\"runDateAndNestInfo\":44,\"params.`method`\":128,\"metrics.`cv/balanced_accuracy`\":170,\"metrics.`test/balanced_accuracy`\":184,\"params.`dataset`\":120,\"metrics.`cv/f1`\":65,\"metrics.`test/f1`\":79,\"metrics.`test/recall`\":107,\"metrics.`test/precision`\":128,\"metrics.`test/roc_auc`\":114},\"runsPinned\":[],\"orderByKey\":\"metrics.`test/balanced_accuracy`\",\"orderByAsc\":false,\"runsHiddenMode\":\"SHOW_ALL\",\"useGroupedValuesInCharts\":false,\"isAccordionReordered\":true,\"compareRunSections\":[{\"uuid\":\"grid\",\"name\":\"Settings and results\",\"display\":true,\"columns\":1},{\"uuid\":\"costs\",\"name\":\"By each key that varies\",\"display\":true,\"columns\":2},{\"uuid\":\"curves\",\"name\":\"Curves of the first ten visible runs\",\"display\":true,\"columns\":1,\"cardHeight\":480}],\"compareRunCharts\":[{\"uuid\":\"PARALLEL\",\"type\":\"PARALLEL\",\"metricSectionId\":\"grid\",\"deleted\":false,\"selectedParams\":[\"dataset\"],\"selectedMetrics\":[\"test/f1\",\"test/balanced_accuracy\"]},{\"uuid\":\"by dataset\",\"type\":\"SCATTER\",\"metricSectionId\":\"costs\",\"deleted\":false,\"xaxis\":{\"type\":\"PARAM\",\"key\":\"dataset\"},\"yaxis\":{\"type\":\"METRIC\",\"key\":\"test/balanced_accuracy\"}},{\"uuid\":\"IMAGE\",\"type\":\"IMAGE\",\"metricSectionId\":\"curves\",\"deleted\":false,\"imageKeys\":[\"roc\",\"pr\"],\"step\":0,\"showRunParams\":false}]}"}',3);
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
INSERT INTO "experiments" VALUES(0,'Default','file:///store/mlruns/0','active',1798773287089,1798773287089,'default');
INSERT INTO "experiments" VALUES(1,'study','file:///store/mlruns/smolab','active',1798773287125,1798773287125,'default');
INSERT INTO "experiments" VALUES(2,'compare-wine','file:///store/mlruns/smolab','active',1798773295715,1798773295715,'default');
INSERT INTO "experiments" VALUES(3,'models','file:///store/mlruns/smolab','active',1798773300289,1798773300289,'default');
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
INSERT INTO "input_tags" VALUES('e81500d55517408d86443ce4a3148655','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('a296f5048eae41619cc27a2d16fd0267','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('019a55789f1a4848abc4de435e962d9c','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('5a5f74c7abad4dab9749ebcf3e9148a4','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('1568e5b6d8694beba1a23f594c413df4','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('d862ae07f77841e29a60819534fb4960','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('0372c73614b847368982047a98d875c8','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('d898a423faa242ceb8d5182edf97fd87','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('7143579dc2574a3dac5a47424c93ebe5','mlflow.data.context','training');
INSERT INTO "input_tags" VALUES('c9e1d8490a6849d1a5059d9c721ff19a','mlflow.data.context','training');
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('e81500d55517408d86443ce4a3148655','DATASET','d1be9c9013134aecb957776e42539e0a','RUN','6b371a2cecad667b99ac3f71f2ce5ef2',0);
INSERT INTO "inputs" VALUES('a296f5048eae41619cc27a2d16fd0267','DATASET','d1be9c9013134aecb957776e42539e0a','RUN','6b371a2c5c4b2276615811adf9dcd1d8',0);
INSERT INTO "inputs" VALUES('019a55789f1a4848abc4de435e962d9c','DATASET','b08716c6f8b84d8e94958d9858c18019','RUN','6b371a2ff67bd4639a7ab25ebffe384a',0);
INSERT INTO "inputs" VALUES('5a5f74c7abad4dab9749ebcf3e9148a4','DATASET','b08716c6f8b84d8e94958d9858c18019','RUN','6b371a30821dbeed02d67d7b66eb7269',0);
INSERT INTO "inputs" VALUES('3d3c734cebdc416c91c18e0f207cef80','RUN_OUTPUT','6b371a30821dbeed02d67d7b66eb7269','MODEL_OUTPUT','m-6b371a30821dbeed02d67d7b66eb7269',0);
INSERT INTO "inputs" VALUES('1568e5b6d8694beba1a23f594c413df4','DATASET','7da1a3adf174460cbaf8bbc83c82a6e4','RUN','6b371a35751e7bbb38428023b6eb65be',0);
INSERT INTO "inputs" VALUES('81eb24eb69844738ac64c03e5ac379f9','RUN_OUTPUT','6b371a35751e7bbb38428023b6eb65be','MODEL_OUTPUT','m-6b371a35751e7bbb38428023b6eb65be',0);
INSERT INTO "inputs" VALUES('d862ae07f77841e29a60819534fb4960','DATASET','79634392345d484da4c7319796dca061','RUN','6b371a3bb24e2107108f96b0499a574d',0);
INSERT INTO "inputs" VALUES('c3e02f283c0045ba90297467ffa999e6','RUN_OUTPUT','6b371a3bb24e2107108f96b0499a574d','MODEL_OUTPUT','m-6b371a3bb24e2107108f96b0499a574d',0);
INSERT INTO "inputs" VALUES('0372c73614b847368982047a98d875c8','DATASET','79634392345d484da4c7319796dca061','RUN','6b371a3fdd67d69c94d68db35e79c37d',0);
INSERT INTO "inputs" VALUES('d2a44a4be8334187977b041191c91fc7','RUN_OUTPUT','6b371a3fdd67d69c94d68db35e79c37d','MODEL_OUTPUT','m-6b371a3fdd67d69c94d68db35e79c37d',0);
INSERT INTO "inputs" VALUES('d898a423faa242ceb8d5182edf97fd87','DATASET','b843c9dd9ce64aecbd8595f6e2da6cc6','RUN','6b371a438e3b9e23d585783e1f640e2f',0);
INSERT INTO "inputs" VALUES('fda4eef33f23401a812519af5c3c5d54','RUN_OUTPUT','6b371a438e3b9e23d585783e1f640e2f','MODEL_OUTPUT','m-6b371a438e3b9e23d585783e1f640e2f',0);
INSERT INTO "inputs" VALUES('7143579dc2574a3dac5a47424c93ebe5','DATASET','ac8b849c3ba648149dc680c2fe838be0','RUN','6b371a47c49adb7c71c5aa86bf7ed505',0);
INSERT INTO "inputs" VALUES('5fff2887ea1d4620b457e31f3a895143','RUN_OUTPUT','6b371a47c49adb7c71c5aa86bf7ed505','MODEL_OUTPUT','m-6b371a47c49adb7c71c5aa86bf7ed505',0);
INSERT INTO "inputs" VALUES('c9e1d8490a6849d1a5059d9c721ff19a','DATASET','75d1df7b33f2480f90c36e325de19516','RUN','6b371a4adcd67ec1e7aa722e687b5487',0);
INSERT INTO "inputs" VALUES('48b620f4051b4f9e94051ed1a0600a87','RUN_OUTPUT','6b371a4adcd67ec1e7aa722e687b5487','MODEL_OUTPUT','m-6b371a4adcd67ec1e7aa722e687b5487',0);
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
INSERT INTO "latest_metrics" VALUES('test/tp',11.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/fn',5.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/recall',0.6875,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/f1',8.14814814814814769583e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/f2',7.33333333333333281522e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',0.84375,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.84375,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/gmean',0.82915619758885,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/mse',4.01280067103100213099e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.33466705599513124624e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.42801573075534662385e+01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.23700114633740287928e-04,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('param/npRatio',2.6875,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',196.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',0.000757019999809927,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',4.56133236499999661361e+00,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/tp',2.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798773292354,0,1,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/balanced_accuracy',0.596969696969697,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.596969696969697,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/mse',0.564096048530879,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/rmse',0.751008394190794,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',1.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.42433045881321818093e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',2.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798773292354,0,1,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/balanced_accuracy',1.00137646314292741434e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',1.6773130967849918943e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',1.1120277818726763061e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',5.36240855944273842048e-02,1798773292354,0,0,'6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "latest_metrics" VALUES('test/tp',7.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/fn',9.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.85,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.15,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/recall',0.4375,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/f1',6.08695652173913082094e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/f2',4.92957746478873248818e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',0.71875,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/aucb',0.71875,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/mse',3.91210032415391872895e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/rmse',0.625467850824798,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/objective',-3.47605597097469569693e+01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.17229422977138764139e-04,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/n_support',118.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',500.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',6.44870000087394146248e-04,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',5.6811603999999960024e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/tp',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/precision',0.0,1798773292367,0,1,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/specificity',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/fpr',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/balanced_accuracy',0.546969696969697,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/aucb',0.546969696969697,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/mse',0.57063730059566,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/rmse',7.55202763902956486496e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',9.69696969696969723884e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.37993041441317232376e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',1.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0,1798773292367,0,1,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',0.0,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/balanced_accuracy',4.55302400039900787009e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',3.22388553010742387461e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',2.14272952911298483757e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',5.2486388108147812026e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',5.52720965107487624545e-02,1798773292367,0,0,'6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "latest_metrics" VALUES('test/tp',16.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/tn',44.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/accuracy',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/f1',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/f2',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/aucb',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/gmean',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/mcc',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/mse',0.0664181045611696,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/rmse',2.57717101801897496837e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.13836815784614344695e+01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.82341819876086219665e-04,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/n_support',41.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',118.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',7.30190000012953532859e-04,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.30409635000000356797e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/tp',5.8,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.4,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/fn',0.6,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/tn',16.8,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',9.57608695652173880219e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',4.2391304347826085086e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/precision',9.4285714285714283811e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.04761904761904767191e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/specificity',0.977124183006536,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/fpr',2.28758169934640508136e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/f1',9.19680319680319713349e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/f2',9.09804544732242148619e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/balanced_accuracy',9.40943043884220342576e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/aucb',9.40943043884220342576e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/gmean',9.39148920087249594601e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/mcc',0.894471379329624,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',0.996358543417367,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',9.91666666666666807294e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/mse',1.36935427785837976477e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/rmse',3.63985108422467340538e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',9.38095238095238093123e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',9.68253968253968366752e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',8.36660026534075562665e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',5.47722557505166185443e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',4.47213595499957927703e-01,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',2.94794863866782649863e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',2.94794863866782476391e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',7.82460796435951871918e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',8.74817765279706366365e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',3.13453040739393520852e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',3.13453040739393451463e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',5.14732780556480598588e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',6.85977145825760470376e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/balanced_accuracy',4.29844358185742167477e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',4.29844358185742167477e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',4.42445750389430514371e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',7.16177185263996152198e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',5.01079658823480513646e-03,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',1.16033266009630351561e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',5.12435966340957435583e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',7.45844205625632444833e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.085183541999992,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',4.36838676923035837407e-02,1798773295932,0,0,'6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.28045179442230470099e+01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.23091780304884856889e-04,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('solver/n_support',44.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',122.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',8.68539000066448352299e-04,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.61545870000003866095e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/tp',9.4,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/fp',0.4,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/fn',0.2,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/tn',25.6,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/accuracy',9.83174603174603256583e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/error_rate',1.68253968253968232138e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/precision',9.6181818181818168334e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/recall',9.80000000000000093258e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/specificity',9.84615384615384670041e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/fpr',1.53846153846153854694e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/f1',9.6942355889724307616e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/f2',9.75404074673347665225e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/balanced_accuracy',9.82307692307692326139e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/aucb',9.82307692307692326139e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/gmean',9.81968929886470887069e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/mcc',9.59231367135756629593e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/roc_auc',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/average_precision',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/mse',1.15493939235886439176e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/rmse',3.36864697204609542247e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/recall_at_max_fpr',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/partial_auc',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/brier',1.10269051446250411496e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/log_loss',4.55862460496013477406e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/calibration_slope',0.0,1798773296202,0,1,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/calibration_intercept',-1.23571581826189907937e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/tp',5.47722557505166185443e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/fn',4.47213595499958038725e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/tn',5.4772255750516607442e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/accuracy',1.53628327099455154469e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/error_rate',1.53628327099455102427e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/precision',0.0523813101486834,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/recall',4.47213595499957872192e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/specificity',2.10662522117371457663e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/fpr',2.10662522117371596441e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/f1',2.79872566920173274085e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/f2',3.35266671360225643194e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/balanced_accuracy',2.04606708896467627545e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/aucb',2.04606708896467627545e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/gmean',2.09882512671959869932e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/mcc',3.72594876893529644568e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/roc_auc',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/average_precision',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/mse',3.2286406624659036435e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/rmse',5.02010335194058784913e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/partial_auc',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/brier',0.011423786596401,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/log_loss',2.84304497261624218584e-02,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_slope',0.0,1798773296202,0,1,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv_std/calibration_intercept',1.06930247990402294e+00,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('tested/recall',1.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('tested/fpr',0.0,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('tested/flag_rate',2.66666666666666662965e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('cv/flag_rate',2.75280898876404500619e-01,1798773296202,0,0,'6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "latest_metrics" VALUES('test/tp',14.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/fp',12.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/fn',1.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/tn',33.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/accuracy',7.83333333333333325931e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/error_rate',2.16666666666666674068e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/precision',5.38461538461538435917e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/recall',9.33333333333333348136e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/specificity',7.33333333333333281522e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/fpr',2.66666666666666662965e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/f1',6.82926829268292734376e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/f2',0.813953488372093,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',8.33333333333333259318e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.33333333333333259318e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.27311576399390458114e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/mcc',5.82551728035463067811e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.21481481481481456974e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/average_precision',7.98674843674843759622e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/mse',6.49545228458692780471e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/rmse',8.05943688143714420668e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',6.66666666666666629659e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',6.92307692307692290611e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/brier',1.10525430101208979594e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/log_loss',0.354967448220268,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',2.29323256726845414732e+00,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-2.30328169500050444762e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/objective',-2.46374067430407528433e+01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',1.26793112580569911074e-04,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/n_support',8.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('param/npRatio',3.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('param/gamma',2.07156810264919888364e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',13.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',0.00661112900002081,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.91912611999999871414e-01,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773301614,0,0,'6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "latest_metrics" VALUES('test/tp',13.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/fp',5.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/tn',40.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/accuracy',8.83333333333333303727e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/error_rate',1.16666666666666668517e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/precision',7.22222222222222209886e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/recall',8.66666666666666696272e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/specificity',8.88888888888888839545e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/fpr',1.11111111111111104943e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/f1',7.87878787878787845144e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/f2',8.3333333333333337034e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',8.77777777777777767909e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.77777777777777767909e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.77707451472511057666e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/mcc',7.13932893461873718798e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.02222222222222258736e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/average_precision',8.33262534046750436012e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/mse',4.64752986089854769335e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/rmse',6.81727941403207249315e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',0.8,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',7.38129154795821418311e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/brier',1.16188246522463720089e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/log_loss',3.96054250327946499865e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',1.49908648864225368946e+00,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-7.20932746896300824523e-01,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.09015650000401365105e-02,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',9.98397009999996143392e-02,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773307110,0,0,'6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "latest_metrics" VALUES('test/tp',15.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/fp',4.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/tn',41.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.33333333333333348136e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/error_rate',6.66666666666666657414e-02,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/precision',7.89473684210526327476e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.1111111111111109384e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/fpr',8.88888888888888922812e-02,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/f1',8.82352941176470562112e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/f2',9.49367088607594888927e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',9.55555555555555491409e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.55555555555555491409e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.54521404218423574761e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.48114523878724213545e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/average_precision',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/mse',4.2424233362151166915e+00,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/rmse',2.05971438219358882193e+00,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/brier',8.38774726234478747166e-03,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/log_loss',8.07133582702274920972e-02,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',0.0,1798773311198,0,1,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-3.57134542045340563909e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/expected_cost',60.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/saving',615.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('blend/laplacian',3.49075302714540125492e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('blend/exponential',1.87242258618432966255e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('blend/trees',1.69118993105716930447e-01,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('blend/gam',0.29456344556131,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.30767592500001228472e+00,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.31502436099999986396e+00,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773311198,0,0,'6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "latest_metrics" VALUES('test/tp',10.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/fp',0.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/tn',24.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/precision',1.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/recall',8.3333333333333337034e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/specificity',1.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/fpr',0.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/f1',9.0909090909090906063e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/f2',8.62068965517241325713e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',9.16666666666666740681e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.16666666666666740681e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.12870929175276901723e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.96527777777777790113e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.93589743589743612517e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/mse',1.83823137286640236887e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/rmse',4.28746005563480692135e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',9.64387464387464365955e-01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.31723739169637532597e+01,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.08619509254215351745e-04,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/n_support',19.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',35.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',4.17751970001063455129e-02,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.57861370900000030914e+00,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('param/threshold',0.0,1798773315363,0,0,'6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "latest_metrics" VALUES('test/tp',34.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/fp',2.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/fn',2.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/tn',70.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/precision',9.45887445887445887926e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/recall',9.48412698412698484951e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/specificity',9.72027972027972086976e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/fpr',2.79720279720279720037e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/f1',0.945824706694272,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/f2',9.47055658421560697668e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',9.48412698412698484951e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/aucb',9.60220335220335230452e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/gmean',9.59825551712843338947e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/mcc',9.18715675030008838142e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.97635697635697593632e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.95382395382395479543e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/mse',3.23600858313831341028e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/rmse',5.66586178771538162557e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/tp',11.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/fp',0.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/fn',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/tn',24.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/accuracy',9.72222222222222209886e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/error_rate',2.77777777777777762358e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/precision',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/recall',9.16666666666666629659e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/specificity',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/fpr',0.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/f1',9.56521739130434811571e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/f2',9.32203389830508433178e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/aucb',9.58333333333333259318e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/gmean',9.57427107756338102717e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/mcc',0.938083151964686,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/roc_auc',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/average_precision',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/mse',0.263300973242844,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/rmse',5.13128612769590208841e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/tp',13.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/fp',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/fn',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/tn',21.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/accuracy',9.44444444444444419772e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/error_rate',5.55555555555555524716e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/precision',9.28571428571428603149e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/specificity',9.54545454545454585826e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/fpr',4.5454545454545455807e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/f1',9.28571428571428603149e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/f2',9.28571428571428603149e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/aucb',9.41558441558441594487e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/gmean',9.41468871691271802504e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/mcc',8.83116883116883077953e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/roc_auc',9.96753246753246724409e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/average_precision',9.95238095238095255012e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/mse',3.04421280628862700456e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/rmse',0.551743854183137,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/tp',10.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/fp',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/fn',0.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/tn',25.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/accuracy',9.72222222222222209886e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/error_rate',2.77777777777777762358e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/precision',9.0909090909090906063e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/recall',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/f1',9.52380952380952328084e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/f2',9.80392156862745056677e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/aucb',9.80769230769230837552e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/gmean',9.80580675690920222642e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/mcc',9.34946990008457268217e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/mse',4.03080321069787306242e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/rmse',6.34886069361887406259e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/brier',2.50740405374113746461e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/log_loss',1.89079281512320701574e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/calibration_slope',2.60724873964489223254e+00,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/calibration_intercept',-6.37319277215200614278e-03,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/brier',1.76011087232099509847e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/log_loss',1.08382592001714128659e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_slope',0.0,1798773319084,0,1,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_0/calibration_intercept',-8.879707007275933206e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/brier',3.51064144687376483711e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/log_loss',1.53953169462157785085e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_slope',2.60724873964489223254e+00,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_1/calibration_intercept',0.100976824263931,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/brier',2.25145984202865245826e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/log_loss',1.07121010563993090958e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_slope',0.0,1798773319084,0,1,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/class_2/calibration_intercept',-3.12993325076276820984e-02,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.85600881471541327982e+01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.02650956189986963806e-04,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/n_support',48.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('param/gamma',3.71986222732491489395e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',146.0,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',1.61158099967906309757e-03,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',1.69958235000000179582e-01,1798773319084,0,0,'6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "latest_metrics" VALUES('test/tp',10.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/fp',9.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/fn',0.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/tn',17.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/accuracy',0.75,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/error_rate',0.25,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/precision',5.26315789473684181309e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/recall',1.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/specificity',6.53846153846153854694e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/fpr',3.46153846153846145305e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/f1',6.89655172413793149388e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/f2',0.847457627118644,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/balanced_accuracy',8.26923076923076871835e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/aucb',8.26923076923076871835e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/gmean',8.08607540062639906786e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/mcc',0.586625565975325,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/roc_auc',9.9230769230769233502e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/average_precision',9.8090909090909084167e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/mse',4.972604695218301174e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/rmse',0.705166979886204,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/recall_at_max_fpr',1.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/partial_auc',9.21104536489151914935e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/expected_cost',0.5,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('test/saving',9.44444444444444419772e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/objective',-1.66269720773788769467e+01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/kkt_gap',2.02116421907955201575e-04,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/n_support',29.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('param/C',1.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('param/npRatio',1.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('param/gamma',4.92378985515763756275e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/n_iter',71.0,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/fit_seconds',6.55309000194392865523e-04,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('solver/cpu_seconds',7.9383952900000043229e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "latest_metrics" VALUES('param/threshold',-8.19105648654827600552e-01,1798773322516,0,0,'6b371a4adcd67ec1e7aa722e687b5487');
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
INSERT INTO "logged_model_metrics" VALUES('m-6b371a30821dbeed02d67d7b66eb7269','cv/balanced_accuracy',1798773296202,0,9.82307692307692326139e-01,2,'6b371a30821dbeed02d67d7b66eb7269',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a35751e7bbb38428023b6eb65be','test/balanced_accuracy',1798773301614,0,8.33333333333333259318e-01,3,'6b371a35751e7bbb38428023b6eb65be',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a35751e7bbb38428023b6eb65be','test/f1',1798773301614,0,6.82926829268292734376e-01,3,'6b371a35751e7bbb38428023b6eb65be',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a3bb24e2107108f96b0499a574d','test/balanced_accuracy',1798773307110,0,8.77777777777777767909e-01,3,'6b371a3bb24e2107108f96b0499a574d',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a3bb24e2107108f96b0499a574d','test/f1',1798773307110,0,7.87878787878787845144e-01,3,'6b371a3bb24e2107108f96b0499a574d',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a3fdd67d69c94d68db35e79c37d','test/expected_cost',1798773311198,0,60.0,3,'6b371a3fdd67d69c94d68db35e79c37d',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a3fdd67d69c94d68db35e79c37d','test/f1',1798773311198,0,8.82352941176470562112e-01,3,'6b371a3fdd67d69c94d68db35e79c37d',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a438e3b9e23d585783e1f640e2f','test/balanced_accuracy',1798773315363,0,9.16666666666666740681e-01,3,'6b371a438e3b9e23d585783e1f640e2f',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a438e3b9e23d585783e1f640e2f','test/f1',1798773315363,0,9.0909090909090906063e-01,3,'6b371a438e3b9e23d585783e1f640e2f',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a47c49adb7c71c5aa86bf7ed505','test/balanced_accuracy',1798773319084,0,9.48412698412698484951e-01,3,'6b371a47c49adb7c71c5aa86bf7ed505',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a47c49adb7c71c5aa86bf7ed505','test/f1',1798773319084,0,0.945824706694272,3,'6b371a47c49adb7c71c5aa86bf7ed505',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a4adcd67ec1e7aa722e687b5487','test/expected_cost',1798773322516,0,0.5,3,'6b371a4adcd67ec1e7aa722e687b5487',NULL,NULL,NULL);
INSERT INTO "logged_model_metrics" VALUES('m-6b371a4adcd67ec1e7aa722e687b5487','test/f1',1798773322516,0,6.89655172413793149388e-01,3,'6b371a4adcd67ec1e7aa722e687b5487',NULL,NULL,NULL);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
INSERT INTO "logged_model_params" VALUES('m-6b371a30821dbeed02d67d7b66eb7269',2,'dataset','wine');
INSERT INTO "logged_model_params" VALUES('m-6b371a30821dbeed02d67d7b66eb7269',2,'method','plain');
INSERT INTO "logged_model_params" VALUES('m-6b371a35751e7bbb38428023b6eb65be',3,'dataset','claims');
INSERT INTO "logged_model_params" VALUES('m-6b371a35751e7bbb38428023b6eb65be',3,'method','cost+sigmoid');
INSERT INTO "logged_model_params" VALUES('m-6b371a3bb24e2107108f96b0499a574d',3,'dataset','claims');
INSERT INTO "logged_model_params" VALUES('m-6b371a3bb24e2107108f96b0499a574d',3,'method','forest+enn');
INSERT INTO "logged_model_params" VALUES('m-6b371a3fdd67d69c94d68db35e79c37d',3,'dataset','claims');
INSERT INTO "logged_model_params" VALUES('m-6b371a3fdd67d69c94d68db35e79c37d',3,'method','blend+min_cost');
INSERT INTO "logged_model_params" VALUES('m-6b371a438e3b9e23d585783e1f640e2f',3,'dataset','notes');
INSERT INTO "logged_model_params" VALUES('m-6b371a438e3b9e23d585783e1f640e2f',3,'method','plain');
INSERT INTO "logged_model_params" VALUES('m-6b371a47c49adb7c71c5aa86bf7ed505',3,'dataset','table');
INSERT INTO "logged_model_params" VALUES('m-6b371a47c49adb7c71c5aa86bf7ed505',3,'method','isotonic');
INSERT INTO "logged_model_params" VALUES('m-6b371a4adcd67ec1e7aa722e687b5487',3,'dataset','sparse');
INSERT INTO "logged_model_params" VALUES('m-6b371a4adcd67ec1e7aa722e687b5487',3,'method','smote+min_cost');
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
INSERT INTO "logged_models" VALUES('m-6b371a30821dbeed02d67d7b66eb7269',2,'model','file:///store/mlruns/smolab/models/m-6b371a30821dbeed02d67d7b66eb7269/artifacts',1798773296202,1798773296202,2,'active',NULL,'6b371a30821dbeed02d67d7b66eb7269',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a35751e7bbb38428023b6eb65be',3,'model','file:///store/mlruns/smolab/models/m-6b371a35751e7bbb38428023b6eb65be/artifacts',1798773301614,1798773301614,2,'active',NULL,'6b371a35751e7bbb38428023b6eb65be',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a3bb24e2107108f96b0499a574d',3,'model','file:///store/mlruns/smolab/models/m-6b371a3bb24e2107108f96b0499a574d/artifacts',1798773307110,1798773307110,2,'active',NULL,'6b371a3bb24e2107108f96b0499a574d',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a3fdd67d69c94d68db35e79c37d',3,'model','file:///store/mlruns/smolab/models/m-6b371a3fdd67d69c94d68db35e79c37d/artifacts',1798773311198,1798773311198,2,'active',NULL,'6b371a3fdd67d69c94d68db35e79c37d',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a438e3b9e23d585783e1f640e2f',3,'model','file:///store/mlruns/smolab/models/m-6b371a438e3b9e23d585783e1f640e2f/artifacts',1798773315363,1798773315363,2,'active',NULL,'6b371a438e3b9e23d585783e1f640e2f',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a47c49adb7c71c5aa86bf7ed505',3,'model','file:///store/mlruns/smolab/models/m-6b371a47c49adb7c71c5aa86bf7ed505/artifacts',1798773319084,1798773319084,2,'active',NULL,'6b371a47c49adb7c71c5aa86bf7ed505',NULL);
INSERT INTO "logged_models" VALUES('m-6b371a4adcd67ec1e7aa722e687b5487',3,'model','file:///store/mlruns/smolab/models/m-6b371a4adcd67ec1e7aa722e687b5487/artifacts',1798773322516,1798773322516,2,'active',NULL,'6b371a4adcd67ec1e7aa722e687b5487',NULL);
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
INSERT INTO "metrics" VALUES('test/tp',11.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/fn',5.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.16666666666666629659e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',8.33333333333333287074e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.6875,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.14814814814814769583e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/f2',7.33333333333333281522e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',0.84375,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.84375,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/gmean',0.82915619758885,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/mcc',7.85714285714285698425e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.01280067103100213099e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.33466705599513124624e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.42801573075534662385e+01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.23700114633740287928e-04,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',2.6875,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',196.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',0.000757019999809927,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',4.56133236499999661361e+00,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/tp',2.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/fn',8.66666666666666607454e+00,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.8012820512820513219e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.19871794871794895565e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,1);
INSERT INTO "metrics" VALUES('cv/recall',1.93939393939393939225e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/f1',2.93040293040293053916e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/f2',2.23978919631093537079e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/balanced_accuracy',0.596969696969697,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.596969696969697,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',3.52952321581632311175e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',3.15544158518675454949e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.9438722197342876985e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.84652586470768365067e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/mse',0.564096048530879,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',0.751008394190794,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',1.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.42433045881321818093e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',2.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',2.51661147842358312587e+00,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',6.13076601357570930006e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',6.13076601357570930006e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',2.00275292628585538379e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.85995916424075236061e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',2.2734432051037412048e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/balanced_accuracy',1.00137646314292741434e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',1.00137646314292741434e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',3.22561744390581772723e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',2.91818746052178779049e-01,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.22834834545667873767e-03,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.51070397503656420751e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',1.6773130967849918943e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',1.1120277818726763061e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',5.36240855944273842048e-02,1798773292354,'6b371a2cecad667b99ac3f71f2ce5ef2',0,0);
INSERT INTO "metrics" VALUES('test/tp',7.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/fn',9.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.85,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.15,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/recall',0.4375,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/f1',6.08695652173913082094e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/f2',4.92957746478873248818e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',0.71875,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/aucb',0.71875,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/gmean',6.61437827766147679042e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/mcc',6.02667028440922236676e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.91210032415391872895e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/rmse',0.625467850824798,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-3.47605597097469569693e+01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.17229422977138764139e-04,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',118.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('param/gamma',6.15384615384615307753e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',500.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',6.44870000087394146248e-04,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',5.6811603999999960024e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/tp',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/fn',9.66666666666666607454e+00,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/tn',2.86666666666666678517e+01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',7.54487179487179471237e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',2.45512820512820528762e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/precision',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,1);
INSERT INTO "metrics" VALUES('cv/recall',9.39393939393939475523e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/f1',1.63170163170163168286e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/f2',1.1311417462000705747e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/balanced_accuracy',0.546969696969697,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',0.546969696969697,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',2.47543066242686293776e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',2.15729089193142709035e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',9.93304970891177752001e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.82515834334016235906e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/mse',0.57063730059566,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',7.55202763902956486496e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',9.69696969696969723884e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.37993041441317232376e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',1.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',1.15470053837925168416e+00,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.77350269189625842081e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',2.55366465218488693234e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',2.55366465218488346289e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,1);
INSERT INTO "metrics" VALUES('cv_std/recall',9.10604800079801157686e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',0.0,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',1.5469146874626626964e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',1.08964741193342887215e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/balanced_accuracy',4.55302400039900787009e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',4.55302400039900787009e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',2.21343028898234039925e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',1.92731428798617376862e-01,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.80593977285941663379e-03,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.5654992731119542898e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',3.22388553010742387461e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',2.14272952911298483757e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',5.2486388108147812026e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',5.52720965107487624545e-02,1798773292367,'6b371a2c5c4b2276615811adf9dcd1d8',0,0);
INSERT INTO "metrics" VALUES('test/tp',16.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/tn',44.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/f1',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/f2',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/aucb',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/gmean',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/mcc',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/mse',0.0664181045611696,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/rmse',2.57717101801897496837e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.13836815784614344695e+01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.82341819876086219665e-04,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',41.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',118.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',7.30190000012953532859e-04,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.30409635000000356797e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/tp',5.8,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.4,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/fn',0.6,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/tn',16.8,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',9.57608695652173880219e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',4.2391304347826085086e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/precision',9.4285714285714283811e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/recall',9.04761904761904767191e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',0.977124183006536,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',2.28758169934640508136e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/f1',9.19680319680319713349e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/f2',9.09804544732242148619e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/balanced_accuracy',9.40943043884220342576e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',9.40943043884220342576e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',9.39148920087249594601e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',0.894471379329624,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',0.996358543417367,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',9.91666666666666807294e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/mse',1.36935427785837976477e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',3.63985108422467340538e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',9.38095238095238093123e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',9.68253968253968366752e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',8.36660026534075562665e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',5.47722557505166185443e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',4.47213595499957927703e-01,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',2.94794863866782649863e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',2.94794863866782476391e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',7.82460796435951871918e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',8.74817765279706366365e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',3.13453040739393520852e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',3.13453040739393451463e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',5.14732780556480598588e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',6.85977145825760470376e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/balanced_accuracy',4.29844358185742167477e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',4.29844358185742167477e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',4.42445750389430514371e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',7.16177185263996152198e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',5.01079658823480513646e-03,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',1.16033266009630351561e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',5.12435966340957435583e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',7.45844205625632444833e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.085183541999992,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',4.36838676923035837407e-02,1798773295932,'6b371a2ff67bd4639a7ab25ebffe384a',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.28045179442230470099e+01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.23091780304884856889e-04,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',44.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('param/gamma',7.69230769230769134692e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',122.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',8.68539000066448352299e-04,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.61545870000003866095e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/tp',9.4,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/fp',0.4,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/fn',0.2,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/tn',25.6,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/accuracy',9.83174603174603256583e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/error_rate',1.68253968253968232138e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/precision',9.6181818181818168334e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/recall',9.80000000000000093258e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/specificity',9.84615384615384670041e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/fpr',1.53846153846153854694e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/f1',9.6942355889724307616e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/f2',9.75404074673347665225e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/balanced_accuracy',9.82307692307692326139e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/aucb',9.82307692307692326139e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/gmean',9.81968929886470887069e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/mcc',9.59231367135756629593e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/roc_auc',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/average_precision',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/mse',1.15493939235886439176e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/rmse',3.36864697204609542247e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/recall_at_max_fpr',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/partial_auc',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/brier',1.10269051446250411496e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/log_loss',4.55862460496013477406e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/calibration_slope',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,1);
INSERT INTO "metrics" VALUES('cv/calibration_intercept',-1.23571581826189907937e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/tp',5.47722557505166185443e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/fp',5.47722557505166185443e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/fn',4.47213595499958038725e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/tn',5.4772255750516607442e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/accuracy',1.53628327099455154469e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/error_rate',1.53628327099455102427e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/precision',0.0523813101486834,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall',4.47213595499957872192e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/specificity',2.10662522117371457663e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/fpr',2.10662522117371596441e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/f1',2.79872566920173274085e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/f2',3.35266671360225643194e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/balanced_accuracy',2.04606708896467627545e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/aucb',2.04606708896467627545e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/gmean',2.09882512671959869932e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/mcc',3.72594876893529644568e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/roc_auc',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/average_precision',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/mse',3.2286406624659036435e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/rmse',5.02010335194058784913e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/recall_at_max_fpr',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/partial_auc',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/brier',0.011423786596401,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/log_loss',2.84304497261624218584e-02,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv_std/calibration_slope',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,1);
INSERT INTO "metrics" VALUES('cv_std/calibration_intercept',1.06930247990402294e+00,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('tested/recall',1.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('tested/fpr',0.0,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('tested/flag_rate',2.66666666666666662965e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('cv/flag_rate',2.75280898876404500619e-01,1798773296202,'6b371a30821dbeed02d67d7b66eb7269',0,0);
INSERT INTO "metrics" VALUES('test/tp',14.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/fp',12.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/fn',1.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/tn',33.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',7.83333333333333325931e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',2.16666666666666674068e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/precision',5.38461538461538435917e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/recall',9.33333333333333348136e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/specificity',7.33333333333333281522e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/fpr',2.66666666666666662965e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/f1',6.82926829268292734376e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/f2',0.813953488372093,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',8.33333333333333259318e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.33333333333333259318e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.27311576399390458114e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/mcc',5.82551728035463067811e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.21481481481481456974e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',7.98674843674843759622e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/mse',6.49545228458692780471e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/rmse',8.05943688143714420668e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',6.66666666666666629659e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',6.92307692307692290611e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/brier',1.10525430101208979594e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',0.354967448220268,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',2.29323256726845414732e+00,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-2.30328169500050444762e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-2.46374067430407528433e+01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',1.26793112580569911074e-04,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',8.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',3.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('param/gamma',2.07156810264919888364e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',13.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',0.00661112900002081,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.91912611999999871414e-01,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773301614,'6b371a35751e7bbb38428023b6eb65be',0,0);
INSERT INTO "metrics" VALUES('test/tp',13.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/fp',5.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/tn',40.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',8.83333333333333303727e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',1.16666666666666668517e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/precision',7.22222222222222209886e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.66666666666666696272e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/specificity',8.88888888888888839545e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/fpr',1.11111111111111104943e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/f1',7.87878787878787845144e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.3333333333333337034e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',8.77777777777777767909e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.77777777777777767909e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.77707451472511057666e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/mcc',7.13932893461873718798e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.02222222222222258736e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',8.33262534046750436012e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.64752986089854769335e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/rmse',6.81727941403207249315e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',0.8,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',7.38129154795821418311e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/brier',1.16188246522463720089e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',3.96054250327946499865e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',1.49908648864225368946e+00,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-7.20932746896300824523e-01,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.09015650000401365105e-02,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',9.98397009999996143392e-02,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773307110,'6b371a3bb24e2107108f96b0499a574d',0,0);
INSERT INTO "metrics" VALUES('test/tp',15.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/fp',4.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/tn',41.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.33333333333333348136e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',6.66666666666666657414e-02,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/precision',7.89473684210526327476e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.1111111111111109384e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/fpr',8.88888888888888922812e-02,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/f1',8.82352941176470562112e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.49367088607594888927e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',9.55555555555555491409e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.55555555555555491409e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.54521404218423574761e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.48114523878724213545e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.2424233362151166915e+00,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/rmse',2.05971438219358882193e+00,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/brier',8.38774726234478747166e-03,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',8.07133582702274920972e-02,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',0.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,1);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-3.57134542045340563909e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/expected_cost',60.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/saving',615.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('blend/laplacian',3.49075302714540125492e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('blend/exponential',1.87242258618432966255e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('blend/trees',1.69118993105716930447e-01,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('blend/gam',0.29456344556131,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.30767592500001228472e+00,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.31502436099999986396e+00,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773311198,'6b371a3fdd67d69c94d68db35e79c37d',0,0);
INSERT INTO "metrics" VALUES('test/tp',10.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/fp',0.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/tn',24.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/precision',1.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/recall',8.3333333333333337034e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/specificity',1.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/fpr',0.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/f1',9.0909090909090906063e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/f2',8.62068965517241325713e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',9.16666666666666740681e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.16666666666666740681e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.12870929175276901723e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/mcc',8.7705801930702909086e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.96527777777777790113e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.93589743589743612517e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/mse',1.83823137286640236887e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/rmse',4.28746005563480692135e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',9.64387464387464365955e-01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.31723739169637532597e+01,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.08619509254215351745e-04,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',19.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',35.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',4.17751970001063455129e-02,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.57861370900000030914e+00,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('param/threshold',0.0,1798773315363,'6b371a438e3b9e23d585783e1f640e2f',0,0);
INSERT INTO "metrics" VALUES('test/tp',34.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/fp',2.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/fn',2.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/tn',70.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',9.44444444444444419772e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',5.55555555555555524716e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/precision',9.45887445887445887926e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/recall',9.48412698412698484951e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/specificity',9.72027972027972086976e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/fpr',2.79720279720279720037e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/f1',0.945824706694272,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/f2',9.47055658421560697668e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',9.48412698412698484951e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/aucb',9.60220335220335230452e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/gmean',9.59825551712843338947e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/mcc',9.18715675030008838142e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.97635697635697593632e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.95382395382395479543e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/mse',3.23600858313831341028e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/rmse',5.66586178771538162557e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tp',11.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fp',0.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fn',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/tn',24.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/accuracy',9.72222222222222209886e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/error_rate',2.77777777777777762358e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/precision',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/recall',9.16666666666666629659e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/specificity',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/fpr',0.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f1',9.56521739130434811571e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/f2',9.32203389830508433178e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/aucb',9.58333333333333259318e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/gmean',9.57427107756338102717e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mcc',0.938083151964686,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/roc_auc',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/average_precision',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/mse',0.263300973242844,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/rmse',5.13128612769590208841e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tp',13.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fp',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fn',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/tn',21.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/accuracy',9.44444444444444419772e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/error_rate',5.55555555555555524716e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/precision',9.28571428571428603149e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/recall',9.28571428571428603149e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/specificity',9.54545454545454585826e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/fpr',4.5454545454545455807e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f1',9.28571428571428603149e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/f2',9.28571428571428603149e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/aucb',9.41558441558441594487e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/gmean',9.41468871691271802504e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mcc',8.83116883116883077953e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/roc_auc',9.96753246753246724409e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/average_precision',9.95238095238095255012e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/mse',3.04421280628862700456e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/rmse',0.551743854183137,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tp',10.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fp',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fn',0.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/tn',25.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/accuracy',9.72222222222222209886e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/error_rate',2.77777777777777762358e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/precision',9.0909090909090906063e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/recall',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/specificity',9.61538461538461564082e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/fpr',3.84615384615384636735e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f1',9.52380952380952328084e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/f2',9.80392156862745056677e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/aucb',9.80769230769230837552e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/gmean',9.80580675690920222642e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mcc',9.34946990008457268217e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/roc_auc',9.9615384615384616751e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/average_precision',0.990909090909091,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/mse',4.03080321069787306242e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/rmse',6.34886069361887406259e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/brier',2.50740405374113746461e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/log_loss',1.89079281512320701574e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/calibration_slope',2.60724873964489223254e+00,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/calibration_intercept',-6.37319277215200614278e-03,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/brier',1.76011087232099509847e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/log_loss',1.08382592001714128659e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_0/calibration_slope',0.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,1);
INSERT INTO "metrics" VALUES('test/class_0/calibration_intercept',-8.879707007275933206e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/brier',3.51064144687376483711e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/log_loss',1.53953169462157785085e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_slope',2.60724873964489223254e+00,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_1/calibration_intercept',0.100976824263931,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/brier',2.25145984202865245826e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/log_loss',1.07121010563993090958e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/class_2/calibration_slope',0.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,1);
INSERT INTO "metrics" VALUES('test/class_2/calibration_intercept',-3.12993325076276820984e-02,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.85600881471541327982e+01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.02650956189986963806e-04,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',48.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('param/gamma',3.71986222732491489395e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',146.0,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',1.61158099967906309757e-03,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',1.69958235000000179582e-01,1798773319084,'6b371a47c49adb7c71c5aa86bf7ed505',0,0);
INSERT INTO "metrics" VALUES('test/tp',10.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/fp',9.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/fn',0.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/tn',17.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/accuracy',0.75,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/error_rate',0.25,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/precision',5.26315789473684181309e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/recall',1.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/specificity',6.53846153846153854694e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/fpr',3.46153846153846145305e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/f1',6.89655172413793149388e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/f2',0.847457627118644,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/balanced_accuracy',8.26923076923076871835e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/aucb',8.26923076923076871835e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/gmean',8.08607540062639906786e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/mcc',0.586625565975325,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/roc_auc',9.9230769230769233502e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/average_precision',9.8090909090909084167e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/mse',4.972604695218301174e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/rmse',0.705166979886204,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/recall_at_max_fpr',1.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/partial_auc',9.21104536489151914935e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/expected_cost',0.5,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('test/saving',9.44444444444444419772e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/objective',-1.66269720773788769467e+01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/kkt_gap',2.02116421907955201575e-04,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/n_support',29.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('param/C',1.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('param/npRatio',1.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('param/gamma',4.92378985515763756275e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/n_iter',71.0,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/fit_seconds',6.55309000194392865523e-04,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('solver/cpu_seconds',7.9383952900000043229e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
INSERT INTO "metrics" VALUES('param/threshold',-8.19105648654827600552e-01,1798773322516,'6b371a4adcd67ec1e7aa722e687b5487',0,0);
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
INSERT INTO "params" VALUES('dataset','wine','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('dataset.positive','class_2','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('method','cost','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('learner','svm','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('kernel','rbf','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('gamma','8x','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('C','1','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('npRatio','balanced','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('imbalance','none','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('decision','sign','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('calibration','none','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('scale','auto','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('cv','3','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('seed','0','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "params" VALUES('dataset','wine','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('dataset.positive','class_2','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('method','plain','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('learner','svm','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('kernel','rbf','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('gamma','8x','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('C','1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('npRatio','1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('imbalance','none','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('decision','sign','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('calibration','none','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('scale','auto','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('cv','3','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('seed','0','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "params" VALUES('dataset','wine','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('dataset.positive','class_2','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('method','plain','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('learner','svm','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('kernel','rbf','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('gamma','1x','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('C','1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('npRatio','1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('imbalance','none','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('decision','sign','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('calibration','none','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('duplicates','together','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('scale','auto','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('cv','5','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('seed','0','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "params" VALUES('dataset','wine','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('dataset.positive','class_2','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('method','plain','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('learner','svm','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('kernel','rbf','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('gamma','1x','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('C','1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('npRatio','1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('imbalance','none','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('decision','sign','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('calibration','sigmoid','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('duplicates','together','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('scale','auto','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('cv','5','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('rows','all','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('seed','0','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "params" VALUES('dataset','claims','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('dataset.positive','yes','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('dataset.label','label','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('dataset.types.branch','category','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('method','cost+sigmoid','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('learner','svm','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('kernel','rbf','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('gamma','1x','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('solver.rank','8','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('C','1','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('npRatio','balanced','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('imbalance','none','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('decision','sign','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('calibration','sigmoid','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('scale','auto','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('cv','0','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('seed','0','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "params" VALUES('dataset','claims','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('dataset.positive','yes','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('dataset.label','label','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('method','forest+enn','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('learner','forest','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('learner_args.n_estimators','3','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('learner_args.max_depth','2','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('npRatio','1','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('imbalance','enn','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('decision','sign','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('calibration','none','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('scale','auto','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('cv','0','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('seed','0','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "params" VALUES('dataset','claims','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('dataset.positive','yes','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('dataset.label','label','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('method','blend+min_cost','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('learner','blend','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('learner_args.folds','5','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('learner_args.trees','10','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('learner_args.rank','1024','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('npRatio','1','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('imbalance','none','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('decision','min_cost','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('cost.fn','size','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('cost.fp','900','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('calibration','none','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('scale','auto','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('cv','0','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('seed','0','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "params" VALUES('dataset','notes','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('dataset.positive','first','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('dataset.label','label','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('method','plain','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('learner','svm','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('kernel','string','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('string.length','3','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('string.decay','0.5','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('C','1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('npRatio','1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('imbalance','none','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('decision','sign','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('calibration','none','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('cv','0','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "params" VALUES('dataset','table','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('dataset.label','label','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('method','isotonic','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('learner','svm','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('kernel','rbf','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('gamma','1x','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('solver.multiclass','ovo','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('C','1','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('npRatio','1','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('imbalance','none','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('decision','sign','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('calibration','isotonic','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('scale','auto','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('cv','0','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('seed','0','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "params" VALUES('dataset','sparse','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('dataset.positive','1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('method','smote+min_cost','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('learner','svm','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('kernel','poly','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('gamma','1x','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('degree','3','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('coef0','0','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('solver.selection','second_order','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('solver.tol','0.001','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('C','1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('npRatio','1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('imbalance','smote','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('sampling_ratio','1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('imbalance_args.k_neighbors','5','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('decision','min_cost','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('cost.fn','9','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('cost.fp','2','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('calibration','none','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('scale','maxabs','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('cv','0','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "params" VALUES('seed','0','6b371a4adcd67ec1e7aa722e687b5487');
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
INSERT INTO "runs" VALUES('6b371a2cecad667b99ac3f71f2ce5ef2','wine rbf gamma=8x C=1 npRatio=balanced','UNKNOWN','','','user','FINISHED',1798773287792,1798773292354,'','active','file:///store/mlruns/smolab/6b371a2cecad667b99ac3f71f2ce5ef2/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6b371a2c5c4b2276615811adf9dcd1d8','wine rbf gamma=8x C=1','UNKNOWN','','','user','FINISHED',1798773291798,1798773292367,'','active','file:///store/mlruns/smolab/6b371a2c5c4b2276615811adf9dcd1d8/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6b371a2ff67bd4639a7ab25ebffe384a','wine rbf gamma=1x C=1 duplicates=together cv=5','UNKNOWN','','','user','FINISHED',1798773295801,1798773295932,'','active','file:///store/mlruns/smolab/6b371a2ff67bd4639a7ab25ebffe384a/artifacts',2,NULL);
INSERT INTO "runs" VALUES('6b371a30821dbeed02d67d7b66eb7269','final: wine svm plain, by balanced_accuracy: expect 1.000','UNKNOWN','','','user','FINISHED',1798773296185,1798773296202,'','active','file:///store/mlruns/smolab/6b371a30821dbeed02d67d7b66eb7269/artifacts',2,NULL);
INSERT INTO "runs" VALUES('6b371a35751e7bbb38428023b6eb65be','claims rbf gamma=1x solver.rank=8 C=1 npRatio=balanced sigmoid','UNKNOWN','','','user','FINISHED',1798773301422,1798773301614,'','active','file:///store/mlruns/smolab/6b371a35751e7bbb38428023b6eb65be/artifacts',3,NULL);
INSERT INTO "runs" VALUES('6b371a3bb24e2107108f96b0499a574d','claims forest n_estimators=3 max_depth=2 enn','UNKNOWN','','','user','FINISHED',1798773307010,1798773307110,'','active','file:///store/mlruns/smolab/6b371a3bb24e2107108f96b0499a574d/artifacts',3,NULL);
INSERT INTO "runs" VALUES('6b371a3fdd67d69c94d68db35e79c37d','claims blend trees=10 min_cost cost.fn=size cost.fp=900','UNKNOWN','','','user','FINISHED',1798773309882,1798773311198,'','active','file:///store/mlruns/smolab/6b371a3fdd67d69c94d68db35e79c37d/artifacts',3,NULL);
INSERT INTO "runs" VALUES('6b371a438e3b9e23d585783e1f640e2f','notes string C=1','UNKNOWN','','','user','FINISHED',1798773313784,1798773315363,'','active','file:///store/mlruns/smolab/6b371a438e3b9e23d585783e1f640e2f/artifacts',3,NULL);
INSERT INTO "runs" VALUES('6b371a47c49adb7c71c5aa86bf7ed505','table rbf gamma=1x solver.multiclass=ovo C=1 isotonic','UNKNOWN','','','user','FINISHED',1798773318914,1798773319084,'','active','file:///store/mlruns/smolab/6b371a47c49adb7c71c5aa86bf7ed505/artifacts',3,NULL);
INSERT INTO "runs" VALUES('6b371a4adcd67ec1e7aa722e687b5487','sparse poly gamma=1x C=1 smote min_cost cost.fn=9 cost.fp=2 scale=maxabs','UNKNOWN','','','user','FINISHED',1798773321722,1798773322516,'','active','file:///store/mlruns/smolab/6b371a4adcd67ec1e7aa722e687b5487/artifacts',3,NULL);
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
INSERT INTO "tags" VALUES('sweep','a73cfa6c42b24c9ab2d4f105896e42bd','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('smolab.asked','1798773286446','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('risks','','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('schema_digest','5d0bbe479e3cceaf346b778ce98e68f7','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('warnings','','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('identity','30ef5b11b6b7270e35c32b690ce4986d','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1 npRatio=balanced','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('mlflow.runColor','#d62728','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('results_version','1','6b371a2cecad667b99ac3f71f2ce5ef2');
INSERT INTO "tags" VALUES('sweep','a73cfa6c42b24c9ab2d4f105896e42bd','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('command','smolab sweep name=study dataset=wine dataset.positive=class_2 npRatio=1,balanced gamma=8x cv=3 save_model=false','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('smolab.asked','1798773286446','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('risks','','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('schema_digest','5d0bbe479e3cceaf346b778ce98e68f7','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('warnings','','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('identity','29b02a4401f1118d1f2344ce9c38276e','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=8x C=1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('mlflow.runColor','#7f7f7f','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('results_version','1','6b371a2c5c4b2276615811adf9dcd1d8');
INSERT INTO "tags" VALUES('sweep','5c59d5fe6360424eb2c3af0e9f64d736','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('smolab.asked','1798773294390','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('smolab.question','{"metric": "balanced_accuracy", "baselines": ["plain"], "source": "dataset=wine"}','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('risks','','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('schema_digest','5d0bbe479e3cceaf346b778ce98e68f7','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('warnings','','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('identity','0bc28716dff47b9a19cf906c65aa620f','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.runName','wine rbf gamma=1x C=1 duplicates=together cv=5','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('mlflow.runColor','#7f7f7f','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('results_version','1','6b371a2ff67bd4639a7ab25ebffe384a');
INSERT INTO "tags" VALUES('sweep','475dbc5a02ed478889fd71e732ca9d4c','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('command','smolab compare wine --positive class_2 --methods plain gamma=1x C=1 seed=0 save_model=false','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('classes','{"0": "not class_2", "1": "class_2"}','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('data_digest','36fbabb98d19f72afdbb620f392e3daf','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('risks','','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('final_of','6b371a2ff67bd4639a7ab25ebffe384a','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('tested_runs','6b371a2ff67bd4639a7ab25ebffe384a','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('chosen_by','balanced_accuracy: expect 1.000','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('smolab.asked','1798773294390','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('smolab.question','{"metric": "balanced_accuracy", "baselines": ["plain"], "source": "dataset=wine"}','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('schema_digest','5d0bbe479e3cceaf346b778ce98e68f7','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('warnings','','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('identity','4df518abb975122842d6db5ac689f742','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.runName','final: wine svm plain, by balanced_accuracy: expect 1.000','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('mlflow.runColor','#7f7f7f','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('results_version','1','6b371a30821dbeed02d67d7b66eb7269');
INSERT INTO "tags" VALUES('sweep','1dec350cad9d445481b0831595a0a656','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=claims.csv dataset.test=claims.csv npRatio=balanced solver.rank=8 calibration=sigmoid dataset.types.branch=category','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('smolab.asked','1798773299763','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('data_digest','677c8442b4766466cc38850327b92bad','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "identifier", "column": "order", "message": "Column ''order'' is an identifier, so it is left out; dataset.types.order=category keeps it."}','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('schema_digest','19135d679ebda6a12af1ef53204e1a67','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('warnings','','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('identity','48f53e7c9dfe76b6286e962db92a203f','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.runName','claims rbf gamma=1x solver.rank=8 C=1 npRatio=balanced sigmoid','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('mlflow.runColor','#4853f0','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('results_version','4','6b371a35751e7bbb38428023b6eb65be');
INSERT INTO "tags" VALUES('sweep','0df31eb1575a424b8f2007f502f4ecf4','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=claims.csv dataset.test=claims.csv learner=forest learner_args.n_estimators=3 learner_args.max_depth=2 imbalance=enn','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('smolab.asked','1798773304829','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('data_digest','237be9f0b714797074be27c21162a0d9','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "identifier", "column": "order", "message": "Column ''order'' is an identifier, so it is left out; dataset.types.order=category keeps it."}','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('schema_digest','7cda84f1a92b17ceed6ae8eca27f81b4','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('warnings','','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('identity','acd8eede86e4d0009f840a68b3612703','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.runName','claims forest n_estimators=3 max_depth=2 enn','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('mlflow.runColor','#3ba9c4','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('results_version','4','6b371a3bb24e2107108f96b0499a574d');
INSERT INTO "tags" VALUES('sweep','382417918f5c48139095e9fda2785f26','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=claims.csv dataset.test=claims.csv learner=blend learner_args.trees=10 decision=min_cost cost.fn=size cost.fp=900','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('smolab.asked','1798773309145','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('classes','{"0": "no", "1": "yes"}','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('data_digest','237be9f0b714797074be27c21162a0d9','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "identifier", "column": "order", "message": "Column ''order'' is an identifier, so it is left out; dataset.types.order=category keeps it."}','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('schema_digest','6d6f35d25b47443bed92b27f1a5b579a','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('warnings','','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('identity','4c13d36f31fa15a8311a53763fbcfb26','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.runName','claims blend trees=10 min_cost cost.fn=size cost.fp=900','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('mlflow.runColor','#3bc46b','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('results_version','4','6b371a3fdd67d69c94d68db35e79c37d');
INSERT INTO "tags" VALUES('sweep','35720bb475b746e696c09606a591c33b','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=notes.csv dataset.test=notes.csv kernel=string dataset.positive=first','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('smolab.asked','1798773313200','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('classes','{"0": "not first", "1": "first"}','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('data_digest','ab810006771785f77e124b1f3bbeee4e','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "few_positives", "column": "label", "message": "Class ''first'' has only 24 rows, so every result is imprecise. Only more data can fix that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('schema_digest','93e965a05c275745f1aaccac5e319e70','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('warnings','','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('identity','7c7d2fb490f648f7322ef5d78a57c495','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.runName','notes string C=1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('mlflow.runColor','#7f7f7f','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('results_version','1','6b371a438e3b9e23d585783e1f640e2f');
INSERT INTO "tags" VALUES('sweep','587c36b45182440fa241fdfe7caa9641','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=table.csv dataset.test=table.csv solver.multiclass=ovo calibration=isotonic','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('smolab.asked','1798773317314','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('classes','{"0": "first", "1": "second", "2": "third"}','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('data_digest','e9723f7b02cd8714bd7a364af3c05be5','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "few_positives", "column": "label", "message": "Class ''third'' has only 20 rows, so every result is imprecise. Only more data can fix that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one, and dataset.positive sets one class against the rest."}','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('schema_digest','032ad419c5365de61347e47cc8177244','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('warnings','','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('identity','4c5e9a0f68c9496b019840874f4edec5','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.runName','table rbf gamma=1x solver.multiclass=ovo C=1 isotonic','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('mlflow.runColor','#91f048','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('results_version','4','6b371a47c49adb7c71c5aa86bf7ed505');
INSERT INTO "tags" VALUES('sweep','78bbc215fb9c4347affeb8a3946b47ac','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('command','smolab run name=models duplicates=keep dataset.train=sparse.txt dataset.test=sparse.txt kernel=poly scale=maxabs imbalance=smote decision=min_cost cost.fn=9 cost.fp=2','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.python','3.11.7','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.smolab','0.3.0','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.scikit-learn','1.9.1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.imbalanced-learn','0.14.2','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('version.mlflow','3.18.2','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.source.name','smolab','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.source.type','LOCAL','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.user','user','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('smolab.asked','1798773321105','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('smolab.question','{"metric": null, "baselines": [], "source": null}','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('classes','{"0": "0", "1": "1"}','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('data_digest','f84f30ac293f007b493053a5baf9a4b1','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('risks','{"code": "train_test_overlap", "column": null, "message": "The test rows are the training rows, so the results may be too optimistic: duplicates is keep."}
{"code": "few_positives", "column": null, "message": "Class ''1'' has only 20 rows, so every result is imprecise. Only more data can fix that; one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one."}','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('schema_digest','5afc3e7b80854a167b7c6a87704358d7','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('warnings','','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.loggedImages','True','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('identity','7e143834a96d2dc3549cf37beb82cda8','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.runName','sparse poly gamma=1x C=1 smote min_cost cost.fn=9 cost.fp=2 scale=maxabs','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('mlflow.runColor','#992e42','6b371a4adcd67ec1e7aa722e687b5487');
INSERT INTO "tags" VALUES('results_version','4','6b371a4adcd67ec1e7aa722e687b5487');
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
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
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
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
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
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
COMMIT;
