"""What in a data set could make a study's results wrong. It is found from values, never names."""
