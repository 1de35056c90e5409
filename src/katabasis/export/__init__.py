"""PDFs, files for other tables, and the chronicle. Internal."""
