"""MCAP files. One without its index, as a crashed recorder leaves it, is read from the start."""

import io
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from mcap.data_stream import ReadDataStream
from mcap.opcode import Opcode
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, Message, Schema
from mcap.stream_reader import breakup_chunk

from affordance_perception.sources.bags.chunks import decompress
from affordance_perception.sources.bags.storage import Topic, ros2_type_name

MAGIC = b"\x89MCAP0\r\n"
_RECORD, _CHUNK = struct.Struct("<BQ"), struct.Struct("<28xI")


class McapFile:
    def __init__(self, path: Path) -> None:
        self._path, self.damage = path, ""
        self.topics: dict[str, Topic] = {}
        summary = None
        with path.open("rb") as file, suppress(Exception):  # any fault here means no sound index
            file.seek(-len(MAGIC), io.SEEK_END)
            if file.read() == MAGIC:
                file.seek(0)
                summary = SeekingReader(file).get_summary()
        self._summary = None
        if summary and summary.statistics and summary.chunk_indexes and summary.channels:
            self._summary = summary
            for id_, channel in summary.channels.items():
                count = summary.statistics.channel_message_counts.get(id_, 0)
                self._note(summary.schemas.get(channel.schema_id), channel, count)
        else:
            for schema, channel, _ in self._scan():
                self._note(schema, channel, 1)

    def messages(self, topic: str) -> Iterator[tuple[int, bytes]]:
        for _, channel, message in self._seek(topic) if self._summary else self._scan():
            if channel.topic == topic:
                yield message.log_time, message.data

    def _note(self, schema: Schema | None, channel: Channel, count: int) -> None:
        kind = Topic(ros2_type_name(schema.name) if schema else "", channel.message_encoding)
        self.topics.setdefault(channel.topic, kind).count += count

    def _seek(self, topic: str) -> Iterator[Any]:
        """Chunk by chunk as written: sorting by time would shuffle a clock that jumped back."""
        assert self._summary
        channels = self._summary.channels
        ids = {id_ for id_, channel in channels.items() if channel.topic == topic}
        with self._path.open("rb") as file:
            for index in sorted(
                self._summary.chunk_indexes, key=lambda each: each.chunk_start_offset
            ):
                if index.message_index_offsets and ids.isdisjoint(index.message_index_offsets):
                    continue
                file.seek(index.chunk_start_offset + _RECORD.size)
                try:
                    records = breakup_chunk(Chunk.read(ReadDataStream(file)), validate_crc=True)
                except Exception as error:  # each decompressor has errors of its own
                    self.damage = f"has a damaged chunk ({error})"
                    continue
                for record in records:
                    if isinstance(record, Message) and record.channel_id in ids:
                        yield None, channels[record.channel_id], record

    def _scan(self) -> Iterator[Any]:
        schemas: dict[int, Schema] = {}
        channels: dict[int, Channel] = {}
        with self._path.open("rb") as file:
            file.seek(len(MAGIC))
            try:
                for opcode, content in _records(file, self._path.stat().st_size):
                    stream = ReadDataStream(io.BytesIO(content))
                    if opcode == Opcode.SCHEMA:
                        schema = Schema.read(stream)
                        schemas[schema.id] = schema
                    elif opcode == Opcode.CHANNEL:
                        channel = Channel.read(stream)
                        channels[channel.id] = channel
                    elif opcode == Opcode.MESSAGE:
                        message = Message.read(stream, len(content))
                        channel = channels[message.channel_id]
                        yield schemas.get(channel.schema_id), channel, message
                    elif opcode == Opcode.FOOTER:
                        return
                self.damage = "is cut off"
            except Exception as error:
                self.damage = f"is cut off or damaged ({error})"


def _records(file: BinaryIO, size: int) -> Iterator[tuple[int, bytes]]:
    """Whole records, with chunks opened. The mcap package would drop all of a cut-off chunk."""
    while len(head := file.read(_RECORD.size)) == _RECORD.size:
        opcode, length = _RECORD.unpack(head)
        content = file.read(min(length, size))
        if opcode == Opcode.CHUNK:
            end = _CHUNK.size + _CHUNK.unpack_from(content)[0]
            inner = decompress(content[_CHUNK.size : end].decode(), content[end + 8 :])
            yield from _records(io.BytesIO(inner), len(inner))
        elif len(content) == length:
            yield opcode, content
