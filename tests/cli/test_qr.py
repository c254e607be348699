"""QR codes in the terminal."""

import click
import pytest
from click.testing import CliRunner

from scorekeeper.cli.qr import echo_qr
from tests.cli.drawings import shows_qr_of

URL = "http://192.168.1.20:8000"


def drawn(text, charset):
    command = click.Command("draw", callback=lambda: echo_qr(text))
    return CliRunner(charset).invoke(command, color=True, catch_exceptions=False).output


@pytest.mark.parametrize("charset", ["utf-8", "cp850", "cp1252"])
def test_the_code_is_drawn_in_any_code_page_and_fits_the_window(charset):
    output = drawn(URL, charset)
    assert shows_qr_of(URL, output)
    assert max(map(len, click.unstyle(output).splitlines())) <= 80


def test_the_code_is_black_on_white_whatever_the_terminal_s_colours():
    black_on_white = "\x1b[38;5;16m\x1b[48;5;231m"
    starts = {line[: len(black_on_white)] for line in drawn(URL, "utf-8").splitlines()}
    assert starts == {black_on_white}


def test_a_short_address_is_not_a_micro_code():
    assert shows_qr_of("http://pi", drawn("http://pi", "utf-8"))
