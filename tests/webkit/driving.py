"""Tapping and typing in WebKit, by what things are called."""

from urllib.parse import urljoin

from selenium.common import JavascriptException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 20

FIND = """
const [selector, name] = arguments;
const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).innerText;
const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
  .filter((element) => document.readyState === "complete" && element.checkVisibility())
  .map((element) => [element, nameOf(element).trim().replace(/\\s+/g, " ")]);
const exact = found.find(([, text]) => text === name);
return (exact ?? found.find(([, text]) => text.startsWith(name)))?.[0];
"""
TEXTS = "return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText.trim())"
# The page is told that a second has passed, so that no tap is taken for half of a double tap.
# Only the press sees that time: a poll with it would pass for newer than a hand that is on its way.
UNHURRIED = """
arguments[0].scrollIntoView({ block: "center" });
const { now } = Date;
Date.now = () => now() + (window.event?.type === "pointerdown" ? 1000 : 0);
addEventListener("pointerdown", () => { Date.now = now; }, { once: true });
"""


class Safari:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, address):
        self.driver.get(urljoin(self.origin, address))

    def wait_for(self, condition, what):
        # Both are raised while one page gives way to the next.
        passing = (JavascriptException, StaleElementReferenceException)
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, passing)
        return wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def find(self, name, selector="a, button, summary"):
        """What can be seen and has this name, or failing that, a name that begins so."""
        return self.wait_for(lambda: self.driver.execute_script(FIND, selector, name), name)

    def tap(self, *names):
        for name in names:
            self.tap_on(self.find(name))

    def tap_on(self, element):
        self.driver.execute_script(UNHURRIED, element)
        element.click()

    def double_tap(self, name):
        element = self.find(name)
        self.driver.execute_script(UNHURRIED, element)
        ActionChains(self.driver, duration=0).click(element).pause(0.1).click().perform()

    def fill(self, values):
        for label, text in values.items():
            field = self.find(label, "input")
            field.clear()
            field.send_keys(text)

    def texts(self, selector):
        return self.driver.execute_script(TEXTS, selector)

    def expect(self, selector, texts):
        self.wait_for(lambda: self.texts(selector) == texts, f"{selector} to be {texts}")
