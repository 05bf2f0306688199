"""The colours of a table: its cloth, its woodwork, and the inks that the sprites are drawn in."""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from blackjack_tui.tables.table_file import table_key
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.base.themes import Depth
from blackjack_tui.ui.felt.art.card_backs import CARD_BACKS
from blackjack_tui.ui.kit.colours import Colour

_DEPTHS = ("true", "256", "16")

# A sprite's letter, the ink's name, and its colour in true colour, in 256 colours and in 16.
_INKS = """
k black       #1c1e2b #1c1c1c #000000
w ivory       #fdf9ee #ffffff #ffffff
i paper-shade #e2dbc8 #d0d0d0 #aaaaaa
r red         #d42338 #d70000 #aa0000
R dark-red    #951a30 #870000 #aa0000
f pink        #f2889b #ff87af #ff55ff
g gold        #f6c94f #ffd75f #ffff55
G dark-gold   #c38b26 #d78700 #aa5500
o orange      #ec7f2e #ff8700 #aa5500
s skin        #f6cfa4 #ffd7af #ffffff
S skin-shade  #dda377 #d7af87 #aaaaaa
h brown       #8a4f27 #875f00 #aa5500
e grey        #b9bccb #bcbcbc #aaaaaa
b blue        #2f6bd8 #005fd7 #0000aa
B dark-blue   #1f418f #0000af #0000aa
v green       #1f9d55 #00af5f #00aa00
j jade        #31bd6c #00d75f #55ff55
V dark-green  #126638 #005f00 #00aa00
p purple      #7b4bc4 #875fd7 #aa00aa
m magenta     #c2337f #d70087 #aa00aa
l light-steel #dde6ee #e4e4e4 #ffffff
t steel       #a9b8c8 #b2b2b2 #aaaaaa
T dark-steel  #6b7b90 #767676 #555555
n screen      #131c2c #121212 #000000
c cyan        #5ff0ff #5fffff #55ffff
d charcoal    #3f4459 #3a3a3a #555555
a mint        #8df0b4 #87ffaf #55ffff
z coral       #ffa097 #ffafaf #ff5555
H dark-brown  #573018 #5f0000 #555555
u tan         #bd7d42 #af875f #aa5500
O rust        #c4561d #d75f00 #aa5500
q sky-blue    #8cc4f5 #87d7ff #55ffff
P lilac       #b592ec #af87ff #ff55ff
"""


class Cloth(NamedTuple):
    """A table's colours. A felt has its rim's, then its middle's; `back` is the cards' inks."""

    dark: list[Colour]
    light: list[Colour]
    dark_256: list[Colour]
    light_256: list[Colour]
    plain_16: Colour
    back: list[str]


