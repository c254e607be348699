"""Flask's signed cookie, made independent of the server's clock.

A Raspberry Pi has the wrong time after a power cut, and the cookie may be an admin's only key.
"""

from datetime import UTC, datetime

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

# Browsers cut this down to the longest that they allow, 400 days by their own clock.
_NEVER = datetime(9999, 1, 1, tzinfo=UTC)


class AgelessSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Any age will do: the cookie holds links, and those work until they are replaced."""
        serializer = self.get_signing_serializer(app)
        if serializer is None:
            return None
        try:
            cookie = request.cookies.get(self.get_cookie_name(app), "")
            return self.session_class(serializer.loads(cookie))
        except BadSignature:
            return self.session_class()

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime | None:
        return _NEVER if session.permanent else None
