"""The addresses at which pupils can reach the app."""

import socket
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

EVERYWHERE = "", "0.0.0.0", "::"
VIRTUAL = "docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "bridge"


def is_local(address: str) -> bool:
    """Whether a web address leads only to the computer on which it is typed."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def pupils_addresses(used: str, ip: str, port: int, path: str, token: str) -> list[str]:
    """The likeliest first. `used` is the origin by which the teacher came, and `ip` is `--ip`."""
    origins = [] if is_local(used) else [used]
    hosts = _own_hosts() if ip in EVERYWHERE else [f"[{ip}]" if ":" in ip else ip]
    origins += [origin for host in hosts if not is_local(origin := f"http://{host}:{port}")]
    query = f"?token={quote(token, safe='')}" * bool(token)
    return [origin + path + query for origin in dict.fromkeys(origins or [used])]


def _own_hosts() -> list[str]:
    import psutil  # late, since a browser has none

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    cards = sorted(psutil.net_if_addrs().items(), key=lambda c: c[0].lower().startswith(VIRTUAL))
    return [
        own.address
        for name, addresses in cards
        for own in addresses
        if name in up and own.family == socket.AF_INET and not own.address.startswith("169.254.")
    ]
