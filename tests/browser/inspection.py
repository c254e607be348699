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

# Only a name may be cut short, which its class says.
_CRAMPED = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  const found = new Set();
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const mayBeCut = parent.closest(".unseen, .clip, bdi, textarea");
    if (!data.trim() || mayBeCut || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const box = parent.closest("button, a.key, a.primary, a.secondary, th, td, .panel, .screen");
    const { left, right } = (box ?? root).getBoundingClientRect();
    // What scrolls may pass under what does not.
    const layer = parent.closest(".dock, .bar, thead, .scroller, .menu nav");
    for (const rect of range.getClientRects()) {
      const isOutside = rect.left < left - 1 || rect.right > right + 1;
      if (isOutside && !parent.closest(".scroller")) found.add(`${data} sticks out`);
      lines.push({ data, rect, layer });
    }
  }
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const one of lines) {
    for (const { data, rect, layer } of lines.slice(lines.indexOf(one) + 1)) {
      const across = shared(one.rect, rect, "left", "right");
      const down = shared(one.rect, rect, "top", "bottom");
      const overlaps = layer === one.layer && across > 2 && down > rect.height / 2;
      if (overlaps) found.add(`${one.data} overlaps ${data}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.add("The page scrolls sideways.");
  return [...found];
}"""


def enlarge_text(page):
    """To 150%, as the browser's own setting does."""
    sizes = {"fontSizes": {"standard": 24, "fixed": 20}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def cramped(page):
    """Text that sticks out of its key or cell, or lies over other text."""
    return [(page.url, fault) for fault in page.evaluate(_CRAMPED)]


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
