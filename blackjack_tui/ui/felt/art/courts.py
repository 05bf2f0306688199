"""Jacks, queens and kings, by the width of their card. `x` and `X` are the robe's two inks."""

from blackjack_tui.ui.kit.sprite import Drawn, mirrored, overlaid

COURTS: dict[int, dict[str, Drawn]] = {
    7: {
        "K": mirrored("g.g ggg sks eee xxe"),
        "Q": mirrored("..g hgg hks hsr hxx"),
        "J": overlaid(mirrored("... xxx sks .ss xxg"), ["...gg"]),
    },
    11: {
        "K": mirrored(".g.g .ggr .sss .sks .eee .eek xxee xwxe xwxg xwxg"),
        "Q": mirrored("...g ..gr .hhh .hks .hss .hsr .h.s xxss xxxg xxxx"),
        "J": overlaid(
            mirrored(".... ..xx .XXX .hks .hss ..sS .www xxgx xxxg xxgx"), ["....gg", ".....g"]
        ),
    },
    15: {
        "K": mirrored("""
            .g..g .gg.g .gggg .gbgr .GGGG .esss .esks .esss .eseS .eeee ..eek .weee
            xwwee xxwwe xgxwe xxxwg xgxwg
        """),
        "Q": mirrored("""
            ....g ..g.g ..ggr .hhhh hhhss hhsss hhsks hhfss hhssr hhhss hh..s hxsss
            xxwsg xxxww xgxxx xxgxg xxxgr
        """),
        "J": overlaid(
            mirrored("""
                ..... ...xx ..xxx .XXXX .Gsss .Gsks .Gsss .GGsS ..Gss ...ss ..www
                .xxww xxgxx xXxgx xXxxg xXxgx sXXXg
            """),
            ["......ggg", "......gg.", "......g.."],
        ),
    },
    21: {
        "K": mirrored("""
            ..w...w ..g...g ..gg.gg ..ggggg ..gbggr ..GGGGG .eessss .eseees .esskss
            .esssss .eesssS .eeseee ..eeeeR ..eeeee .wweeee xwkweee xxwwwee xXxwkwe
            xXxxwww xgxXxwk xXxgxww xXxXxwg xgxXxwg ssxgxwg
        """),
        "Q": mirrored("""
            ......w ...w..g ...g.gg ...gggr ..hGGGG .hhhhhs .hhhsss .hhshhs .hhskss
            .hhssss .hhsfsS hhhsssr hhhgsss hhh..ss hhh.sss hxxwsws xxxxwsw xXxxxwb
            xXxgxxw xXxxgxx xXxXxgx xgxXxxg xXxXxgr ssxXxxg
        """),
        "J": overlaid(
            mirrored("""
                ....... ....... ....xxx ...xxxx ..xxxxx .XXXXXX ..GGGss ..Gshhs ..Gskss
                ..Gssss .GGsssS .GGssss ..G.ssS .....ss ...wwww .xxxwww xxgxxxw xXxgxxx
                xXxxgxx xXxXxgx xXxXxxg xXxXxgx xXxXgxx ssxhhhg
            """),
            ["..........ggg", ".........gggG", "........ggG..", "........gG..."],
        ),
    },
}
