# ruff: noqa: F821
# mypy: disable-error-code="name-defined, untyped-decorator"
"""The loops that touch every pixel, in assembler. Each goes four pixels at a time.

The assembler takes four arguments at most, so sizes travel packed in nine bits each.
"""

import micropython

OVERRUN = 4  # pixels that expand() and to_rgb565() may spoil after their last


@micropython.asm_thumb
def expand(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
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
    strb(r4, [r0, 1])
    strb(r4, [r0, 2])
    strb(r4, [r0, 3])
    add(r0, 4)
    sub(r5, 4)
    bgt(REPEAT)
    b(NEXT)
    label(ABOVE)
    sub(r6, r0, r3)
    sub(r5, 126)
    label(COPY)
    ldrb(r4, [r6, 0])
    strb(r4, [r0, 0])
    ldrb(r4, [r6, 1])
    strb(r4, [r0, 1])
    ldrb(r4, [r6, 2])
    strb(r4, [r0, 2])
    ldrb(r4, [r6, 3])
    strb(r4, [r0, 3])
    add(r6, 4)
    add(r0, 4)
    sub(r5, 4)
    bgt(COPY)
    label(NEXT)
    add(r0, r0, r5)  # back from the overrun
    cmp(r1, r2)
    bcc(CODE)


@micropython.asm_thumb
def copy(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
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
    sub(r7, r2, 4)  # pixels to go, less four
    bmi(FEW)
    label(FOUR)
    ldrb(r4, [r1, 0])
    cmp(r4, 0)
    beq(CLEAR_0)
    strb(r4, [r0, 0])
    label(CLEAR_0)
    ldrb(r4, [r1, 1])
    cmp(r4, 0)
    beq(CLEAR_1)
    strb(r4, [r0, 1])
    label(CLEAR_1)
    ldrb(r4, [r1, 2])
    cmp(r4, 0)
    beq(CLEAR_2)
    strb(r4, [r0, 2])
    label(CLEAR_2)
    ldrb(r4, [r1, 3])
    cmp(r4, 0)
    beq(CLEAR_3)
    strb(r4, [r0, 3])
    label(CLEAR_3)
    add(r0, 4)
    add(r1, 4)
    sub(r7, 4)
    bpl(FOUR)
    label(FEW)
    add(r7, 4)
    beq(ROW_END)
    label(PIXEL)
    ldrb(r4, [r1, 0])
    cmp(r4, 0)
    beq(CLEAR)
    strb(r4, [r0, 0])
    label(CLEAR)
    add(r0, 1)
    add(r1, 1)
    sub(r7, 1)
    bne(PIXEL)
    label(ROW_END)
    add(r0, r0, r3)
    add(r1, r1, r6)
    sub(r5, 1)
    bne(ROW)


@micropython.asm_thumb
def to_rgb565(r0, r1, r2, r3):  # type: ignore[no-untyped-def]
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
    mov(r7, r3)  # pixels to go
    label(FOUR)
    ldrb(r4, [r1, 0])
    add(r4, r4, r4)
    add(r4, r4, r2)
    ldrh(r4, [r4, 0])
    strh(r4, [r0, 0])
    ldrb(r4, [r1, 1])
    add(r4, r4, r4)
    add(r4, r4, r2)
    ldrh(r4, [r4, 0])
    strh(r4, [r0, 2])
    ldrb(r4, [r1, 2])
    add(r4, r4, r4)
    add(r4, r4, r2)
    ldrh(r4, [r4, 0])
    strh(r4, [r0, 4])
    ldrb(r4, [r1, 3])
    add(r4, r4, r4)
    add(r4, r4, r2)
    ldrh(r4, [r4, 0])
    strh(r4, [r0, 6])
    add(r0, 8)
    add(r1, 4)
    sub(r7, 4)
    bgt(FOUR)
    add(r0, r0, r7)  # back from the overrun
    add(r0, r0, r7)
    add(r1, r1, r7)
    add(r1, r1, r6)
    sub(r5, 1)
    bne(ROW)
