"""`pocketpawn web`, apart from what happens in the browser."""

import socket

import pytest

from pocketpawn.paths import cache_folder
from rig.command import kept_in, pocketpawn

ONE = "--device", "waveshare-1.3"


def test_without_npm_it_says_what_to_install_or_takes_the_tarball(
    write_site, tmp_path, monkeypatch
):
    write_site(tmp_path / "first")
    [tarball] = cache_folder().glob("web/*.tgz")
    monkeypatch.setenv("POCKETPAWN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    assert "Install Node.js" in pocketpawn("web", "--out", tmp_path / "site", *ONE).err
    (tmp_path / "other.tgz").write_bytes(tarball.read_bytes() + b"!")
    refused = pocketpawn("web", "--out", tmp_path / "site", "--tarball", tmp_path / "other.tgz")
    assert "other.tgz is not @micropython" in refused.err
    assert pocketpawn("web", "--out", tmp_path / "site", "--tarball", tarball, *ONE).status == 0
    assert next(tmp_path.glob("site/*/micropython.wasm")).read_bytes().startswith(b"\0asm")


def test_writing_it_again_drops_the_old_version_and_loses_nothing(write_site, tmp_path):
    write_site(tmp_path)
    [old] = tmp_path.glob("version-*")
    (tmp_path / "CNAME").write_text("ours")
    (tmp_path / "index.html").write_text("changed")
    assert kept_in(write_site(tmp_path, "--seed", 6).out) == [b"changed"]
    assert not old.exists()
    assert (tmp_path / "CNAME").read_text() == "ours"


@pytest.mark.parametrize("name", ["index.html", "checksums.json"])
def test_another_site_is_not_written_over(tmp_path, name):
    (tmp_path / name).write_text("ours")
    assert "holds another site" in pocketpawn("web", "--out", tmp_path, *ONE).err
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_port_that_is_taken_is_named(tools_for_pages):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in pocketpawn("web", "--port", taken.getsockname()[1], *ONE).err
