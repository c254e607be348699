"""A phone without JavaScript: it keeps cookies, follows links and sends a page's own forms."""

from urllib.parse import urlencode, urljoin, urlsplit

from tests.web.markup import parse

_ORIGIN = "http://localhost"
_FIELDS = ("input", "select", "textarea")


class Phone:
    """Shows one page at a time. Only what is visible on it can be tapped or filled in."""

    def __init__(self, app, language="en"):
        self.client = app.test_client()
        self.headers = {"Accept-Language": language}
        self.url = "/"

    def open(self, url):
        return self._show(self.client.get, url, self.headers)

    def reload(self):
        return self.open(self.url)

    def send(self, url, data=None):
        self.last_sent = urljoin(self.url, url), data
        return self._show(self.client.post, url, {**self.headers, "Origin": _ORIGIN}, data=data)

    def resend(self):
        """As after a double tap, or a reply that never came."""
        return self.send(*self.last_sent)

    def tap(self, *names):
        """Each link, button or fold in turn, by its text or by how that begins."""
        for name in names:
            target = self._target(name)
            if target.tag == "a":
                self.open(target.attrs["href"])
            elif target.tag == "summary":
                target.parent.attrs["open"] = ""
            elif target.attrs.get("formmethod") == "get":
                address, data = self.submission(name)
                self.open(f"{urlsplit(address).path}?{urlencode(data)}")
            else:
                self.send(*self.submission(name))
        return self

    def fill(self, values, under=None):
        """By label: text to type, an option's text to choose, or whether to tick."""
        for label, value in values.items():
            field = self.field(label, under)
            if field.tag == "select":
                (option,) = (option for option in field.seen("option") if option.text == value)
                _mark(option, "selected", instead_of=field.all("option"))
            elif field.attrs.get("type") in {"checkbox", "radio"}:
                group = [o for o in self.page.all("input") if _name(o) == _name(field)]
                _mark(field if value else None, "checked", instead_of=group)
            elif field.tag == "textarea":
                field.children = [value]
            else:
                field.attrs["value"] = str(value)
        return self

    def value(self, label, under=None):
        field = self.field(label, under)
        if field.tag == "select":
            return _chosen(field).text
        if field.attrs.get("type") in {"checkbox", "radio"}:
            return "checked" in field.attrs
        if field.tag == "textarea":
            return "".join(field.children).removeprefix("\n")
        return field.attrs["value"]

    def field(self, label, under=None):
        """The first with this label, or the one `under` a legend that begins so."""
        scope = self.page
        if under:
            (scope,) = (o.parent for o in scope.seen("legend") if o.text.startswith(under))
        fields = [field for field in scope.seen(*_FIELDS) if self._label(field) == label]
        assert fields, f"No field {label!r} on: {self.text}"
        return fields[0]

    def submission(self, name):
        """The address and the data that this button would send."""
        button = self._target(name)
        form = self._form_of(button)
        assert form.attrs["method"] == "post"
        data = {}
        for field in form.all(*_FIELDS):
            if field.attrs.get("type") == "file":
                continue
            if field.tag == "textarea":
                data[_name(field)] = "".join(field.children).removeprefix("\n")
            elif field.tag == "select":
                data[_name(field)] = _chosen(field).attrs["value"]
            elif field.attrs.get("type") not in {"checkbox", "radio"}:
                data[_name(field)] = field.attrs["value"]
            elif "checked" in field.attrs:
                data[_name(field)] = field.attrs.get("value", "on")
        if _name(button):
            data[_name(button)] = button.attrs.get("value", "")
        address = button.attrs.get("formaction", form.attrs.get("action", ""))
        return urljoin(self.url, address), data

    def posts(self, button):
        form = button.attrs.get("type") != "button" and self._form_of(button)
        return bool(form) and button.attrs.get("formmethod", form.attrs.get("method")) == "post"

    @property
    def offers(self):
        """The text of everything that can be tapped."""
        return [_caption(target) for target in self._targets()]

    @property
    def text(self):
        return self.page.text

    @property
    def heading(self):
        return self.page.one("h1").text

    @property
    def notices(self):
        return [notice.text for notice in self.page.seen(".notice")]

    @property
    def marked(self):
        """The labels of the fields that are marked as wrong."""
        fields = self.page.seen(*_FIELDS)
        return [self._label(field) for field in fields if "aria-invalid" in field.attrs]

    def _show(self, method, url, headers, **body):
        self.response = method(
            urljoin(self.url, url), headers=headers, follow_redirects=True, **body
        )
        self.status = self.response.status_code
        self.url = self.response.request.full_path.rstrip("?")
        self.page = parse(self.response.text)
        self._labels = self.page.all("label")
        return self

    def _targets(self):
        targets = self.page.seen("a", "button", "summary")
        return [target for target in targets if target.attrs.get("type") != "button"]

    def _target(self, name):
        captions = [(_caption(target), target) for target in self._targets()]
        found = [target for caption, target in captions if caption == name] or [
            target for caption, target in captions if caption.startswith(f"{name} ")
        ]
        assert len(found) == 1, f"{name!r} is not exactly one of {self.offers}"
        return found[0]

    def _form_of(self, button):
        named = (o for o in self.page.all("form") if o.attrs.get("id") == button.attrs["form"])
        return next(named) if "form" in button.attrs else button.closest("form")

    def _label(self, field):
        if "aria-label" in field.attrs:
            return field.attrs["aria-label"]
        own = field.attrs.get("id", "")
        pointing = (label for label in self._labels if label.attrs.get("for") == own)
        label = field.closest("label") or next(pointing, None)
        return label and label.text


def _name(field):
    return field.attrs.get("name")


def _caption(target):
    return target.attrs.get("aria-label", target.text)


def _chosen(select):
    options = select.all("option")
    return next((option for option in options if "selected" in option.attrs), options[0])


def _mark(element, attribute, instead_of):
    for other in instead_of:
        other.attrs.pop(attribute, None)
    if element:
        element.attrs[attribute] = ""
