"""rosbag2's db3 files."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from affordance_perception.sources.bags.storage import Topic

MAGIC = b"SQLite format 3\0"


class SqliteFile:
    def __init__(self, path: Path) -> None:
        # Immutable, so that SQLite makes no lock or journal file beside the bag.
        self._uri, self.damage = f"{path.resolve().as_uri()}?immutable=1", ""
        rows = list(self._rows("SELECT id, name, type, serialization_format FROM topics"))
        self.topics = {name: Topic(kind, encoding) for _, name, kind, encoding in rows}
        self._names = {id_: name for id_, name, _, _ in rows}
        for (id_,) in self._rows("SELECT topic_id FROM messages ORDER BY id"):
            if id_ in self._names:
                self.topics[self._names[id_]].count += 1

    def messages(self, topic: str) -> Iterator[tuple[int, bytes]]:
        ids = ", ".join(str(int(id_)) for id_, name in self._names.items() if name == topic)
        return self._rows(
            f"SELECT timestamp, data FROM messages WHERE topic_id IN ({ids}) ORDER BY id"
        )

    def _rows(self, query: str) -> Iterator[Any]:
        with closing(sqlite3.connect(self._uri, uri=True)) as database:
            try:
                database.execute("PRAGMA writable_schema = ON")  # lets it open a cut-off file
                yield from database.execute(query)
            except sqlite3.DatabaseError as error:
                self.damage = f"is cut off or damaged ({error})"
