//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The bits set in each value of four bits.
DATA nibbleBits<>+0(SB)/8, $0x0302020102010100
DATA nibbleBits<>+8(SB)/8, $0x0403030203020201
DATA nibbleBits<>+16(SB)/8, $0x0f0f0f0f0f0f0f0f
GLOBL nibbleBits<>(SB), RODATA|NOPTR, $24

DATA laneIndex<>+0(SB)/8, $0
DATA laneIndex<>+8(SB)/8, $1
DATA laneIndex<>+16(SB)/8, $2
DATA laneIndex<>+24(SB)/8, $3
GLOBL laneIndex<>(SB), RODATA|NOPTR, $32

#define TABLE Y15
#define NIBBLE Y14
#define CELLS Y13
#define P Y12
#define LEFT Y11
#define RIGHT Y10
#define UP Y9
#define DOWN Y8
#define SIDE Y7
#define FLOOR Y6

// COUNT replaces each lane of Y0 by its number of set bits.
#define COUNT \
	VPSRLQ  $4, Y0, Y1;     \
	VPAND   NIBBLE, Y0, Y0; \
	VPAND   NIBBLE, Y1, Y1; \
	VPSHUFB Y0, TABLE, Y0;  \
	VPSHUFB Y1, TABLE, Y1;  \
	VPADDB  Y1, Y0, Y0;     \
	VPXOR   Y1, Y1, Y1;     \
	VPSADBW Y1, Y0, Y0

// FIRST and THEN gather four counts of Y0 in Y2, as count4 does.
#define FIRST COUNT; VMOVDQA Y0, Y2
#define THEN(shift) COUNT; VPSLLQ $shift, Y0, Y0; VPOR Y0, Y2, Y2

// ADDTO adds r to the next tally, and ends the call after the last colour.
#define ADDTO(r) VPADDQ (DI), r, r; VMOVDQU r, (DI); ADDQ $32, DI; DECQ CX; JZ done

// func tallyAVX2(l *Layout, sums *Tally, before, words, after *uint64)
TEXT ·tallyAVX2(SB), NOSPLIT, $96-40
	MOVQ l+0(FP), AX
	MOVQ sums+8(FP), DI
	MOVQ before+16(FP), R8
	MOVQ words+24(FP), R9
	MOVQ after+32(FP), R10
	MOVQ Layout_Colors(AX), CX
	VBROADCASTI128 nibbleBits<>(SB), TABLE
	VPBROADCASTQ   nibbleBits<>+16(SB), NIBBLE
	VPBROADCASTQ   Layout_cells(AX), CELLS
	VPBROADCASTQ   Layout_floor(AX), FLOOR

