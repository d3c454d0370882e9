"""`report`: a run as one HTML page. docs/report.md describes it."""