_CLOTH_COLOURS = """
vegas       #093d24 #1a7a49  #26995f #52c98f  #005f00 #008700  #00af5f #5fd787  #00aa00  R r
downtown    #3a0c18 #93263b  #cc5a6c #f2939c  #5f0000 #870000  #d75f5f #ff8787  #aa0000  B b
single-deck #06363f #0f7481  #2aa3b0 #6ad6da  #005f5f #008787  #00afaf #5fd7d7  #00aaaa  R r
european    #0d2150 #2659b0  #4f86dc #8ab9f6  #000087 #005faf  #5f87d7 #87afff  #0000aa  R r
endless     #150f38 #4a3aa0  #8070d8 #b3a5f5  #00005f #5f00af  #8787d7 #afafff  #0000aa  G g
simple      #24400f #467720  #6aa834 #a2d664  #5f5f00 #5f8700  #5faf00 #87d75f  #00aa00  B b
strip       #370d36 #8f2a7d  #c45aac #ee97d6  #5f005f #87005f  #d75faf #ff87d7  #aa00aa  B b
"""
# Apart, since the cloth of a player's own table is picked from those above, and should not change.
_LATER_COLOURS = """
pitch         #16292a #456b62  #7fae9c #b9dccb  #303030 #5f5f5f  #87af87 #afd7af  #00aa00  R r
tourist       #04304a #0a76a8  #2f9fd4 #86d4f5  #005f5f #005f87  #5fafd7 #87d7ff  #00aaaa  o g
spanish-21    #3f1305 #a03f16  #d9743c #f7b183  #5f0000 #af0000  #d7875f #ffaf87  #aa5500  k r
free-bet      #070c1f #23356e  #6f8fd0 #b4c9f2  #121212 #00005f  #87afd7 #afd7ff  #0000aa  G g
double-exposure #231020 #71405f  #bd86a6 #ebc3d9  #3a3a3a #875f5f  #d787af #ffd7d7  #aa00aa  B c
daily-shoe    #260f33 #713a86  #b078c8 #dcb0ea  #5f005f #875f87  #af87d7 #d7afff  #aa00aa  G g
"""
_TOUR_COLOURS = """
kitchen-table #0f3054 #2f6cb0  #5c9be0 #a3cdf7  #005f87 #005faf  #5fafff #87d7ff  #0000aa  R r
treehouse     #16350f #3f7526  #62a53c #9bd46c  #005f00 #5f8700  #5faf00 #87d75f  #00aa00  G o
riverboat     #062c36 #126878  #35a0b4 #7cd2e0  #005f5f #005f87  #5fafd7 #87d7ff  #00aaaa  R r
night-train   #0b0e2b #2b3577  #7480cc #aab3ee  #00005f #000087  #8787d7 #afafff  #0000aa  G g
beach-hut     #04403d #0c7a70  #2cb3a2 #7be3cf  #005f5f #008787  #00d7af #5fffd7  #00aaaa  o g
ski-lodge     #1d2c40 #4b6890  #8fadd1 #cfe2f5  #444444 #5f5f87  #afafd7 #d7d7ff  #0000aa  R r
neon-street   #24052b #8f1670  #de62bc #f7a3de  #5f005f #87005f  #d75faf #ff87d7  #aa00aa  B c
grand-casino  #15151d #414156  #9494ab #cdcdde  #262626 #444444  #a8a8a8 #d0d0d0  #0000aa  R r
lighthouse    #0a2536 #1f5f80  #58a6c9 #a5dcf0  #00005f #005f87  #5fafd7 #afd7ff  #00aaaa  R r
observatory   #120a30 #3d2a85  #8672d6 #c0b2f5  #00005f #5f00af  #8787d7 #d7afff  #0000aa  G g
sky-garden    #0b3524 #23805a  #4fbf8c #a4ecc6  #005f00 #00875f  #5fd787 #afffd7  #00aa00  m f
moon-base     #191c24 #4d566b  #9aa3b8 #d6dbe8  #262626 #585858  #b2b2b2 #dadada  #0000aa  B c
"""
# The Tower, and its dealers' rooms. Each is a colour that its dealer shows against.
_TOWER_COLOURS = """
the-tower      #0c1230 #2f3d78  #7587c4 #b2c0ec  #121212 #00005f  #8787d7 #afafff  #0000aa  G g
tower-magpie   #33240a #7d5f17  #a8a078 #ddd8b8  #5f5f00 #875f00  #afaf87 #d7d7af  #aa5500  B b
tower-fox      #12291a #33633a  #69a564 #a9d69a  #303030 #005f00  #5faf5f #afd787  #00aa00  O o
tower-frog     #062a40 #14648c  #44a2cc #93d6ee  #005f5f #005f87  #5fafd7 #87d7ff  #00aaaa  m f
tower-owl      #2e0c1a #7a2640  #c4687e #eca9b6  #5f0000 #870000  #d78787 #ffafaf  #aa0000  V v
tower-goat     #33190a #85491f  #cf8c50 #f2c592  #5f0000 #875f00  #d7875f #ffd7af  #aa5500  V v
tower-bear     #131c24 #3d5563  #7f9dab #bbd2da  #262626 #444444  #87afaf #afd7d7  #00aaaa  G g
tower-tortoise #07302e #196b60  #4db3a0 #9fe3d0  #303030 #005f5f  #5fd7af #afffd7  #00aaaa  O o
tower-bat      #10123a #363c8f  #7d84d9 #b7bcf5  #00005f #000087  #8787d7 #afafff  #0000aa  G g
tower-raccoon  #2b1a16 #74493a  #bb8c76 #e5c4ae  #3a3a3a #875f5f  #af8787 #d7afaf  #aa5500  B b
tower-rabbit   #17380e #386c1b  #72b543 #b2e17e  #005f00 #008700  #87af5f #afd787  #00aa00  O o
tower-lion     #2b0b3a #71268f  #b46ed1 #dfaef0  #5f005f #5f0087  #af87d7 #d7afff  #aa00aa  G g
tower-penguin  #0f3552 #276591  #6db5e0 #bde5fa  #005f87 #005faf  #87afd7 #afd7ff  #00aaaa  B c
tower-bee      #3d1e04 #8c4e0a  #d9823f #f7b183  #5f0000 #af5f00  #d7875f #ffaf87  #aa5500  k g
tower-walrus   #07353f #136b7a  #47b4c2 #9de4e8  #005f5f #008787  #5fd7d7 #afffff  #00aaaa  m f
tower-dragon   #2b0707 #8a1c17  #d9634e #f7a88c  #5f0000 #870000  #d75f5f #ffaf87  #aa0000  G g
tower-sphinx   #3b1424 #9c4535  #e08a5c #fac79a  #5f005f #af5f5f  #d7875f #ffd7af  #aa5500  B g
tower-kraken   #03141f #0d4a5e  #3f9bb0 #8dd2dc  #121212 #005f5f  #5fafaf #87d7d7  #0000aa  p P
tower-yeti     #141c45 #41569e  #7f9be0 #c3d4fa  #00005f #5f5faf  #87afff #d7d7ff  #0000aa  B q
"""


