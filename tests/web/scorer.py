"""A phone in the hands of someone who knows the app."""

import secrets

from tests.web.phone import Phone

NAMES = ("Anne", "Ben", "Cleo", "Dag", "Eva", "Finn", "Gun")
SAVE_AS = "To use these rules again, save them as"

# The line of a game's menu that leads to each of these.
_FOUND_UNDER = {
    **dict.fromkeys(["End the game now", "Change the target", "Change the rules"], "Rules"),
    **dict.fromkeys(
        [
            *("History", "Export", "Add a note", "Change the note", "Change the date"),
            *("Give it a date", "Change the winner", "Type in final totals", "Correct the totals"),
            *("Leave out of the statistics", "Count in the statistics", "Put in a season"),
            *("Leave out of the standings", "Count in the standings", "Take out of the season"),
        ],
        "History and details",
    ),
    "Big scoreboard": "Share",
}


class Scorer(Phone):
    def seat(self, *names, game=None):
        """Open the new-game page, choose the game if it is not Rummy, and type these names."""
        self.open("/new")
        if game:
            self.tap("Rummy · another game", game)
        return self.fill({f"Player {number}": name for number, name in enumerate(names, 1)})

    def start(self, players=3, choices=None, names=NAMES, game=None):
        """Start a game in which the first player deals."""
        self.seat(*names[:players], game=game)
        if "House rules" in self.offers:
            self.tap("House rules")
        self.fill({"First dealer": "Player 1", **(choices or {})}).tap("Start the game")
        assert self.status == 200, self.notices
        self.table = self.url
        return self

    def visit(self, table):
        self.table = table
        return self.to_table()

    def to_table(self):
        return self.open(self.table)

    def menu(self, *names):
        way = [_FOUND_UNDER[name] for name in names[:1] if name in _FOUND_UNDER]
        return self.to_table().tap("Menu", *way, *names)

    def enter(self, out, **cards):
        """From the table, fill in a hand without saving it."""
        return self.to_table().tap(out).fill(cards)

    def play(self, out, **cards):
        self.enter(out, **cards).tap("Save")
        assert self.status == 200, self.notices
        return self

    def add(self, **hand):
        """Add a hand through the API, and show the table."""
        after = next((each["id"] for each in reversed(self.stored["hands"])), None)
        body = {"key": secrets.token_hex(), "after": after, "hand": hand, "confirm": True}
        answer = self.client.post(f"/api{self.table}/hands", json=body)
        assert answer.status_code == 200, answer.json
        return self.to_table()

    @property
    def stored(self):
        """The game as the API has it."""
        return self.client.get(f"/api{self.table}").json

    def correct(self, hand):
        return self.to_table().tap(hand, "Correct this hand")

    @property
    def totals(self):
        """By name, in the order shown."""
        return {
            row.one("strong").text: int(row.one(".total").text.replace("−", "-"))
            for row in self.page.seen(".standing")
        }

    @property
    def standings(self):
        return [row.text for row in self.page.seen(".standing")]

    @property
    def sheet(self):
        """The score sheet's rows, the latest first."""
        rows = [row for body in self.page.seen("tbody") for row in body.all("tr")]
        return [[cell.text for cell in row.all("th", "td")] for row in rows]

    @property
    def deal(self):
        return self.page.one(".deal").text

    @property
    def subtitle(self):
        return self.page.one(".subtitle").text
