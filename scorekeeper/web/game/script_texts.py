"""What the scripts of a game's pages say. They fill in the values themselves."""

from scorekeeper.message import msg

ENTRY = {
    "hand": msg("Hand %(number)s"),
    "void": msg("Void hand"),
    "adjust": msg("Adjust points"),
    "void_is": msg(
        "A hand with no result, such as a misdeal, is void: nobody scores, "
        "and the same dealer deals again."
    ),
    "nobody": msg("Nobody"),
    "who": msg("Who?"),
    "note": msg("Note"),
    "round": msg("Round"),
    "dealer": msg("Dealer"),
    "adjustments": msg("Points to add, or with a minus to take off"),
    "sitting_out": msg("Sat out this hand"),
    "sat_out": msg("Sat out"),
    "make_void": msg("Make this hand void"),
    "fewer": msg("One fewer: %(what)s (%(name)s)"),
    "more": msg("One more: %(what)s (%(name)s)"),
    "pile_example": msg("K 7 A, or 18"),
    "sum_example": msg("25, or 40-15"),
    "cards": msg("Cards"),
    "total": msg("Total"),
    "number_pad": msg("Number pad"),
    "text": msg("Type or say"),
    "wild": msg("wild"),
    "flip": msg("Flip the sign"),
    "suit": msg("Suit"),
    "suits": {"♠": msg("Spades"), "♥": msg("Hearts"), "♦": msg("Diamonds"), "♣": msg("Clubs")},
    "remove": msg("Remove"),
    "to": msg("to %(total)s"),
    "to_out": msg("to %(total)s: out"),
    "zeros": msg("0 points for"),
    "no_points": msg("No points"),
    "save": msg("Save"),
    "anyway": msg("Save anyway"),
    "unreachable": msg(
        "The server does not answer. What you entered is kept: try again in a moment."
    ),
}
