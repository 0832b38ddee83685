"""What shows that a jet is flying or firing, in the pixels of a Display of the usual size."""

from display import HEIGHT, WIDTH

MIDDLE_X, MIDDLE_Y = WIDTH // 2, HEIGHT // 2


def is_own_green(colour):
    red, green, blue = colour
    return green > 200 and green > red + 80 and green > blue + 25


def is_fire(colour):
    red, _, blue = colour
    return red > 220 and red > blue + 90


def sight_is_centred_and_live(frame):
    box = range(MIDDLE_X - 12, MIDDLE_X + 12), range(MIDDLE_Y - 12, MIDDLE_Y + 12)
    return frame.count(is_own_green, *box) > 15


def tracer_pixels(frame):
    return frame.count(is_fire, range(MIDDLE_X - 30, MIDDLE_X + 30), range(170, 270))


def gun_is_warm(frame):
    return frame.count(is_own_green, range(540, 565), range(MIDDLE_Y - 45, MIDDLE_Y + 25)) > 5
