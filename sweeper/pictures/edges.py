"""Finds the upright edges of a picture, as a grey picture of their strength."""

from collections.abc import Sequence

from PIL import Image, ImageChops

# A faint line counts for nearly as much as a black one, and the least noise for nothing.
_STRENGTH = [round(255 * min(1, max(0, step - 1) / 48) ** 0.5) for step in range(256)]


def shifted(image: Image.Image, right: int, down: int = 0) -> Image.Image:
    return image.crop((right, down, image.width + right, image.height + down))


def all_edges(image: Image.Image) -> Image.Image:
    """How much each pixel differs from the one to its left."""
    edges = ImageChops.difference(image, shifted(image, -1)).convert("L").point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def long_edges(image: Image.Image) -> Image.Image:
    """The edges that stay dark to light, or light to dark, for four rows."""
    grey = image.convert("L")
    left = shifted(grey, -1)
    rising, falling = ImageChops.subtract(grey, left), ImageChops.subtract(left, grey)
    edges = ImageChops.lighter(lasting(rising, (1, 2)), lasting(falling, (1, 2))).point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def lasting(edges: Image.Image, shifts: Sequence[int]) -> Image.Image:
    """Only the edges that run on for as many rows as the shifts add up to."""
    for shift in shifts:
        edges = ImageChops.darker(edges, shifted(edges, 0, shift))
    for shift in shifts:
        edges = ImageChops.lighter(edges, shifted(edges, 0, -shift))
    return edges