colors:
	// Load no lane past the last colour.
	VMOVQ        CX, X0
	VPBROADCASTQ X0, Y0
	VPCMPGTQ     laneIndex<>(SB), Y0, Y0
	VPMASKMOVQ   (R8), Y0, LEFT
	VPMASKMOVQ   (R9), Y0, P
	VPMASKMOVQ   (R10), Y0, RIGHT

	VPBROADCASTQ Layout_stride(AX), Y0
	VPBROADCASTQ Layout_last(AX), Y1
	VPSRLVQ      Y1, LEFT, LEFT
	VPSLLVQ      Y1, RIGHT, RIGHT
	VPSLLVQ      Y0, P, Y1
	VPSRLVQ      Y0, P, Y0
	VPOR         Y1, LEFT, LEFT
	VPOR         Y0, RIGHT, RIGHT
	VPAND        CELLS, LEFT, LEFT
	VPAND        CELLS, RIGHT, RIGHT
	VPSRLQ       $1, P, UP
	VPSLLQ       $1, P, DOWN
	VPAND        CELLS, UP, UP
	VPAND        CELLS, DOWN, DOWN
	VPOR         LEFT, RIGHT, SIDE

	// Word 0: tiles, upright runs, level runs, bridges.
	VMOVDQA P, Y0
	FIRST
	VPANDN  P, UP, Y0
	THEN(16)
	VPANDN  P, RIGHT, Y0
	THEN(32)
	VPAND   P, RIGHT, Y0
	VPSRLQ  $1, Y0, Y1
	VPANDN  Y0, Y1, Y0
	THEN(48)
	VMOVDQU Y2, 0(SP)

	// Word 2: near misses, gaps, two neighbours, bottom row.
	VPSRLQ  $1, SIDE, Y0
	VPAND   P, Y0, Y0
	VPOR    SIDE, UP, Y1
	VPANDN  Y0, Y1, Y0
	FIRST
	VPSRLQ  $1, UP, Y0
	VPAND   P, Y0, Y0
	VPANDN  Y0, UP, Y0
	THEN(16)
	VPOR    UP, DOWN, Y3      // upright
	VPAND   UP, DOWN, Y0
	VPAND   LEFT, RIGHT, Y1
	VPOR    Y1, Y0, Y0
	VPAND   Y3, SIDE, Y1
	VPOR    Y1, Y0, Y0
	VPAND   P, Y0, Y0
	THEN(32)
	VPAND   P, FLOOR, Y0
	THEN(48)
	VMOVDQU Y2, 64(SP)

	// Word 1: the four kinds of lone tile.
	VPOR         SIDE, Y3, Y3
	VPANDN       P, Y3, Y3    // lone
	VMOVDQA      Y3, Y0
	FIRST
	VPOR         SIDE, UP, Y0
	VPOR         SIDE, DOWN, Y1
	VPSRLQ       $1, Y0, Y0
	VPSLLQ       $1, Y1, Y1
	VPOR         Y1, Y0, Y0
	VPANDN       Y3, Y0, Y0
	THEN(16)
	VPSLLQ       $1, FLOOR, Y0
	VPOR         FLOOR, Y0, Y0
	VPAND        Y3, Y0, Y0
	THEN(32)
	VPBROADCASTQ Layout_guards(AX), Y3
	VPADDQ       P, CELLS, Y4
	VPAND        Y3, Y4, Y4   // columns
	VPOR         P, Y3, Y5
	VPSUBQ       FLOOR, Y5, Y5 // borrows from each column's lowest tile
	VPAND        P, Y5, Y0
	VPOR         SIDE, Y0, Y0
	VPADDQ       CELLS, Y0, Y0
	VPANDN       Y4, Y0, Y0
	THEN(48)
	VMOVDQU      Y2, 32(SP)

	// Word 3: columns, their runs, tiles on the floor, tiles below.
	VMOVDQA      Y4, Y0
	FIRST
	VPADDQ       RIGHT, CELLS, Y0
	VPANDN       Y4, Y0, Y0
	THEN(16)
	VPADDQ       P, FLOOR, Y0
	VPANDN       P, Y0, Y0
	THEN(32)
	VPBROADCASTQ Layout_stride(AX), Y0
	VPCMPEQQ     Y1, Y1, Y1
	VPADDQ       Y1, Y0, Y0
	VPSRLVQ      Y0, Y4, Y0
	VPSUBQ       Y0, Y4, Y0   // occupied
	VPANDN       Y5, P, Y1
	VPAND        Y1, Y0, Y0
	THEN(48)

	// Transpose from a word of four colours to a colour of four words.
	VMOVDQU     0(SP), Y0
	VMOVDQU     64(SP), Y1
	VPUNPCKLQDQ 32(SP), Y0, Y3
	VPUNPCKHQDQ 32(SP), Y0, Y4
	VPUNPCKLQDQ Y2, Y1, Y5
	VPUNPCKHQDQ Y2, Y1, Y2
	VPERM2I128  $0x20, Y5, Y3, Y0
	ADDTO(Y0)
	VPERM2I128  $0x20, Y2, Y4, Y0
	ADDTO(Y0)
	VPERM2I128  $0x31, Y5, Y3, Y0
	ADDTO(Y0)
	VPERM2I128  $0x31, Y2, Y4, Y0
	ADDTO(Y0)
	ADDQ        $32, R8
	ADDQ        $32, R9
	ADDQ        $32, R10
	JMP         colors

done:
	VZEROUPPER
	RET
