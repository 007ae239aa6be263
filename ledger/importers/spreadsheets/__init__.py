"""Read plays from CSV, TSV, workbooks and pasted cells. Nothing here touches the database."""
