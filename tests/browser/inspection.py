"""What must hold for every screen."""

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe()
_SMALL_THINGS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (which) => [...root.querySelectorAll(which)].filter((e) => e.checkVisibility());
  const targets = shown("a, button, input, select, summary").filter((target) => {
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const texts = shown("*").filter((e) => parseFloat(getComputedStyle(e).fontSize) < 14);
  return [...targets, ...texts].map((element) => element.outerHTML.slice(0, 120));
}"""


def faults(page):
    """Accessibility violations, small targets and text, and a page that scrolls sideways."""
    violations = _AXE.run(page).response["violations"]
    found = [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in violations]
    found += page.evaluate(_SMALL_THINGS)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("The page scrolls sideways.")
    return [(page.url, fault) for fault in found]


def first_load(page, address):
    """The bytes on the wire, headers included, and the addresses asked for."""
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(address)
    sizes = [request.sizes() for request in list(requests)]
    wire = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    return wire, [request.url for request in requests]
