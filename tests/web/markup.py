"""A page as a tree, and what of it a reader without JavaScript can see."""

from html.parser import HTMLParser

_EMPTY = {"br", "hr", "img", "input", "link", "meta"}
_NEVER_SHOWN = {"datalist", "head", "script", "template"}
_WITHIN_A_LINE = {"b", "bdi", "code"}


class Element:
    def __init__(self, tag, attrs=(), parent=None):
        self.tag = tag
        self.attrs = {name: value or "" for name, value in attrs}
        self.kinds = {tag, *(f".{name}" for name in self.attrs.get("class", "").split())}
        self.parent = parent
        self.children = []

    def __repr__(self):
        return f"<{self.tag} {self.attrs}>"

    def all(self, *kinds):
        """The elements inside this one, by `tag` or `.class`; with no kinds, every one."""
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if not kinds or not child.kinds.isdisjoint(kinds):
                    found.append(child)
                found += child.all(*kinds)
        return found

    def seen(self, *kinds):
        return [element for element in self.all(*kinds) if element.visible]

    def one(self, kind):
        (element,) = self.seen(kind)
        return element

    def closest(self, tag):
        return self if self.tag == tag else self.parent and self.parent.closest(tag)

    @property
    def visible(self):
        if self.parent is None:
            return True
        shut = self.tag == "dialog" and "open" not in self.attrs
        folded = self.parent.tag == "details" and "open" not in self.parent.attrs
        if shut or "hidden" in self.attrs or self.tag in _NEVER_SHOWN:
            return False
        return (self.tag == "summary" or not folded) and self.parent.visible

    @property
    def text(self):
        """What a screen reader would read, on one line."""
        return " ".join(self._words().split())

    def _words(self):
        words = "".join(
            child if isinstance(child, str) else child._words()
            for child in self.children
            if isinstance(child, str) or (child.visible and "aria-hidden" not in child.attrs)
        )
        return words if self.tag in _WITHIN_A_LINE else f" {words} "


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.current = Element("")

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs, self.current)
        self.current.children.append(element)
        if tag not in _EMPTY:
            self.current = element

    def handle_endtag(self, tag):
        assert tag == self.current.tag, f"</{tag}> cannot close {self.current}"
        self.current = self.current.parent

    def handle_data(self, data):
        self.current.children.append(data)


def parse(html):
    builder = _Builder()
    builder.feed(html)
    builder.close()
    assert builder.current is builder.root, f"{builder.current} is never closed"
    return builder.root
