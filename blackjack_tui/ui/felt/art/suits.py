"""The four suits in four sizes, and the ace of spades. `x` is the suit's own ink."""

from blackjack_tui.ui.kit.sprite import Drawn, mirrored

SUITS: dict[int, dict[str, Drawn]] = {
    5: {
        "S": mirrored("..x .xx xxx xxx ..x"),
        "H": mirrored("xx. xxx xxx .xx ..x"),
        "D": mirrored("..x .xx xxx .xx ..x"),
        "C": mirrored(".xx .xx xx. xxx ..x"),
    },
    7: {
        "S": mirrored("...x ..xx .xxx xxxx xx.x ..xx"),
        "H": mirrored(".xx. xxxx .xxx ..xx ...x"),
        "D": mirrored("...x ..xx .xxx .xxx ..xx ...x"),
        "C": mirrored("..xx ..xx xx.x xxxx xx.x ...x"),
    },
    9: {
        "S": mirrored("....x ...xx ..xxx .xxxx xxxxx xxxxx .xx.x ....x ...xx"),
        "H": mirrored(".xx.. xxxx. xxxxx xxxxx .xxxx ..xxx ...xx ....x"),
        "D": mirrored("....x ...xx ..xxx .xxxx xxxxx .xxxx ..xxx ...xx ....x"),
        "C": mirrored("...xx ..xxx ..xxx ...xx xxx.x xxxxx xxx.x ....x ...xx"),
    },
    13: {
        "S": mirrored("""
            ......x .....xx ....xxx ...xxxx ..xxxxx .xxxxxx xxxxxxx
            xxxxxxx xxxxxxx .xxxx.x ......x .....xx ....xxx
        """),
        "H": mirrored("""
            ..xxx.. .xxxxx. xxxxxxx xxxxxxx xxxxxxx xxxxxxx .xxxxxx
            ..xxxxx ...xxxx ....xxx .....xx ......x
        """),
        "D": mirrored("""
            ......x .....xx ....xxx ....xxx ...xxxx ..xxxxx .xxxxxx
            ..xxxxx ...xxxx ....xxx ....xxx .....xx ......x
        """),
        "C": mirrored("""
            .....xx ....xxx ....xxx ....xxx .....xx .xxx..x xxxxxxx
            xxxxxxx xxxxx.x .xxx..x ......x .....xx ....xxx
        """),
    },
}

# For beside a ten, which leaves the rows of the small suit but more columns.
SQUAT_CLUB = mirrored("..xx ..xx xx.x xxxx ...x")

# By the size of the plain suit that it stands in for.
FINE_SPADES: dict[int, Drawn] = {
    7: mirrored("...x ..xx .xxg xxgg xx.x ..xx"),
    9: mirrored("""
        .....x ....xx ...xxg ..xxgx .xxgxx xxgxxr xxgxxx xxxggg .xxx.x .....x ...gxx
    """),
    13: mirrored("""
        ........x .......xx ......xxg .....xxgx ....xxgxx ...xxgxxx ..xxgxxxw .xxgxxxwr
        xxgxxxxxw xxgxxxxxx xxxgxxggg .xxxggxxx ..xxxx..x g.......x .gg....xx ...gg.xxx
    """),
}
