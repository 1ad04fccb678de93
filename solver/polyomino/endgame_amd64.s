//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define GAME AX
#define TIGHT R8
#define BEST R9
#define STILL R10

// func afterAVX2(e *endgame, rest, live *rowSet, covered, open, tight uint64) (column uint, stillTight uint64, ok bool)
TEXT ·afterAVX2(SB), NOSPLIT, $0-65
	MOVQ    e+0(FP), GAME
	MOVQ    live+16(FP), SI
	MOVQ    covered+24(FP), BX
	MOVQ    tight+40(FP), TIGHT
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1

	// A move covers at least one column.
cover:
	TZCNTQ  BX, CX
	ORQ     endgame_neighbors(GAME)(CX*8), TIGHT
	SHLQ    $6, CX
	VMOVDQU endgame_columns(GAME)(CX*1), Y2
	VMOVDQU endgame_columns+32(GAME)(CX*1), Y3
	VPANDN  Y0, Y2, Y0
	VPANDN  Y1, Y3, Y1
	BLSRQ   BX, BX
	JNZ     cover

	MOVQ    $-1, BEST
	XORQ    STILL, STILL
	ANDQ    open+32(FP), TIGHT
	CMOVQEQ open+32(FP), TIGHT
	TESTQ   TIGHT, TIGHT
	JZ      alive

scan:
	TZCNTQ       TIGHT, CX
	MOVQ         CX, DX
	SHLQ         $6, DX
	VPAND        endgame_columns(GAME)(DX*1), Y0, Y2
	VPAND        endgame_columns+32(GAME)(DX*1), Y1, Y3
	VPOR         Y3, Y2, Y2
	VPTEST       Y2, Y2
	JZ           dead
	VEXTRACTI128 $1, Y2, X3
	VPOR         X3, X2, X2
	VPSHUFD      $0x4e, X2, X3
	VPOR         X3, X2, X2
	VMOVQ        X2, DX
	POPCNTQ      DX, DX
	CMPQ         DX, $(const_mostTightRows+1)
	SBBQ         SI, SI
	BLSIQ        TIGHT, DI
	ANDQ         SI, DI
	ORQ          DI, STILL
	SHLQ         $6, DX
	ADDQ         CX, DX
	CMPQ         DX, BEST
	CMOVQCS      DX, BEST
	BLSRQ        TIGHT, TIGHT
	JNZ          scan

alive:
	MOVQ    rest+8(FP), DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	ANDQ    $63, BEST
	MOVQ    BEST, column+48(FP)
	MOVQ    STILL, stillTight+56(FP)
	MOVB    $1, ok+64(FP)
	VZEROUPPER
	RET

dead:
	MOVQ $0, column+48(FP)
	MOVQ $0, stillTight+56(FP)
	MOVB $0, ok+64(FP)
	VZEROUPPER
	RET

#define MASK(bits, x, y) MOVQ $bits, CX; VMOVQ CX, x; VPBROADCASTQ x, y

// SWAP is swapBits.
#define SWAP(a, b, n, mask) \
	VPSRLQ $n, a, Y8;    \
	VPXOR  b, Y8, Y8;    \
	VPAND  mask, Y8, Y8; \
	VPXOR  Y8, b, b;     \
	VPSLLQ $n, Y8, Y8;   \
	VPXOR  Y8, a, a

// EIGHT swaps the corners of three sizes of square, in eight half sets that lie stride bytes apart from SI on.
#define EIGHT(stride, large, middle, small) \
	VMOVDQU (SI), Y0; VMOVDQU stride(SI), Y1; VMOVDQU (2*stride)(SI), Y2; VMOVDQU (3*stride)(SI), Y3;                   \
	VMOVDQU (4*stride)(SI), Y4; VMOVDQU (5*stride)(SI), Y5; VMOVDQU (6*stride)(SI), Y6; VMOVDQU (7*stride)(SI), Y7;     \
	SWAP(Y0, Y4, large, Y9); SWAP(Y1, Y5, large, Y9); SWAP(Y2, Y6, large, Y9); SWAP(Y3, Y7, large, Y9);                 \
	SWAP(Y0, Y2, middle, Y10); SWAP(Y1, Y3, middle, Y10); SWAP(Y4, Y6, middle, Y10); SWAP(Y5, Y7, middle, Y10);         \
	SWAP(Y0, Y1, small, Y11); SWAP(Y2, Y3, small, Y11); SWAP(Y4, Y5, small, Y11); SWAP(Y6, Y7, small, Y11);             \
	VMOVDQU Y0, (SI); VMOVDQU Y1, stride(SI); VMOVDQU Y2, (2*stride)(SI); VMOVDQU Y3, (3*stride)(SI);                   \
	VMOVDQU Y4, (4*stride)(SI); VMOVDQU Y5, (5*stride)(SI); VMOVDQU Y6, (6*stride)(SI); VMOVDQU Y7, (7*stride)(SI)

// func transposeAVX2(m *[wordBits]rowSet)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-8
	MOVQ m+0(FP), SI
	MASK(0x00000000ffffffff, X9, Y9)
	MASK(0x0000ffff0000ffff, X10, Y10)
	MASK(0x00ff00ff00ff00ff, X11, Y11)
	MOVQ $16, BX

large:
	EIGHT(512, 32, 16, 8)
	ADDQ $32, SI
	DECQ BX
	JNZ  large

	MOVQ m+0(FP), SI
	MASK(0x0f0f0f0f0f0f0f0f, X9, Y9)
	MASK(0x3333333333333333, X10, Y10)
	MASK(0x5555555555555555, X11, Y11)
	MOVQ $8, BX

small:
	EIGHT(64, 4, 2, 1)
	ADDQ $32, SI
	EIGHT(64, 4, 2, 1)
	ADDQ $(512-32), SI
	DECQ BX
	JNZ  small
	VZEROUPPER
	RET
