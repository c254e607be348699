"""The minifier does not know all of CSS, so a browser reads each stylesheet before and after."""

import pytest

from scorekeeper.config import STATIC
from scorekeeper.web.assets import content

STYLESHEETS = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.css"))
# Each rule's selector or condition, and the properties that it sets.
RULES = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const within = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [
    [rule.selectorText ?? rule.conditionText, ...(rule.style ?? [])].join(" | "),
    ...within(rule),
  ]);
  return within(sheet);
}"""


@pytest.fixture(scope="module")
def rules_in(browser):
    with browser.new_page() as page:
        yield lambda css: page.evaluate(RULES, css.decode())


@pytest.mark.parametrize("name", STYLESHEETS)
def test_it_is_sent_with_the_rules_that_were_written(rules_in, name):
    written = rules_in((STATIC / name).read_bytes())
    assert written
    assert rules_in(content(name)) == written
