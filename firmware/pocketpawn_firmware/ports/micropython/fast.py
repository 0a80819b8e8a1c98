# ruff: noqa: F821
# mypy: disable-error-code="name-defined, untyped-decorator"
"""The same canvas by assembler and DMA. It allocates nothing.

The assembler takes four arguments at most, so sizes travel packed in nine bits each.
RAM lies below 2**30, so its addresses are small integers.
"""

import micropython
from machine import mem32
from rp2 import DMA
from uctypes import addressof

from .canvas import STRIP_PIXELS, PlainCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..interface import DataFile
    from .panel import Panel

_SPI_DATA = 0x08
_SPI_STATUS = 0x0C
_SPI_BUSY = 0x10


@micropython.asm_thumb
def _expand(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
    # To r0, in rows r3 wide, from the r2 coded bytes at r1.
    add(r2, r1, r2)
    label(CODE)
    ldrb(r5, [r1, 0])
    add(r1, 1)
    cmp(r5, 128)
    bcs(ABOVE)
    cmp(r5, 64)
    bcs(RUN)
    mov(r6, r1)  # pixels as they are: copy them from the code, and skip them
    add(r5, 1)
    add(r1, r1, r5)
    b(COPY)
    label(RUN)
    ldrb(r4, [r1, 0])
    add(r1, 1)
    sub(r5, 62)
    label(REPEAT)
    strb(r4, [r0, 0])
    add(r0, 1)
    sub(r5, 1)
    bne(REPEAT)
    b(NEXT)
    label(ABOVE)
    sub(r6, r0, r3)
    sub(r5, 126)
    label(COPY)
    ldrb(r4, [r6, 0])
    strb(r4, [r0, 0])
    add(r6, 1)
    add(r0, 1)
    sub(r5, 1)
    bne(COPY)
    label(NEXT)
    cmp(r1, r2)
    bcc(CODE)


@micropython.asm_thumb
def _copy(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
    # To r0 from r1, leaving out colour 0. r2: width, height. r3: each one's gap between rows.
    mov(r7, 9)
    mov(r5, r2)
    lsr(r5, r7)  # rows to go
    mov(r6, r3)
    lsr(r6, r7)  # the source's gap
    mov(r7, 23)
    lsl(r2, r7)
    lsr(r2, r7)
    lsl(r3, r7)
    lsr(r3, r7)
    label(ROW)
    add(r7, r1, r2)
    label(PIXEL)
    ldrb(r4, [r1, 0])
    cmp(r4, 0)
    beq(CLEAR)
    strb(r4, [r0, 0])
    label(CLEAR)
    add(r0, 1)
    add(r1, 1)
    cmp(r1, r7)
    bne(PIXEL)
    add(r0, r0, r3)
    add(r1, r1, r6)
    sub(r5, 1)
    bne(ROW)


@micropython.asm_thumb
def _colour(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
    # To r0 from r1, through the palette at r2. r3: width, the gap between rows, height.
    mov(r7, 9)
    mov(r6, r3)
    lsr(r6, r7)
    mov(r5, r6)
    lsr(r5, r7)  # rows to go
    mov(r7, 23)
    lsl(r3, r7)
    lsr(r3, r7)
    lsl(r6, r7)
    lsr(r6, r7)
    label(ROW)
    add(r7, r1, r3)
    label(PIXEL)
    ldrb(r4, [r1, 0])
    add(r4, r4, r4)
    add(r4, r4, r2)
    ldrh(r4, [r4, 0])
    strh(r4, [r0, 0])
    add(r0, 2)
    add(r1, 1)
    cmp(r1, r7)
    bne(PIXEL)
    add(r1, r1, r6)
    sub(r5, 1)
    bne(ROW)


class FastCanvas(PlainCanvas):
    def __init__(
        self,
        frame: bytearray,
        width: int,
        palette: bytearray,
        panel: "Panel",
        registers: "list[int]",
    ) -> None:
        super().__init__(frame, width, palette, panel)
        spi_at, request = registers
        self._width = width
        # The heap never moves an object, and the base class keeps these alive.
        self._frame_at = addressof(frame)
        self._palette_at = addressof(palette)
        self._bitmap_at = addressof(self._bitmap)
        self._strips_at = (addressof(self._strip), self._bitmap_at)  # free while sending
        self._status_at = spi_at + _SPI_STATUS
        self._dma = DMA()
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=request)
        self._dma.config(write=spi_at + _SPI_DATA, ctrl=control)

    # These three run for every part of a picture. As bytecode their frames are too large for the
    # stack, and finding room in a well-used heap takes longer than the drawing does.

    @micropython.native
    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._frame.fill_rect(x, y - self._top, width, height, colour)

    @micropython.native
    def read(self, file: "DataFile", size: int, width: int, height: int) -> None:
        if size == width * height:
            file.readinto(self._bitmap, size)
        else:
            file.readinto(self._strip, size)
            _expand(self._bitmap_at, self._strips_at[0], size, width)

    @micropython.native
    def blit(self, start: int, stride: int, x: int, y: int, width: int, height: int) -> None:
        _copy(
            self._frame_at + (y - self._top) * self._width + x,
            self._bitmap_at + start,
            width | height << 9,
            self._width - width | stride - width << 9,
        )

    def show(self, x: int, y: int, width: int, height: int) -> None:
        """Colour one strip while DMA sends the other."""
        dma: Any = self._dma  # its stub lacks the registers
        source = self._frame_at + (y - self._top) * self._width + x
        shape = width | self._width - width << 9
        fit = STRIP_PIXELS // width
        strip = 0
        self._panel.open_window(x, y, width, height)
        while height:
            rows = height if height < fit else fit
            _colour(self._strips_at[strip], source, self._palette_at, shape | rows << 18)
            while dma.active():
                pass
            dma.read = self._strips_at[strip]
            dma.count = 2 * width * rows
            dma.active(1)
            source += rows * self._width
            height -= rows
            strip ^= 1
        while dma.active() or mem32[self._status_at] & _SPI_BUSY:  # the FIFO outlasts the DMA
            pass
        # What came in meanwhile has overrun the receiver. The next spi.write() clears that.
        self._panel.close_window()
