"""The twelve places of the Tour, as they are drawn. `scenery.py` paints them."""

from typing import NamedTuple

# The grid that shapes are placed on, of which the last two rows are the ground.
WIDTH, HEIGHT, GROUND = 30, 18, 2


class Landmark(NamedTuple):
    """One place. Besides the usual inks, `x` and `X` are distance, and `y` is clouds and stars."""

    # The top and the foot of the sky in the dark theme and in the light; then each in 256 colours.
    sky: str
    # Shapes that repeat from side to side: the ground, and whatever is far away.
    surroundings: str
    # The place itself: as shapes, pixel by pixel for a small window, and in characters.
    shapes: str
    small: str
    sketch: str


_STARS = "y box 2 2 .5 .5; y box 9 6 .5 .5; y box 14 1 .5 .5; y box 21 4 .5 .5; y box 27 8 .5 .5\n"
_CLOUDS = "y oval 2 3 8 2; y oval 4 2 4 2; y oval 20 6 7 2; y oval 22 5 3 2\n"
_CITY = """
X box 0 7 5 9; X box 11 5 4 11; X box 22 6 5 10
x box 4 10 6 6; x box 14 9 6 7; x box 25 11 5 5
"""

LANDMARKS = {
    "kitchen-table": Landmark(
        "#23424a #4f8480 #f7dfa5 #fdeec6 #005f5f #ffd787",
        """
        X box 0 10 30 6; x box 0 10 30 .5; x box 0 13 30 .5; x box 0 10 .5 6 *6,5,0
        h box 2 5 11 1; z box 3 3 2 2; a box 6.5 2 2 3; g box 10 3 2 2
        T box 19 0 .5 4; T oval 17.5 3 4 4; T box 25 0 .5 3; G oval 23.5 2 3.5 3.5
        i box 0 16 30 2; T box 0 16 2.5 2 *6,5,0
        """,
        """
        h box 0 6 1 11; h box 0 12 4 1; h box 3 12 1 5
        h box 29 6 1 11; h box 26 12 4 1; h box 26 12 1 5
        h box 6 12 2 5; h box 22 12 2 5
        B oval 12 4 5 5; . oval 13 5 3 3; b poly 3 4 5 4 8 7 7 9.5
        b oval 6 3 9 7.5; B box 8 9 5 1; B box 8 3 5 1; w box 10 2 1 1
        w oval 9 5.5 3 3; g box 10 6.5 1 1; w line 3 2 4 1 3 0
        w box 17 9 9 1; G box 18 6 7 3; w box 18 7 7 1; f box 18 5 7 1; r box 20.5 3 2 2
        w box 4 10 22 4; r box 4 10 2 2 *6,4,0; r box 6 12 2 2 *5,4,0
        """,
        """
        ..................
        ......w......r....
        h....BBB....fff..h
        h.b.bbbbbB..www..h
        h..bbbwbb.B.GGG..h
        h...bbbbbB.wwwww.h
        h.rwrwrwrwrwrwrw.h
        hhwrwrwrwrwrwrwrhh
        h..h..........h..h
        h..h..........h..h
        """,
        r"""
         ~ _o_    i
         \(___)D [_]
        #############
         ||       ||
        """,
    ),
    "treehouse": Landmark(
        "#1c3d5e #4f8a8b #7cc7f2 #d5f1f7 #005f87 #87d7ff",
        _CLOUDS
        + """
        X oval -4 11 22 12; X oval 16 12 18 10
        x oval 2 8 6 6; x box 4.5 13 1 3; x oval 21 10 5 4; x box 23 13 1 3
        V box 0 16 30 2; v box 0 16 30 1; g box 3 16 .5 .5 *3,10,0
        """,
        """
        V oval 1 3 12 8; V oval 17 3 12 8; v oval 2 1 11 7; v oval 17 1 11 7; v oval 8 -1 14 7
        j oval 4 2 4 2; j oval 21 2 4 2; j oval 11 0 4 1; r box 3 6 1 1; r box 25 5 1 1
        h poly 13 11 17 11 17 15 19 17 11 17 13 15; h line 13 14 10 12; h line 16 14 19 12
        S box 10 6 10 5; G box 10 8 10 .5; r poly 8 6.5 15 1.5 22 6.5; R box 8 6 14 1
        g box 11 8 3 2; h box 16 7.5 3 3.5; h box 6 11 20 1
        i box 21 12 .5 5; i box 24 12 .5 5; i box 21 13 3 .5 *2,0,2
        i box 3 10 .5 4; i box 6 12 .5 2; r box 2.5 14 5 1
        """,
        """
        ....vvjjvvvjvv....
        ..vjvvvvrrvvvvjv..
        .vvvvvrrrrrrvvvvv.
        .vjvrrrrrrrrrrvjv.
        .VvvvSSSSSSSSvvvV.
        ..VVvSggSShhSvVV..
        .....SSSSShhS.....
        ...hhhhhhhhhhhh...
        ........hh...i....
        .......hhhh..i....
        """,
        r"""
         (@@ /\ @@)
        (@@ /__\ @@)
          ==|[]|==
             ||  H
        """,
    ),
    "riverboat": Landmark(
        "#3a2f63 #c4705a #8fd0f5 #fdeecb #5f5f87 #afd7ff",
        _CLOUDS
        + """
        X oval -3 12 16 8; X oval 17 12 16 8; x oval 8 11 5 5; x oval 11 13 8 6
        b box 0 15.5 30 2.5; c box 1 17 3 .5 *3,10,0; B box 6 16 3 .5 *3,10,0
        """,
        """
        e oval 6 0 4 2; l oval 1 0 4 2
        k box 17 1 2 6 *2,4,0; g box 17 2 2 1 *2,4,0; l oval 12 0 4 2
        w box 10 7 15 3; r box 9 6 17 1; b box 11 8 1 1 *5,3,0
        w box 8 11 19 3; r box 7 10 21 1; B box 10 11.5 2 2 *5,3.4,0
        k poly 6 14 30 14 27 17 6 17; g box 6 14 23 .5; h box 28 9 .5 5; r box 28.5 9 1.5 2
        r oval 0 9 9 9; R oval 1.5 10.5 6 6; w line 4 10 4 16; w line 1 13 7 13
        w line 2 11 6 15; w line 6 11 2 15; g box 4 13 1 1; w box 0 17 11 1; w box 26 16.5 4 .5
        """,
        """
        ....ll.ee.........
        .........k..k.....
        .........g..g.....
        .........k..k.....
        ......rrrrrrrrr...
        ..rrr..wbwbwbw....
        .rwRwrrrrrrrrrrr..
        .rRgRrwBwBwBwBw...
        .rwRwrkkkkkkkkkkk.
        wwrrrwkkkkkkkkkkw.
        """,
        r"""
           o O H H
          _ |ooooo|
         (*)ooooooo|_
        ~~~\______/~~
        """,
    ),
    "night-train": Landmark(
        "#0b1030 #4658a8 #4a5cb0 #a9b4ea #00005f #8787d7",
        _STARS
        + """
        X poly -2 16 7 8 15 16; X poly 11 16 22 10 32 16
        k box 0 16 30 2; h box 0 17 1.5 1 *10,3,0; T box 0 16 30 .5
        """,
        """
        g oval 1 0 5 5; . oval 3 -1 4 4; e oval 11 0 5 2; l oval 16 0 6 3; w oval 21 1 4 2
        v box 0 8 8 6; T box 0 7 9 1; g box 1 9 2 2 *2,4,0; k box 8 12 2 1
        r box 10 6 6 8; T box 9 5 8 1; g box 11 7 4 3
        r box 16 8 10 5; z box 16 8 10 1; g box 18 8 1 5 *2,4,0; g oval 18 6 3 3
        T poly 22 4 27 4 25.5 8 23.5 8; T box 26 8 1 5; g box 27 9 2 2
        k box 0 13 27 1; g poly 27 12 30.5 16 27 16
        l oval 10 11 5 5; k oval 11 12 3 3; l box 12 13 1 1
        l oval 17 12 4 4 *2,5,0; k box 18 13 2 2 *2,5,0; l oval 0 12 4 4 *2,4.5,0
        k box 1 13 2 2 *2,4.5,0
        """,
        """
        .gg....ee.lll.....
        gg..........ww....
        .gg.rrrrrr........
        .....rggr...rrr...
        vvvv.rggr.g..r....
        gvgv.rrrrrrrrrrr..
        vvvv.rrrrgrrgrrrg.
        vvvvvrwwrgrrgrrr..
        .ww..wkkw.ww.ww.g.
        .ww...ww..ww.ww.gg
        """,
        r"""
         C    o O o
        ____ [o]__H
        |oo|-|_____)
        =o=o==O=o=o\=
        """,
    ),
    "beach-hut": Landmark(
        "#4a2c66 #e08a5a #5fc8f5 #d9f6fb #875f87 #87d7ff",
        _CLOUDS
        + """
        b box 0 12 30 4; c box 2 13 3 .5 *3,10,0; w box 6 15 5 .5 *2,14,0
        S box 0 16 30 2; s box 0 16 30 1; z box 8 17 1 .5
        """,
        """
        g oval 24 1 5 5
        h line 5 16 4 12 4 8 5 4; h line 6 16 5 12 5 8 6 4
        v poly 6 4 2 1.5 0 3 0 6 2 4; v poly 6 4 9 1 12 2 13 5 10 3.5; j poly 6 4.5 3 0 7 0
        V poly 6 3.5 2 5 1.5 8 4 5.5; V poly 6 3.5 10 5 10 8 8 5.5; G box 5 4 2 2
        w box 12 9 12 7; r box 12 9 2 7; r box 16 9 2 7; r box 20 9 2 7
        G poly 9.5 10 18 3 26.5 10; g poly 11.5 8.5 18 3 24.5 8.5; B box 16 11 4 5; h box 11 16 14 1
        c oval 26 9 3 8; m box 27 10 1 6; w oval 7 14 3 3; r box 8 14 1 3
        """,
        """
        ..vv.jv.........gg
        .vvvjvvv........gg
        vv.VGV.vv..gg.....
        v.V.h.V..gggggg...
        ....h...gggggggg..
        ...h...GGGGGGGGGG.
        ...h....rwrwrwrw..
        ...h....rwrBBwrw.c
        ....h...rwrBBwrw.m
        ....h..hhhhhhhhhhc
        """,
        r"""
        /\|/\  /\   O
          |   /__\
          |   |[]|
        ~~|..........
        """,
    ),
    "ski-lodge": Landmark(
        "#182848 #4a6a9c #6fb0ea #cde5fa #005f87 #87afd7",
        """
        X poly -5 16 8 3 21 16; l poly 5 6 8 3 11 6 9 7.5 8 6 6.5 7
        x poly 12 16 23 7 34 16; l poly 20.5 9 23 7 25.5 9 23 10
        y box 2 2 .5 .5 *4,7,1; y box 3 9 .5 .5 *4,8,-2
        l box 0 16 30 2; w box 0 16 30 1
        """,
        """
        R box 19 2 2 6; w box 18.5 2 3 1; e oval 21 0 4 2
        h poly 7 16 7 10 15 3 23 10 23 16; G box 7 11 16 .5
        w poly 4.5 11 15 1 25.5 11 23.5 11.5 15 4 6.5 11.5
        g box 13.5 7 3 3; g box 9 12.5 3 2; g box 18 12.5 3 2; r box 13.5 12 3 4
        V poly 0 11 2.5 6 5 11; V poly -1 15 2.5 8.5 6 15
        w box 2 6 1 1; w box 1 11 3 .5; h box 2 15 1 2
        w oval 25 12 5 5; w oval 26 9 3 4; k box 26 8 3 1
        r box 26 12 3 1; o box 25 10 2 1; k box 27 14 1 1
        """,
        """
        ........ww..e.....
        .......wwww.R.....
        ......wwhhwwR.....
        .w...wwhgghww.....
        .V..wwhhgghhww..k.
        VVVwwhhhhhhhhww.w.
        .V..hGGGGGGGGh.orr
        VVV.hgghrrhggh.www
        VVV.hhhhrrhhhh.www
        .h................
        """,
        r"""
         *   /\ n  *
         ^  /[]\
        /^\/_||_\  8
        _|___________
        """,
    ),
    "neon-street": Landmark(
        "#14062b #4a1260 #6a48b0 #e59ad8 #5f005f #af87d7",
        _CITY
        + """
        f box 1 8 1 1 *3,0,2.5; c box 12.5 6 1 1 *3,0,3
        g box 23 8 1 1 *2,2,0; a box 16 11 1 1 *2,2,2
        d box 0 16 30 2; g box 1 17 3 .5 *5,6,0
        """,
        """
        n box 0 5 8 11; c box 0 5 8 .5; f oval 1 7 3 3; f oval 4 7 3 3; f poly 1 9 7 9 4 12.5
        c box 2 14 4 2
        n box 22 3 8 13; a box 22 3 8 .5; g poly 26 4.5 29 8.5 26 12.5 23 8.5; a box 24 14 4 2
        m box 9 0 13 11; n box 10 1 11 9; g box 9 0 1 1 *7,2,0; g box 9 10 1 1 *7,2,0
        c box 11 2 5 1; c box 15 2 1 4; c box 11 5 5 1; c box 11 5 1 4; c box 11 8 5 1
        c box 18 2 1 7; c box 17 3 1 1; c box 17 8 3 1
        p box 10 11 11 5; f box 10 12 11 1; g box 14 13 3 3
        """,
        """
        ....mgmgmgmgm.....
        ....mnnnnnnnm.....
        ....gcccnncng.aaaa
        cccnmnncnccnmnnnnn
        fnfngcccnncngnngnn
        fffnmcnnnncnmngggn
        nfnngcccnncngnngnn
        nnnnmgmgmgmgmnnnnn
        ncnnpppgggpppnnann
        ..................
        """,
        r"""
           *-*-*-* _
         __* 2 1 *|$|
        |::*-*-*-*|:|
        |::| [_] ||:|
        """,
    ),
    "grand-casino": Landmark(
        "#1a1030 #5c2440 #8fa8e8 #fbd9c0 #5f0000 #ffd7af",
        _STARS
        + """
        X box 1 7 5 9; X box 8 9 4 7; X box 19 8 4 8; X box 24 6 4 10; x oval 0 12 8 8 *4,7.5,0
        T box 0 11 .5 5 *2,15,0; g box -.5 10 1.5 1.5 *3,15,0
        d box 0 16 30 2; T box 0 16 30 .5
        """,
        """
        G oval 10 1 10 10; g oval 10 1 8 9; g box 14.5 0 1 2
        G oval 1 5 5 6 *2,23,0; g oval 1 5 4 5 *2,23,0
        r box 3 3 2 1 *2,23,0; t box 3 4 .5 1 *2,23,0
        i box 1 8 28 8; w box 0 8 30 1; g box 2.5 10 2 4 *2,23,0
        R box 7 9 16 6; w poly 5 9 15 4 25 9; r poly 15 5 17 7 15 9 13 7
        w box 7 9 1.5 6 *2,3.5,0; w box 18 9 1.5 6 *2,3.5,0; g oval 13 10.5 4 5; g box 13 13 4 2
        l box 5 15 20 1; r poly 13 15 17 15 19 18 11 18
        """,
        """
        ........gg........
        .......gggG.......
        .r....ggggGG....r.
        .gG...wwwwww...gG.
        gggGwwwwrrwwwwgggG
        wwwwwwwwwwwwwwwwww
        iiiiwRwRRRRwRwiiii
        igiiwRwRggRwRwiigi
        igiiwRwRggRwRwiigi
        ...llllrrrrllll...
        """,
        r"""
            _(^)_
         o /_____\ o
        |#||I I I||#|
        |_||I_n_I||_|
        """,
    ),
    "lighthouse": Landmark(
        "#0a1a38 #2a5578 #6fa8dc #d0e8f5 #00005f #87afd7",
        _CLOUDS
        + """
        B box 0 14 30 4; b box 0 14 30 1; l box 2 15 3 .5 *3,10,0; b box 6 17 4 .5 *3,10,0
        """,
        """
        g poly 13 3.5 0 0.5 0 6; g poly 17 3.5 30 0.5 30 6
        w poly 13 3.5 4 2.5 4 4.5; w poly 17 3.5 26 2.5 26 4.5
        w poly 12.5 6 17.5 6 19 15 11 15; r poly 12.3 7.5 17.7 7.5 18.1 9.5 11.9 9.5
        r poly 11.6 11.5 18.4 11.5 18.8 13.5 11.2 13.5
        g box 13 2 4 3; w box 14 3 2 1
        r poly 11.5 2.4 15 -.5 18.5 2.4; k box 11 5 8 1; k box 14 13 2 2
        w box 19 12 5 3; R poly 18.5 12.4 21.5 9.5 25 12.4; b box 21 13 1 1
        T poly 5 18 8 15 24 15 27 18; d poly 14 18 18 16 25 16 27 18
        w box 3 17 4 1; w box 26 17 3 1
        w poly 3 8 3 13 0 13; h box 0 13 5 1
        """,
        """
        gg......rr......gg
        ggggg..rrrr..ggggg
        ggggwwwgwwgwwwgggg
        ggg...kkkkkk...ggg
        .......wwww.......
        .......rrrr.......
        .......wwww..RR...
        ......rrrrrrRRRR..
        ......wwkkww.wb...
        ..wTTTTTTTTddddw..
        """,
        r"""
        --__ /\ __--
        --   []   --
            /==\
        ~~~/_n__\~~~~
        """,
    ),
    "observatory": Landmark(
        "#0d0826 #35256e #5448b0 #b9a8ee #00005f #8787d7",
        _STARS
        + """
        y box 5 9 .5 .5; y box 17 8 .5 .5; y box 25 1 .5 .5
        X poly -4 16 6 10 16 16; x poly 10 16 21 12 32 16; V box 0 16 30 2
        """,
        """
        o oval 2 1 4 4; g line 0 4 7 1; g box 27 7 1 3; g box 26 8 3 1
        V oval 1 14 28 8; v oval 4 14.5 22 3
        t oval 7 3 16 16; l oval 7 3 14 15; . box 7 11 16 4; V box 7 15 16 3
        n poly 16 3 19 4 20 11 16 11
        G poly 16 8 23 1 26 4 18 10
        g poly 16 8 23 1 24.5 2.5 17 9; c poly 22.5 1 24 -.5 27.5 3 26 4.5
        i box 7 12 16 4; T box 6 11 18 1; h box 13.5 13 3 3; g box 9 13 2 1.5 *2,10,0
        """,
        """
        ..o...........gc..
        gooog........ggG..
        ..o....lllt.ggG...
        .....llllnnggG....
        ....lllllnggGt..g.
        ....lllllnnGtt.ggg
        ...TTTTTTTTTTTT.g.
        ....igiihhiigi....
        ..vviiiihhiiiivv..
        .vvvvvvvvvvvvvvvv.
        """,
        r"""
         *   __ // *
           /   //\
          |_______|
        __|__[ ]__|__
        """,
    ),
    "sky-garden": Landmark(
        "#24407a #b87aa0 #6cc4f7 #fde3ef #5f5faf #afd7ff",
        _CLOUDS
        + """
        X oval -2 13 11 8 *3,15,0; y oval -3 15 9 6 *5,7.5,0
        """,
        """
        r oval 7 0 18 20; g oval 8 1 16 18; j oval 9 2 14 16; b oval 10 3 12 14; . oval 11 4 10 12
        . box 0 11 30 7
        h poly 3 11 27 11 23 14 19 14.5 15 18 11 14.5 7 14; G poly 6 12 14 12 13 15 9 13.5
        v box 2 10 26 2; j box 3 10 24 1; v box 5 12 1 3
        v box 20 12 1 2; c box 24 10 2 8; w box 24 13 1 2
        h box 5 6 2 4; m oval 1 2 9 6; f oval 1 1 8 5; w box 3 2 1 1; w box 6 4 1 1
        v box 14 8 .5 2; r oval 13 6 3 3; g box 14 7 1 1
        v box 18 9 .5 1; w oval 17 7 3 2.5; g box 18 8 1 1
        v box 27 6 .5 4; g oval 25.5 3.5 4 4; h box 26.5 4.5 2 2
        """,
        """
        ........rrrrr.....
        ..fff..rgggggr....
        .ffwffrgjjjjjgr.g.
        .mfffmgj.....jgghg
        ..mhm.gj.r.w.jg.g.
        ...h..gj.v.v.jg.v.
        .jjjjjjjjjjjjcjjj.
        ..vhhGhhhhvhhchv..
        ..v..hhGhhhh.c....
        .......hhh...c....
        """,
        r"""
         (@@)  * @ *
        __||___|_|_|_
         \_________/
        (__) \_/ (__)
        """,
    ),
    "moon-base": Landmark(
        "#05060f #1a1f3d #2a3266 #6470a8 #121212 #5f5f87",
        _STARS
        + """
        y box 5 10 .5 .5; y box 18 9 .5 .5
        T oval -3 13 15 8; T oval 15 14 16 6
        e box 0 16 30 2; t box 0 16 30 .5; T oval 3 17 4 1 *2,14,0
        """,
        """
        b oval 1 0 6 6; j oval 2 1 3 2; j oval 4 3 2 2; w box 3 0 2 .5
        c oval 4 7 15 18; B oval 5 8 13 16; . box 4 16 15 2; w line 7 11 9 9
        j oval 9.5 10.5 4 3; h box 11 13 1 2; g box 7 13 1 1; g box 15 13 1 1
        l box 3 14 17 2; o box 10 14 3 2; t box 11 4 .5 3; r box 10.5 3 1.5 1.5
        r poly 21 16 21 13 23 10 27 10 29 13 29 16 27 14 23 14
        w oval 22.5 1 5 14; r poly 22.8 4.5 25 -.5 27.2 4.5; b oval 23.5 6 3 3; T box 24 14 2 1
        l box 0 10 .5 6; m box .5 10 2.5 2
        """,
        """
        .bj...........r...
        bjjb.........rrr..
        bbjb...r.....www..
        .bb....t.....wbw..
        .....ccccc...www..
        ....cwBBBBc..www..
        ...cwBjjjBBcrwwwr.
        ...cBBBhBBgcrwwwr.
        ..llllloollll.T.r.
        ..................
        """,
        r"""
         O   *    /\
           .-!-.  ||
          /_____\/||\
        .o...........
        """,
    ),
}
