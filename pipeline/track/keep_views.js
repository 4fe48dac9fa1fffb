// Runs before MLflow's UI, and makes each experiment's saved view `smolab` the browser's own.
// MLflow drops a view that came by a link at the first reload, and reads its layout from the
// address only until a run is opened. What it finds in localStorage stays.
(() => {
  const read = (key) => JSON.parse(localStorage.getItem(key)) ?? {};
  const write = (key, value) => localStorage.setItem(key, JSON.stringify(value));
  const id = (item) => item.uuid ?? item;

  // Return the new view, with the columns and charts that the user added to the old one.
  function merged(saved, old, view) {
    const state = { ...saved, ...view };
    // The filter of an earlier study would hide the new runs.
    if (saved.searchFilter === old.searchFilter) state.searchFilter = view.searchFilter ?? "";
    for (const key of Object.keys(view).filter((key) => Array.isArray(view[key]))) {
      const ours = new Set([...view[key], ...(old[key] ?? [])].map(id));
      state[key] = [...view[key], ...(saved[key] ?? []).filter((item) => !ours.has(id(item)))];
    }
    return state;
  }

  function keep({ experiment_id, creation_time, tags = [] }) {
    const tag = tags.find(({ key }) => key === "mlflow.sharedViewState.smolab");
    if (!tag) return;
    const key = `MLflowLocalStorage-1.1-ExperimentPage-["${experiment_id}"]-ReactComponentState`;
    const mark = `smolab.view.${experiment_id}`;
    const view = JSON.parse(tag.value).state;
    const last = { creation_time, view: "{}", ...read(mark) };
    // Every store has an experiment 1, and they take turns on one port.
    const isSame = last.creation_time === creation_time;
    if (isSame && last.view === view) return;
    write(key, merged(isSame ? read(key) : {}, JSON.parse(last.view), JSON.parse(view)));
    write(mark, { creation_time, view });
  }

  write("mlflow.workflowType_v1", "machine_learning");
  // The assistant would open by itself, and take a quarter of a small screen.
  write("mlflow.assistant.fab.autoOpenedOnFirstLoad_v1", true);
  // It must be done before MLflow starts, so the request waits.
  const request = new XMLHttpRequest();
  request.open("GET", "ajax-api/2.0/mlflow/experiments/search?max_results=200", false);
  request.send();
  (JSON.parse(request.responseText).experiments ?? []).forEach(keep);
})();
