"""What the store's runs say. It never trains."""
