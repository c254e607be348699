"""A command that cannot start says why in one line."""

import os
import socket
import subprocess
import sys

import pytest


def only_line(result):
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_migrate_makes_the_data_folder_and_the_database(run, data_folder):
    assert run("migrate").output == "The database is up to date.\n"
    assert (data_folder / "scorekeeper.db").stat().st_size > 0


def test_a_data_folder_that_cannot_be_made_is_named(run, data_folder):
    data_folder.write_text("a file is in the way")
    assert f"Cannot write to {data_folder}" in only_line(run("migrate"))


def test_a_read_only_database_is_refused_before_the_first_hand(run, data_folder, monkeypatch):
    run("migrate")
    # Permission bits would not do: they do not stop root.
    monkeypatch.setattr(os, "access", lambda path, mode: not str(path).endswith(".db"))
    assert f"Cannot write to {data_folder / 'scorekeeper.db'}" in only_line(run("migrate"))


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://anne:hunter2@127.0.0.1/scores",
        "postgresql://anne:hunter2@127.0.0.1:port/scores",
    ],
)
def test_a_bad_database_url_is_refused_without_showing_its_password(run, monkeypatch, url):
    monkeypatch.setenv("SCOREKEEPER_DATABASE_URL", url)
    line = only_line(run("migrate"))
    assert "SCOREKEEPER_DATABASE_URL must be" in line
    assert "hunter2" not in line


def test_a_missing_driver_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv("SCOREKEEPER_DATABASE_URL", "postgresql:///scores")
    assert "psycopg" in only_line(run("migrate"))


def test_a_file_that_is_no_database_is_left_alone(run, data_folder):
    data_folder.mkdir()
    file = data_folder / "scorekeeper.db"
    file.write_text("Anne 51, Ben 34\n" * 50)
    assert "file is not a database" in only_line(run("migrate"))
    assert file.read_text() == "Anne 51, Ben 34\n" * 50


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "scorekeeper", "serve", "--port", port]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"Port {port} is in use" in line
