"""What the scripts of a game's pages say. They fill in the values themselves."""

from scorekeeper.message import msg, nmsg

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
    "needs_two": msg("It takes at least two to play a hand."),
    "needs_points": msg("Give the points to add or take off."),
    "needs_server": msg(
        "It takes the server to count that, and the server does not answer. "
        "Use the cards or the total instead."
    ),
    "anyway": msg("Save anyway"),
    "unreachable": msg(
        "The server does not answer. What you entered is kept: try again in a moment."
    ),
}

CORRECTION = {
    "unsaved": msg("This is a change that you began earlier, and did not save."),
    "start_again": msg("Start again"),
}

TABLE = {
    "hand_of": msg("Hand %(number)s of %(limit)s"),
    "deals": msg("<strong><bdi>%(name)s</bdi> deals</strong>"),
    "each": msg("%(cards)s each"),
    "starts": msg("<bdi>%(name)s</bdi> starts"),
    "won": msg("%(name)s won"),
    "tie": msg("A tie: %(names)s"),
    "hands": nmsg("%(num)s hand", "%(num)s hands", 1),
    "hands_left": nmsg("%(num)s hand left", "%(num)s hands left", 1),
    "fewest_wins": msg("Fewest points wins"),
    "most_wins": msg("Most points wins"),
    "totals": msg("Totals"),
    "place": msg("Place"),
    "winner": msg("Winner"),
    "has_left": msg("has left"),
    "is_out": msg("is out"),
    "sits_out": msg("sits out"),
    "leads": msg("leads"),
    "to_go": msg("%(points)s to go"),
    "plays_on": msg("plays on"),
    "behind": msg("%(points)s behind"),
    "buys_back": msg("%(name)s buys back, at %(total)s"),
    "sheet": msg("Score sheet"),
    "sheet_is": msg("Each hand’s points and the running total"),
    "hand_column": msg("Hand"),
    "adjusted": msg("Adjusted"),
    "void_row": msg("Void"),
    "not_counted": msg("not counted"),
    "no_hands": msg("No hands yet."),
    "tap_above": msg("Tap their name above."),
    "enter_points": msg("Enter the points"),
    "rematch": msg("Rematch"),
    "to_rematch": msg("To the rematch"),
    "kept": nmsg("%(num)s hand kept on this phone", "%(num)s hands kept on this phone", 1),
    "kept_row": msg("kept on this phone"),
    "undo_hand": msg("Undo hand %(number)s"),
    "undo_void": msg("Undo the void hand"),
    "undo_adjustment": msg("Undo the adjustment"),
    "undo": msg("Undo"),
    "copy": msg("Copy as text"),
    "copied": msg("Copied"),
    "moved_on": msg(
        "You began this as hand %(number)s, but the game has moved on. "
        "Save it only if it is not on the sheet."
    ),
    "rescored": msg("The server scored “%(hand)s” as %(now)s, not %(before)s."),
    "ok": msg("OK"),
    "discarded": msg("Discarded: %(what)s"),
    "bring_back": msg("Bring it back"),
    "theirs": msg("On the sheet"),
    "mine": msg("Yours"),
    "more_hands": msg(
        "The other phone entered more hands. Add this one only if it is not already on the sheet."
    ),
    "behind_the_end": msg("The game was over before this hand."),
    "blocked": msg("What you entered is kept, and is sent as soon as that can be done."),
    "before_waits": msg("The game before this one has a question, so this one is not yet sent."),
    "game_before": msg("To the game before"),
    "choices": {
        "replace": msg("Replace it with mine"),
        "append": msg("Add mine as the next hand"),
        "correct": msg("Correct this hand"),
        "confirm": msg("Save anyway"),
        "retry": msg("Try again"),
        "move": msg("Put it in the rematch"),
        "play_on": msg("Play on in this game"),
        "rename": msg("Change the names"),
        "discard": msg("Discard mine"),
    },
}

PICTURE = {
    "title": msg("Share result"),
    "hint": msg("You can also press and hold the picture to copy or share it."),
    "save": msg("Save picture"),
    "copy": msg("Copy"),
    "copied": msg("Copied"),
    "not_copied": msg("Could not copy"),
    "close": msg("Close"),
}

NEW_GAME = {
    "player": msg("Player %(number)s"),
    "taken": msg("Two players are called %(name)s. Add an initial to tell them apart."),
    "unseen": msg("A name needs at least one character that can be seen."),
    "count": msg("%(game)s cannot be played by that many. It takes: %(counts)s."),
}
