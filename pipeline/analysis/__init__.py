"""From the results of runs to a finding. It reads no store, and draws nothing."""