def _cloths(colours: str) -> dict[str, Cloth]:
    return {
        name: Cloth(inks[0:2], inks[2:4], inks[4:6], inks[6:8], inks[8], inks[9:])
        for name, *inks in (line.split() for line in colours.strip().splitlines())
    }


_OF_TABLES = _cloths(_CLOTH_COLOURS)
_OF_PLACES = _cloths(_TOUR_COLOURS) | _cloths(_TOWER_COLOURS)
CLOTHS = _OF_TABLES | _cloths(_LATER_COLOURS) | _OF_PLACES

# The floor, then the rail from its outer edge in: shadow, wood, lit wood and brass.
_WOODWORK = {
    (True, "true"): "#0d1117 #3a2110 #6d4020 #8f5a2c #d3a24a",
    (False, "true"): "#f1e7d3 #a06a36 #cf9a5a #e8bd80 #fbe29a",
    (True, "256"): "#121212 #3a3a3a #875f00 #af8700 #d7af5f",
    (False, "256"): "#eeeeee #875f00 #d7af5f #ffd787 #ffffaf",
}
_SEATS_INKS = ("cyan", "pink", "mint", "orange", "ivory", "coral", "steel")
_TONES = 6


@cache
def blend(colour: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


@cache
def _inks(depth: Depth) -> dict[str, Colour]:
    """The sprites' colours, by letter and by name."""
    inks = {}
    for letter, name, *colours in (line.split() for line in _INKS.strip().splitlines()):
        inks[letter] = inks[name] = colours[_DEPTHS.index(depth)]
    return inks


class Attire(NamedTuple):
    """The keys of what is worn from the wardrobe. One that is not known changes nothing."""

    felt: str = ""
    hat: str = ""
    card_back: str = ""


class Look(NamedTuple):
    """All that decides how a table is drawn. `letters` is for suits, in place of their signs."""

    table: str
    dark: bool
    depth: Depth
    flat: bool
    letters: bool
    four_colour: bool
    attire: Attire = Attire()

    @property
    def inks(self) -> dict[str, Colour]:
        return _inks(self.depth)

    @property
    def is_away(self) -> bool:
        """Whether the table is on the Tour or in the Tower, whose looks are their own."""
        return self.table in _OF_PLACES

    @property
    def cloth(self) -> Cloth:
        """The cloth: the wardrobe's, unless the player is away; or else the table's.

        A table of the player's own gets its cloth by its name.
        """
        if self.attire.felt in CLOTHS and not self.is_away:
            return CLOTHS[self.attire.felt]
        cloths = list(_OF_TABLES.values())
        return CLOTHS.get(self.table) or cloths[zlib.crc32(self.table.encode()) % len(cloths)]

    @property
    def in_own_cloth(self) -> "Look":
        """The look without the wardrobe's felt, for where colour tells one table from another."""
        return self._replace(attire=self.attire._replace(felt=""))

    @property
    def back(self) -> Sequence[str]:
        """The letters of the two inks on the back of a card."""
        chosen = CARD_BACKS.get(self.attire.card_back)
        return chosen.inks if chosen else self.cloth.back

    @property
    def felt(self) -> list[Colour]:
        """The cloth's colours, from the rim to the middle."""
        return _felt(self)

    @property
    def badge(self) -> Colour:
        """The one colour that tells this table from the others."""
        own = self.in_own_cloth
        return own.cloth.plain_16 if self.depth == "16" else own.felt[-1]

    @property
    def woodwork(self) -> list[Colour]:
        if self.depth == "16":
            plain = self.cloth.plain_16
            rail = self.inks["brown"] if plain == self.felt[0] else plain
            return [self.inks["black" if self.dark else "ivory"], *[rail] * 4]
        return _WOODWORK[self.dark, self.depth].split()

    @property
    def print(self) -> Colour:
        """The ink of what is printed on the felt, which is dark on a bright one."""
        if self.depth != "true":
            return self.inks["gold"] if self.dark or self.depth == "16" else self.words
        return "#f5df9a" if self.dark else blend(self.felt[0], "#000000", 0.82)

    @property
    def words(self) -> Colour:
        """The ink of what is said on the felt."""
        return self.inks["ivory" if self.dark or self.depth == "16" else "black"]

    @property
    def small_print(self) -> Colour:
        faded = self.depth == "true" and self.dark
        return blend(self.felt[-1], self.words, 0.85) if faded else self.words

    @property
    def line(self) -> Colour:
        """The ink of the betting circles, and of the arcs around the printed rules."""
        return blend(self.felt[-1], self.print, 0.45) if self.depth == "true" else self.print

    @property
    def pad(self) -> Colour:
        """The colour inside the betting circles."""
        if self.depth != "true":
            return self.felt[0]
        return blend(self.felt[-1], "#000010" if self.dark else "#ffffff", 0.45)

    @property
    def tab(self) -> Colour:
        """The colour behind a label on the felt."""
        if self.depth != "true":
            return self.inks["black"]
        return blend(self.felt[0], "#000000", 0.45 if self.dark else 0.7)

    @property
    def plate(self) -> Colour:
        """The colour behind a name on the rail."""
        if self.depth == "16":
            return self.inks["black"]
        return "#4a2a14" if self.depth == "true" else self.inks["charcoal"]

    def sky(self, colours: Sequence[Colour], bands: int, height: int) -> list[Colour]:
        """A colour for each row of pixels, from those of the top, the foot, and a plain sky."""
        top, foot, plain = colours
        if self.depth != "true":
            return [plain] * height
        return [
            blend(top, foot, (y - y % 2) * bands // height / (bands - 1)) for y in range(height)
        ]

    def seats_colour(self, seat: int) -> Colour:
        """A seat's colour in a match. All are light enough for black ink."""
        return self.inks[_SEATS_INKS[seat]]

    def shadow(self, colour: Colour) -> Colour:
        if self.depth == "true":
            return blend(colour, "#000010", 0.36)
        return self.inks["grey" if colour == self.inks["ivory"] else "charcoal"]

    def hollow(self, colour: Colour) -> Colour:
        return blend(colour, "#000010", 0.13)

    def glass(self, colour: Colour) -> Colour:
        return blend(colour, "#ffffff", 0.14) if self.depth == "true" else self.inks["dark-steel"]


@cache
def _felt(look: Look) -> list[Colour]:
    cloth = look.cloth
    if look.depth == "16":
        # The other colours glare in xterm's palette, so the table's own goes on its rail.
        return [look.inks["black" if look.dark else "blue"]]
    if look.depth == "256":
        return cloth.dark_256 if look.dark else cloth.light_256
    rim, lit = cloth.dark if look.dark else cloth.light
    if look.flat:
        return [blend(rim, lit, 0.6)]
    return [blend(rim, lit, tone / (_TONES - 1)) for tone in range(_TONES)]


def look_of(app: Shell, table: str) -> Look:
    settings = app.settings
    flat = not settings.pixel_art or app.ascii_only or app.no_color or app.depth == "16"
    letters = settings.ascii_cards or app.ascii_only
    dark = app.current_theme.dark
    attire = Attire(settings.felt, settings.hat, settings.card_back)
    return Look(table_key(table), dark, app.depth, flat, letters, settings.four_colour, attire)
