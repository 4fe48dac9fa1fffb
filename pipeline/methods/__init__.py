"""What is fitted around a learner: preprocessors, samplers and decisions."""
