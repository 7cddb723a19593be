from socket import AF_INET, AF_INET6
from types import SimpleNamespace as Fields

import psutil
import pytest

from pophop_widgets.classroom.addresses import pupils_addresses
from pophop_widgets.classroom.invitation import Invitation
from pophop_widgets.widgets.panel import Panel
from tests.hands import words

HERE = "http://localhost:8866"
CARDS = {
    "lo": (AF_INET, "127.0.0.1"),
    "docker0": (AF_INET, "172.17.0.1"),
    "unplugged": (AF_INET, "10.0.0.9"),
    "no-router": (AF_INET, "169.254.3.4"),
    "six": (AF_INET6, "fe80::1"),
    "wlan0": (AF_INET, "192.0.2.7"),
}


@pytest.mark.parametrize(
    ("used", "ip", "hosts"),
    [
        (HERE, "localhost", [HERE]),
        (HERE, "0.0.0.0", ["http://192.0.2.7:8866", "http://172.17.0.1:8866"]),
        ("http://192.0.2.7:8866", "192.0.2.7", ["http://192.0.2.7:8866"]),
        ("https://school.example", "127.0.0.1", ["https://school.example"]),
    ],
)
def test_pupils_get_an_address_that_another_device_can_open(monkeypatch, used, ip, hosts):
    addresses = {name: [Fields(family=kind, address=at)] for name, (kind, at) in CARDS.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: Fields(isup=n != "unplugged") for n in CARDS}
    )
    found = pupils_addresses(used, ip, 8866, "/x/", "a&b")
    assert found == [f"{host}/x/?token=a%26b" for host in hosts]
    shown = words(Invitation(Panel(), found, []))
    assert all(address in shown for address in found)
    assert ("--ip" in shown) == (hosts == [HERE])
