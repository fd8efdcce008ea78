"""Reads every Parquet file of a dataset with PyArrow, which is stricter than DuckDB, and compares their row counts."""

import sys
from pathlib import Path

import duckdb
import pyarrow.parquet


def count_rows(file: Path) -> int:
    table = pyarrow.parquet.ParquetFile(file).read()
    table.validate(full=True)
    return int(table.num_rows)


def main(dataset: Path) -> None:
    db = duckdb.connect()
    db.execute("SET VARIABLE root = ?", [str(dataset)])
    db.execute((dataset / "views.sql").read_text(encoding="utf-8"))
    tables = sorted({file.parent for file in dataset.glob("*/*.parquet")})
    total = 0
    for folder in tables:
        in_pyarrow = sum(count_rows(file) for file in folder.glob("*.parquet"))
        if folder.name == "index":
            continue
        [(in_duckdb,)] = db.table(folder.name).count("*").fetchall()
        if in_pyarrow != in_duckdb:
            sys.exit(f"{folder.name}: PyArrow reads {in_pyarrow} rows, but DuckDB {in_duckdb}")
        total += in_pyarrow
    if not db.table("member_references").limit(1).fetchall():
        sys.exit(f"{dataset}: views.sql gives no rows of the index")
    if total == 0:
        sys.exit(f"{dataset}: no rows to compare")
    print(f"PyArrow and DuckDB agree on {total:,} rows in {len(tables)} tables")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
