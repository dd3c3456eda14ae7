"""The one kind of PNG that stencils use: a pixel's byte is the opacity of a single colour."""

import zlib

OPAQUE = 15  # sixteen steps are smooth enough, and compress well
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_OPACITIES = bytes(255 * step // OPAQUE for step in range(OPAQUE + 1))


def write_png(rows: bytes, width: int, colour: str, effort: int = 0) -> bytes:
    """Make a PNG of one colour. Each of the `rows` starts with a zero byte, for "no filter"."""
    height = len(rows) // (width + 1)
    chunks = (
        b"IHDR" + _number(width) + _number(height) + _EIGHT_BIT_PALETTE,
        b"PLTE" + bytes.fromhex(colour[1:]) * len(_OPACITIES),
        b"tRNS" + _OPACITIES,
        b"IDAT" + zlib.compress(rows, effort),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        _number(len(chunk) - 4) + chunk + _number(zlib.crc32(chunk)) for chunk in chunks
    )


def read_rows(png: bytes) -> bytes:
    """Read back the rows that `write_png` was given."""
    return zlib.decompressobj().decompress(png.partition(b"IDAT")[2])


def _number(value: int) -> bytes:
    return value.to_bytes(4, "big")
