"""Everything that touches the world: config, plan, data, train, evaluate, track, report."""
