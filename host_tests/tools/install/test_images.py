"""UF2 files and the file systems that go in them."""

import shutil
import struct
import subprocess
import sys

import pytest

from pocketpawn.emulator.fat import fat12
from pocketpawn.errors import Problem
from pocketpawn.install import littlefs_image, micropython, uf2
from tools.install import made_up

FILES = {
    "main.py": b"print(1)\n",
    "empty": b"",
    "a_long_folder/inner/exactly13.bin": made_up.noise(20_000),
    **{f"a_long_folder/file_number_{n}.py": made_up.noise(128 * n, n) for n in range(20)},
}


def read(tmp_path, data):
    (tmp_path / "image.uf2").write_bytes(data)
    return uf2.read(tmp_path / "image.uf2")


def family(number):
    return made_up.image().replace(struct.pack("<I", 0xE48BFF56), struct.pack("<I", number))


def test_an_image_describes_itself(tmp_path):
    image = read(tmp_path, made_up.image(**made_up.PICO_W))
    assert (image.runtime, image.version) == ("micropython", "1.28.0")
    assert (image.drive_offset, image.drive_blocks) == (0x12C000, 212)
    assert sorted(image.blocks) == list(range(uf2.FLASH, uf2.FLASH + 1280, 256))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "not a UF2"),
        (b"<html>" * 512, "not a UF2"),
        (made_up.image()[:-100], "cut short"),
        (made_up.image()[:-512], "cut short"),
        (made_up.image() + bytes(512), "damaged"),
        (family(0x68ED2B88), "another chip"),
        (made_up.image("blink"), "not MicroPython"),
        (uf2.encode({uf2.FLASH: bytes(256)}, 0xE48BFF56), "not MicroPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_an_image(tmp_path, data, complaint):
    with pytest.raises(Problem, match=complaint):
        read(tmp_path, data)


def test_one_file_of_both_in_whole_sectors_that_micropython_mounts(tmp_path, board):
    image = read(tmp_path, made_up.image(**made_up.PICO_W))
    both = read(tmp_path, uf2.combine(image, FILES)).blocks
    assert image.blocks.items() <= both.items()
    assert len(both) == 16 * len({address // 4096 for address in both}) == 16 * (1 + 212)
    board.flash.write_bytes(b"".join(both[at] for at in both if at >= uf2.FLASH + 0x12C000))
    with micropython.connect(board.start().port) as mounted:
        assert {path: mounted.read(path) for path in FILES} == FILES


def test_a_pico_2_file_keeps_its_first_block_first_and_out_of_the_count(tmp_path):
    given = made_up.image(**made_up.PICO_2)
    both = uf2.combine(read(tmp_path, given), FILES)
    assert both[:512] == given[:512]
    rest = [struct.unpack_from("<3I", both, at + 20) for at in range(512, len(both), 512)]
    assert rest == [(number, 16 * 769, 0xE48BFF59) for number in range(16 * 769)]
    assert read(tmp_path, both).chip.name == "RP2350"


def test_what_cannot_be_combined(tmp_path):
    pytest.importorskip("littlefs")
    image = read(tmp_path, made_up.image(blocks=20))
    for size in (60_000, 90_000):  # the first fits, but would leave no room for saves
        with pytest.raises(Problem, match="cannot fit a file system of 80 KB"):
            uf2.combine(image, {"art": bytes(size)})
    with pytest.raises(Problem, match="needs MicroPython"):
        uf2.combine(read(tmp_path, made_up.image("CircuitPython")), FILES)


def test_without_littlefs(monkeypatch):
    monkeypatch.setitem(sys.modules, "littlefs", None)
    with pytest.raises(Problem, match="littlefs-python"):
        littlefs_image.littlefs(FILES, 352)


def test_fat12_is_read_by_fatfs(tmp_path, board):
    """MicroPython has the same FAT code as CircuitPython."""
    (tmp_path / "fat.img").write_bytes(fat12(FILES))
    script = f"""
import binascii, vfs
class Disk:
    file = open('fat.img', 'rb')
    def readblocks(self, block, buffer):
        self.file.seek(512 * block)
        self.file.readinto(buffer)
    def ioctl(self, request, argument):
        return {{4: 2048, 5: 512}}.get(request, 0)
drive = vfs.VfsFat(Disk())
for path in {list(FILES)}:
    print(binascii.hexlify(drive.open(path, 'rb').read()).decode())
"""
    printed = subprocess.check_output([board.micropython, "-c", script], cwd=tmp_path, text=True)
    assert list(map(bytes.fromhex, printed.splitlines())) == list(FILES.values())


@pytest.mark.skipif(not shutil.which("fsck.fat"), reason="needs dosfstools")
def test_fat12_passes_fsck(tmp_path):
    (tmp_path / "fat.img").write_bytes(fat12(FILES))
    assert subprocess.run(["fsck.fat", "-n", tmp_path / "fat.img"]).returncode == 0


def test_fat12_refuses_too_much():
    with pytest.raises(Problem, match="cannot fit"):
        fat12({"art": bytes(1 << 20)})
