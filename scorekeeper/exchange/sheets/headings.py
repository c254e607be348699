"""What English and Swedish headings mean, and which part of one is somebody's name."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Meaning(StrEnum):
    """Each with its words. Of several in one heading, the first here wins: “total points”."""

    OTHER = """dealer dealt deals givare gav shuffle starter starts started first note notes
        comment comments remark remarks anteckning anteckningar kommentar kommentarer notering
        location place where venue plats ort placering rank position pos diff difference delta
        margin lead leader spread gap skillnad differens marginal ledning wins win won losses
        lost vinster vinst segrar streak average avg mean median snitt medel medelvärde pct
        percent ratio rate procent duration minutes mins length year month week weekday day år
        månad vecka veckodag season säsong table bord target limit målpoäng gin gins knock knocks
        knocked knocker undercut undercuts deadwood bonus cards kort count antal games hands
        rounds players givar partier played spelade type typ rules regler variant wild trump
        contract kontrakt out ut end elo rating seat bid bids tricks melds turns decks age
        pot pott stake stakes insats wager pengar check checksum kontroll buy category suit"""
    TOTAL = """total totals totalt totalen tot sum summa sammanlagt totalpoäng totalsumma
        slutsumma slutpoäng slutresultat slutställning ställning final overall running cumulative
        cum cumul cumsum accumulated ackumulerat ack löpande subtotal delsumma"""
    DATE = "date datum speldatum speldag timestamp datetime time tid tidpunkt when när"
    POINTS = "points point pts score scores scored poäng result resultat value värde"
    PLAYER = "player name who team side spelare namn vem lag deltagare variable person"
    WINNER = "winner winning vinnare segrare"
    LOSER = "loser losing opponent förlorare motståndare"
    HAND = "hand round rnd rd deal turn giv omgång omg runda rond varv"
    GAME = "game boardgame match session parti spel spelet spelets spelnamn"
    INDEX = "id index idx no nr num number nummer row rad unnamed uid"
    NAME = ""


_MEANINGS = {word: meaning for meaning in Meaning for word in meaning.split()}
_FILLERS = {"of", "the", "s", "by", "in", "for", "to", "this", "grand", "went", "gick"}
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
# Between the words of “handScore”, and at the “per” that is not somebody called Per.
_BREAK = re.compile(r"(?<=[a-zåäö])(?=[A-ZÅÄÖ])|(?i:(?<![a-z])per[ _](?=hand|game|round|giv|spel))")
_NUMBERED = re.compile(r"[#rhgvx]? ?\d+(?:st|nd|rd|th|:[ae])?\.?", re.IGNORECASE)
_PLAIN_LABELS = {"total", "totals", "totalt", "sum", "summa", "average", "avg", "mean", "medel"}
_STATISTICS = re.compile(
    r"(?:average|avg|mean|median|max|min|maximum|minimum|highest|lowest|best|worst|std ?dev|"
    r"wins|(?:games|hands|rounds) (?:won|played)|winner|place|rank|position|count|diff|difference|"
    r"lead|margin|sub-?total|running total|medel|medelvärde|snitt|vinster|vinnare|plats|placering|"
    r"antal|skillnad|delsumma)(?: score| points| poäng)?[:.]?"
)


class Heading(NamedTuple):
    """“Anne total” has the meaning TOTAL and the name Anne; “Anne” has the meaning NAME."""

    meaning: Meaning
    name: str = ""
    numbered: bool = False


@lru_cache(maxsize=1 << 14)
def read_heading(cell: str) -> Heading:
    text = unicodedata.normalize("NFC", cell[:100])
    tokens = _TOKEN.findall(_BREAK.sub(" ", text))
    meanings = [_MEANINGS[word] for token in tokens if (word := token.casefold()) in _MEANINGS]
    if "%" in text:
        meanings.append(Meaning.OTHER)
    if not meanings:
        if text in ("", "#", "№") or re.fullmatch(r"\.\.\.\d+", text):
            return Heading(Meaning.INDEX)
        return Heading(Meaning.NAME, cell, bool(_NUMBERED.fullmatch(text)))
    rest = [token for token in tokens if token.casefold() not in _MEANINGS]
    words = [word for word in rest if not word.isdigit() and word.casefold() not in _FILLERS]
    if set(meanings) == {Meaning.GAME, Meaning.PLAYER} and re.search("name|namn", text.lower()):
        return Heading(Meaning.GAME)
    first = min(meanings, key=list(Meaning).index)
    return Heading(first, " ".join(words), any(map(str.isdigit, rest)))


def means(cell: str, *meanings: Meaning) -> bool:
    """Whether the cell is nothing but heading words with one of these meanings."""
    heading = read_heading(cell)
    return heading.meaning in meanings and not heading.name


def names_a_hand(cell: str) -> bool:
    """Such as “Hand 1”, “R2”, “3” and “Game 4”."""
    meaning, _, numbered = read_heading(cell)
    return numbered and meaning in (Meaning.NAME, Meaning.HAND, Meaning.GAME, Meaning.POINTS)


def names_a_total(cell: str) -> bool:
    """Such as “Total”, “Final score” and “Summa mars”, but neither “Final hand” nor a sentence."""
    words = cell.casefold().split()
    if read_heading(cell).meaning is not Meaning.TOTAL or len(words) > 4:
        return False
    if words[0] == "final" and means(words[-1], Meaning.HAND, Meaning.GAME):
        return False
    return means(cell, Meaning.TOTAL) or any(word.startswith(("tot", "sum")) for word in words)


def names_a_statistic(cell: str) -> bool:
    return bool(_STATISTICS.fullmatch(cell.casefold()))


def names_a_game(text: str) -> bool:
    """Such as “Game 2”, “Table 2” and “New game”."""
    meaning, name, numbered = read_heading(re.sub(r"(?i)^(?:table|bord)\b", "game", text))
    return meaning is Meaning.GAME and (numbered or name.lower() in ("new", "nytt"))


def is_plain_label(cell: str) -> bool:
    """“Total” and “Grand total:”, but neither “Final” nor “total disaster”."""
    words = cell.casefold().rstrip(":").split()
    return not _PLAIN_LABELS.isdisjoint(words) and not read_heading(cell).name
