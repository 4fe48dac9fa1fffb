"""The figures of a report. Each is drawn once, and saved as PDF and PNG."""
