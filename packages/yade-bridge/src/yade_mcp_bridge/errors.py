"""Failures that go to the client, and the reading of a request's fields."""

from __future__ import annotations

from typing import Any, Dict

Json = Dict[str, Any]


class CommandError(Exception):
    """A failure with a code of the protocol."""

    def __init__(
        self, code: str, message: str, details: Json | None = None, data: Json | None = None, status: int = 200
    ) -> None:
        super().__init__(message)
        self.status = status
        self.body: Json = {"ok": False, "error": {"code": code, "message": message}}
        if details:
            self.body["error"]["details"] = details
        if data is not None:
            self.body["data"] = data


class Fields:
    """A request's body. A field that is null counts as absent."""

    def __init__(self, body: Json) -> None:
        self._body = body

    @staticmethod
    def invalid(name: str, expected: str) -> CommandError:
        return CommandError("invalid_field", f"The field '{name}' must be {expected}.", {"field": name})

    def text(self, name: str) -> str:
        value = self._body.get(name)
        if value is not None and not isinstance(value, str):
            raise self.invalid(name, "a string")
        return value or ""

    def required(self, name: str) -> str:
        value = self.text(name)
        if not value:
            raise CommandError("missing_field", f"The field '{name}' is required.", {"field": name})
        return value

    def texts(self, name: str) -> list[str]:
        value = self._body.get(name)
        if value is not None and not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
            raise self.invalid(name, "an array of strings")
        return value or []

    def has(self, name: str) -> bool:
        return self._body.get(name) is not None

    def count(self, name: str, default: int, least: int = 0) -> int:
        value = self._body.get(name)
        if value is None:
            return default
        if isinstance(value, bool) or not isinstance(value, (int, float)) or not least <= value < 2**53 or value % 1:
            raise self.invalid(name, f"a whole number, at least {least}")
        return int(value)
