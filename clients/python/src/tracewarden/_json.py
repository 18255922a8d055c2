import dataclasses
import json
from collections.abc import Mapping, Set


def _convert_value(value: object) -> object:
    if isinstance(value, bytes | bytearray):
        # Text that a tool returns as bytes may reach the model. No judge reads binary data.
        return "" if b"\0" in value else value.decode(errors="replace")
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return list(value)
    if isinstance(value, type):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if callable(dump_model := getattr(value, "model_dump", None)):
        return dump_model(exclude_none=True)
    return str(value)


def serialize(value: object) -> str:
    """ASCII JSON, so its length is its size in bytes. Raises TypeError or ValueError, as for a cycle."""
    try:
        return json.dumps(value, default=_convert_value, separators=(",", ":"), allow_nan=False)
    except ValueError:
        # JSON has no NaN or Infinity, so they become strings.
        return serialize(json.loads(json.dumps(value, default=_convert_value), parse_constant=str))


def serialize_fields(fields: Mapping[str, object]) -> str:
    """A request body without the fields that are None."""
    return serialize({name: value for name, value in fields.items() if value is not None})
