"""Which picture of the Raisins' stage to show as it turns."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import StageArt


def stage_frame(art: "StageArt", start: int, end: int, progress: int) -> int:
    """The frame on the shorter way from one notch to another."""
    frames = art.stage_frames
    first = art.notch_frames[start - 1]
    way = (art.notch_frames[end - 1] - first) % frames
    if way > frames // 2:
        way -= frames
    return (first + (way * progress + 128 >> 8)) % frames
