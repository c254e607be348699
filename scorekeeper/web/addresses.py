"""Addresses that work from another phone, and their QR codes."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, Literal
from urllib.parse import urlsplit

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from scorekeeper import network


@dataclass(frozen=True)
class Address:
    url: str
    # Why no phone can reach it, in which case `url` works on this computer alone.
    obstacle: Literal["not_on_lan", "no_network"] | None = None

    @property
    def local_host(self) -> str | None:
        """Its host, if that means something on one network only."""
        host = urlsplit(self.url).hostname or ""
        try:
            return host if ip_address(host).is_private else None
        except ValueError:
            return host if "." not in host or host.endswith(".local") else None

    @property
    def qr(self) -> Markup:
        """Black on white whatever the theme, and coloured by attributes, which the CSP allows."""
        # Phone cameras do not read Micro QR codes.
        code = segno.make(self.url, micro=False)
        return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff"))


def for_phones(endpoint: str, **values: Any) -> Address:
    """As `url_for`, but for handing to someone else, even from a browser on localhost."""
    path = url_for(endpoint, **values)
    if base_url := current_app.config["SETTINGS"].base_url:
        return Address(base_url + path.removeprefix(request.script_root))
    here = urlsplit(request.host_url)
    as_opened = f"{here.scheme}://{here.netloc}{path}"
    if not _is_this_computer(here.hostname or "localhost"):
        return Address(as_opened)
    if not current_app.config.get("LISTENS_ON_LAN"):
        return Address(as_opened, "not_on_lan")
    if hosts := network.lan_addresses():
        return Address(f"http://{hosts[0]}:{request.environ['SERVER_PORT']}{path}")
    return Address(as_opened, "no_network")


def _is_this_computer(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
