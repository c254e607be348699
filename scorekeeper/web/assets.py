"""Styles, scripts and icons: compressed once, and cached by phones until any of them changes."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, abort, request, url_for
from rcssmin import cssmin
from rjsmin import jsmin

from scorekeeper.config import STATIC

blueprint = Blueprint("assets", __name__)

# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# One file has fewer headers than several, and compresses better.
_JOINED = {
    "css/every-page.css": ("css/base.css", "css/controls.css", "css/print.css"),
    "css/scoring.css": ("css/table.css", "css/entry.css"),
}
_IMPORT = re.compile(rb'^import (?:\{[^}]*\} from )?"(.*)";$', re.MULTILINE)
_EXPORT = re.compile(rb"^export ", re.MULTILINE)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): _minified(path) for path in paths}
    return files | {name: b"".join(files[part] for part in _JOINED[name]) for name in _JOINED}


def _minified(path: Path) -> bytes:
    """Done at start-up, which spares a first load the comments and the project a build step."""
    minify = {".css": cssmin, ".js": jsmin}.get(path.suffix, bytes)
    source = _with_its_imports(path, set()) if path.suffix == ".js" else path.read_bytes()
    return bytes(minify(source))


def _with_its_imports(path: Path, included: set[Path]) -> bytes:
    """One file, in place of a request for each module. So their top-level names must differ."""
    if path in included:
        return b""
    included.add(path)
    return _IMPORT.sub(
        lambda found: _with_its_imports((path.parent / found[1].decode()).resolve(), included),
        _EXPORT.sub(b"", path.read_bytes()),
    )


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name])


@cache
def version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]


def content(name: str) -> bytes:
    return _files()[name]


def asset(name: str) -> str:
    return url_for("assets.file", edition=version(), name=name)


@blueprint.get("/static/<edition>/<path:name>")
def file(edition: str, name: str) -> Response:
    """A page of another version gets nothing, rather than files that do not fit it."""
    if name not in _files() or edition != version():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[PurePosixPath(name).suffix])
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = _compressed(name), "gzip"
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
