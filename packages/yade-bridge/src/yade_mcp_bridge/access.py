"""Who may talk to the bridge. It runs code, so a web page must not be able to reach it."""

from __future__ import annotations

import hmac
import re
from email.message import Message

from .errors import CommandError

_LOOPBACK = r"(localhost|127(\.\d{1,3}){3}|\[::1\])"
_LOOPBACK_HOST = re.compile(_LOOPBACK + r"(:\d+)?", re.IGNORECASE)
_LOOPBACK_ORIGIN = re.compile("https?://" + _LOOPBACK + r"(:\d+)?", re.IGNORECASE)


class Access:
    """The checks that every request passes."""

    def __init__(self, host: str, token: str | None) -> None:
        self._local = _LOOPBACK_HOST.fullmatch(host) is not None
        self._token = token
        if not self._local and not token:
            raise ValueError(
                f"Other machines can reach {host!r} and the bridge runs code: pass token=... or set "
                "YADE_MCP_BRIDGE_TOKEN, and give the client the same token."
            )

    def check(self, headers: Message) -> None:
        origin = headers.get("Origin")
        if origin is not None and not _LOOPBACK_ORIGIN.fullmatch(origin):
            raise CommandError("forbidden", "Requests from web pages are refused (foreign Origin).", status=403)
        # Off loopback the bridge cannot know its own names; there the token keeps a rebound name out.
        if self._local and not _LOOPBACK_HOST.fullmatch(headers.get("Host", "")):
            raise CommandError("forbidden", "Address the bridge as localhost (foreign Host).", status=403)
        given = headers.get("Authorization", "").encode("latin-1", "replace")
        if self._token and not hmac.compare_digest(given, f"Bearer {self._token}".encode()):
            raise CommandError("unauthorized", "Send the bridge's token as 'Authorization: Bearer ...'.", status=401)
