"""An owner's own picture: a file beside the board's, as it came from a phone or a scanner."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from ...errors import Problem

MOST_BYTES = 60_000_000
MOST_PIXELS = 110_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_SIDE = 512  # enough for a poster
_FACES = (0.5, 0.3)  # where a crop is centred: they are seldom at the bottom


@dataclass(frozen=True)
class Photo:
    path: Path
    changed: int  # when, so that art made from the file as it was is not used again

    def check(self) -> None:
        """Quickly, from its size and its header."""
        with self._open():
            pass

    @cached_property
    def square(self) -> Image.Image:
        """Upright, cropped, and in plain RGB on white. Its tones stay, or a dark face would not."""
        with self._open() as opened:
            opened.draft(None, (_SIDE, _SIDE))  # a JPEG is then never decoded whole
            image = ImageOps.exif_transpose(opened) or opened
            if image.mode.startswith("I"):  # 16 bits of grey, which convert() would clip
                image = image.convert("I").point(lambda level: level / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image = ImageOps.fit(image, (_SIDE, _SIDE), centering=_FACES).convert("RGBA")
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        return on_white.convert("RGB")

    @contextmanager
    def _open(self) -> Iterator[Image.Image]:
        too_large = Problem(
            f"{self.path}: is over the limit of {MOST_PIXELS // 10**6} megapixels or "
            f"{MOST_BYTES // 10**6} MB. Save a smaller copy."
        )
        try:
            with (
                warnings.catch_warnings(action="ignore"),
                Image.open(self.path, formats=_FORMATS) as image,
            ):
                if (
                    image.width * image.height > MOST_PIXELS
                    or self.path.stat().st_size > MOST_BYTES
                ):
                    raise too_large
                yield image
        except Image.DecompressionBombError as error:
            raise too_large from error
        except UnidentifiedImageError as error:
            raise Problem(
                f"{self.path}: is not a picture that can be read ({', '.join(_FORMATS)}). Save it "
                "as a JPEG; an iPhone's HEIC too."
            ) from error
        except (OSError, ValueError, SyntaxError) as error:
            raise Problem(f"{self.path}: cannot be read: {error}. Save it again.") from error
