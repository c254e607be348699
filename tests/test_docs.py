"""What the README and the docs name is in the code, and what the code offers is in the docs."""

import re
from pathlib import Path

import pytest

from scorekeeper.cli import main
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.setup import default_options

ROOT = Path(__file__).parent.parent
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *DOCS]
FENCED = re.compile(r"```\w*\n(.*?)```", re.DOTALL)
OPTION = re.compile(r"--[a-z][a-z-]*")
SETTING = re.compile(r"SCOREKEEPER_[A-Z_]+")
# Where a command's options are described, if not beside the other commands.
PAGE_OF_COMMAND = {"import": "importing.md", "export": "exporting.md"}


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def prose(path):
    return FENCED.sub("", read(path))


def spans(text):
    return re.findall(r"`([^`]+)`", text)


def code(path):
    """Each line of a page's code blocks, and each piece of code in its text."""
    return [*"".join(FENCED.findall(read(path))).splitlines(), *spans(prose(path))]


def all_code():
    return [piece for page in PAGES for piece in code(page)]


def options_of(command):
    names = (name for each in command.params for name in (*each.opts, *each.secondary_opts))
    return {name for name in names if name.startswith("--")}


def invocations(pieces):
    """The command and the options of each `scorekeeper …`."""
    found = (re.search(r"(?:^|bin/|Scripts\\)scorekeeper ([a-z-]+)(.*)", each) for each in pieces)
    return [(match[1], set(OPTION.findall(match[2]))) for match in found if match]


def links(path):
    return re.findall(r"\]\(([^)]+)\)", prose(path))


def anchors(path):
    headings = re.findall(r"^#+ (.+)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_commands_are_those_that_exist():
    assert {name for name, _ in invocations(code("docs/running.md"))} == set(main.commands)


def test_every_example_uses_a_real_command_with_its_own_options():
    examples = invocations(all_code())
    assert len(examples) > len(main.commands)
    for name, options in examples:
        assert options <= options_of(main.commands[name]), name


@pytest.mark.parametrize("name", main.commands)
def test_every_option_of_a_command_is_described(name):
    if page := PAGE_OF_COMMAND.get(name):
        described = set(OPTION.findall(read(f"docs/{page}")))
    else:
        examples = invocations(code("docs/running.md"))
        described = {option for each, options in examples if each == name for option in options}
    assert described == options_of(main.commands[name])


def test_an_option_that_is_named_alone_belongs_to_some_command():
    named = {match[0] for match in map(OPTION.match, all_code()) if match}
    assert named
    assert named <= set().union(*map(options_of, main.commands.values()))


def test_the_settings_are_those_that_are_read():
    real = set(SETTING.findall(read("scorekeeper/config.py")))
    assert real
    assert set(re.findall(rf"\| `({SETTING.pattern})` \|", read("docs/running.md"))) == real
    assert set(SETTING.findall(" ".join(all_code()))) == real


def test_the_make_targets_exist():
    named = {target for piece in all_code() for target in re.findall(r"\bmake ([a-z-]+)", piece)}
    assert named
    assert named <= set(re.findall(r"^([a-z-]+):", read("Makefile"), re.MULTILINE))


def test_the_benchmarks_parts_are_those_that_exist():
    real = set(re.findall(r'^    "([a-z-]+)": "', read("benchmarks/__main__.py"), re.MULTILINE))
    rows = set(re.findall(r"^\| `([a-z-]+)` \|", read("docs/performance.md"), re.MULTILINE))
    assert rows
    assert rows <= real <= set(code("docs/performance.md"))


@pytest.mark.parametrize("key", RULE_SETS)
def test_every_option_and_fact_of_a_game_is_described(key):
    rules = RULE_SETS[key]
    introduction, shared, *games = read("docs/games.md").split("\n## ")
    (own,) = (section for section in games if f"`{key}`" in section.partition("\n")[0])
    described = set(spans(introduction + shared + own))
    assert {*rules.option, *rules.hand_fact, *rules.side_fact} <= described
    assert {f'"{preset}"' for preset in rules.presets} <= described


def test_the_table_of_card_values_has_each_presets_figures():
    table = read("docs/games.md").partition("### Card values")[2].partition("###")[0]
    head, *rows = re.findall(r"^\| (.+?) \| (.+?) \| (.+) \|$", table, re.MULTILINE)
    told = {
        (key.strip("`"), preset.strip('"')): [int(figure) for figure in figures.split(" | ")]
        for key, presets, figures in rows
        for preset in spans(presets)
    }
    assert told == {
        (key, preset): [default_options(rules, preset)[name] for name in spans(head[2])]
        for key, rules in RULE_SETS.items()
        if "king" in rules.option
        for preset in rules.presets
    }


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page, link) for page in PAGES for link in links(page)]
    assert len(found) > len(PAGES)
    for page, link in found:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.is_file(), (page.name, link)
        assert not anchor or anchor in anchors(target), (page.name, link)


def test_the_readme_leads_to_every_page():
    assert {ROOT / link for link in links("README.md") if link.endswith(".md")} == set(DOCS)


def test_the_source_files_and_folders_that_are_named_exist():
    source = re.compile(r"[\w./-]+\.(py|js|html|po|sql|toml)|[\w.-]+(/[\w.-]*)+")
    named = {piece for piece in all_code() if source.fullmatch(piece) and re.search("[a-z]", piece)}
    # A cell in a score sheet, and a folder that the app makes.
    named -= {"n/a", "backups/"}
    assert "rules/fold.py" in named
    roots = ROOT, ROOT / "scorekeeper"
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []


def test_the_pages_that_the_code_names_exist():
    folders = "scorekeeper", "templates", "static", "benchmarks", "scripts", "tests"
    files = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    sources = [path for path in files if path.suffix in {".py", ".html", ".js", ".css"}]
    texts = map(read, ["Makefile", *sources])
    named = {ROOT / page for text in texts for page in re.findall(r"docs/[\w-]+\.md", text)}
    assert named
    assert named <= set(DOCS)
