"""The disco."""

from waymaze.assets.baking.kit import Shape, arc, ball, box, cutout, cylinder, disc, group, hull, piece, tube

BLACK = "#2a2733"
CHROME = "#cfd4e2"
PINK = "#ff4fb0"
CYAN = "#38e4f4"
AMBER = "#ffc838"
LIME = "#8cf04c"
NEON = (PINK, CYAN, AMBER, LIME)


@piece
def mirror_ball() -> Shape:
    shades = ("#ffffff", "#8f9cc0", "#d4e4f8", "#68709c", "#f8c8ec", "#b4bcd8", "#a8ecf8")
    meridian = arc(0.35, -90, 90, 8)
    facets = Shape()
    for row in range(8):
        corners = [(x, y, z) for r, z in meridian[row : row + 2] for x, y in arc(r, 0, 22.5, 1)]
        facet = hull([(0, 0, 0), *corners], CHROME)
        facets += group(facet.painted(shades[(3 * row + n * n + n // 3) % 7]).turn(22.5 * n) for n in range(16))
    return facets.glowing() + cylinder(0.015, 0.09, CHROME).at(z=0.34)


@piece
def disco_spots() -> Shape:
    """Four lamps, one of each colour, on a bar."""
    can = cylinder(0.14, 0.26, BLACK, top=0.09, sides=8)
    lamps = group(
        (can + cylinder(0.125, 0.02, colour, sides=8).at(z=-0.015).glowing()).tilt(-62).at(0.36 * step - 0.54)
        for step, colour in enumerate(NEON)
    )
    return lamps + box(1.45, 0.12, 0.06, CHROME, 0).at(0, 0.2, 0.12)


def _woofer(radius: float, colour: str) -> Shape:
    rim = disc(radius, 0.02, colour, 14).glowing()
    return rim + disc(0.84 * radius, 0.04, "#4c4a5c", 14) + disc(0.3 * radius, 0.07, CHROME, 8)


@piece
def speaker_stack(glow: str = CYAN) -> Shape:
    bass = box(1.2, 0.6, 0.7, BLACK) + _woofer(0.27, glow).row(2, x=0.58).at(0, -0.3, 0.35)
    middle = box(0.9, 0.55, 0.9, BLACK) + _woofer(0.38, glow).at(0, -0.275, 0.45)
    top = box(0.66, 0.45, 0.65, BLACK) + _woofer(0.24, glow).at(0, -0.225, 0.32)
    return bass + middle.at(z=0.7) + top.at(z=1.6)


@piece
def dj_decks() -> Shape:
    record = cylinder(0.25, 0.08, "#18161c", sides=14) + cylinder(0.09, 0.09, PINK, sides=8)
    record += tube([(0.24, 0.22, 0.09), (0.14, -0.1, 0.09)], 0.015, "#ffffff")
    faders = box(0.03, 0.3, 0.07, BLACK).row(3, x=0.07)
    deck = box(1.45, 0.6, 0.06, CHROME) + record.row(2, x=0.84) + faders
    bars = group(
        box(0.12, 0.02, height, NEON[step % 4]).at(0.16 * step - 0.56, -0.26, 0.1)
        for step, height in enumerate((0.25, 0.45, 0.65, 0.4, 0.55, 0.68, 0.35, 0.5))
    )
    desk = box(1.4, 0.52, 0.88, BLACK) + box(1.2, 0.1, 0.3, BLACK, 0).at(0, 0.2, 0.88)
    return desk + bars.glowing() + deck.tilt(38).at(z=1.05)


@piece
def jukebox() -> Shape:
    def arch(radius: float, depth: float, colour: str) -> Shape:
        return cutout([(radius, 0), *arc(radius, 0, 180, 10, (0, 1.3)), (-radius, 0)], depth, colour)

    tubes = arch(0.53, 0.53, AMBER) + arch(0.45, 0.56, "#ff5038") + arch(0.38, 0.58, CYAN)
    face = disc(0.22, 0.02, "#fff0c8").at(z=1.32).glowing() + disc(0.17, 0.04, BLACK).at(z=1.32)
    face += disc(0.05, 0.06, PINK).at(z=1.32) + box(0.08, 0.04, 0.12, "#fff0c8").row(5, x=0.11).at(z=0.9)
    face += box(0.04, 0.03, 0.6, CHROME).row(5, x=0.11).at(z=0.2)
    case = arch(0.58, 0.5, "#9c5028") + arch(0.32, 0.6, "#5c2c20") + box(1.2, 0.64, 0.14, CHROME).at(z=-0.01)
    return case + tubes.glowing() + face.at(y=-0.3) + box(0.26, 0.6, 0.1, CHROME, 0).at(0.47, 0, 1.0).paired()


@piece
def disco_dancer(glow: str = "#ffffff") -> Shape:
    """A cut-out in flares, on a podium."""
    legs = [(-0.5, 0), (-0.2, 0), (-0.16, 0.5), (0, 0.82), (0.2, 0.5), (0.18, 0), (0.48, 0), (0.35, 0.55), (0.16, 1.0)]
    suit = cutout([*legs, (0.22, 1.48), (-0.2, 1.44), (-0.15, 1.0), (-0.29, 0.52)], 0.08, glow)
    suit += tube([(0.18, 0, 1.43), (0.4, 0, 1.68), (0.52, 0, 2.0)], 0.06, glow, end=0.035)
    suit += tube([(-0.17, 0, 1.4), (-0.44, 0, 1.18), (-0.17, 0, 1.0)], 0.055, glow)
    head = ball(0.2, "#3a2420", 10).at(0, 0.03, 1.7) + ball(0.125, "#c8875a", 10).at(0, -0.09, 1.62)
    shirt = cutout([(0, 1.1), (0.12, 1.48), (-0.1, 1.46)], 0.1, PINK)
    podium = cylinder(0.56, 0.3, BLACK) + cylinder(0.575, 0.08, PINK).at(z=0.16).glowing()
    return podium + ((suit + shirt).glowing() + head).at(z=0.3)


@piece
def giant_record(label: str = PINK) -> Shape:
    grooves = disc(0.42, 0.02, "#1c1a22") + disc(0.32, 0.032, "#484458") + disc(0.29, 0.044, "#1c1a22")
    return grooves + disc(0.15, 0.056, label).glowing() + disc(0.025, 0.07, BLACK)


@piece
def neon_bolt(glow: str = AMBER) -> Shape:
    outline = [(-0.25, 0), (0.32, 0.62), (0.06, 0.62), (0.28, 1.05), (-0.08, 1.05), (-0.3, 0.45), (-0.05, 0.45)]
    return cutout(outline, 0.04, glow).glowing()
