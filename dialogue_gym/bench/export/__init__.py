"""`export`: a run as tables, or as data for fine-tuning."""
