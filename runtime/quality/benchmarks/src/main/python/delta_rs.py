"""The benchmarks' baseline on delta-rs. Takes a job, a file of Delta metadata and an empty folder."""

import json
import sys
import time

from deltalake import DeltaTable, Field, Schema


def create(path: str, metadata: dict) -> None:
    schema = Schema.from_json(metadata["schemaString"])
    DeltaTable.create(path, schema, description=metadata.get("description"))


def change(path: str) -> None:
    table = DeltaTable(path)
    table.alter.add_columns([Field("c10", "integer")])
    table.alter.set_table_description("Changed.")
    table.alter.set_table_properties({"delta.appendOnly": "true"})


def print_median(work, paths: list[str]) -> None:
    times = []
    for path in paths:
        start = time.perf_counter()
        work(path)
        times.append((time.perf_counter() - start) * 1000)
    print(sorted(times)[len(times) // 2])


job, file, folder = sys.argv[1:]
with open(file, encoding="utf-8") as lines:
    tables = {f"{folder}/t{i}": json.loads(line)["metaData"] for i, line in enumerate(lines)}
if job == "process":
    for path, metadata in tables.items():
        create(path, metadata)
else:
    print_median(lambda path: create(path, tables[path]), list(tables))
    print_median(change, list(tables))
