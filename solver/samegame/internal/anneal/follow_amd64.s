//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Sets of tiles, each tile in the row where it started.
#define TILES  Y15
#define THEIRS Y14
#define DUE    Y13

// Shuffles that bring a lane its neighbour within its half, or from the other half.
#define LEFT   Y12
#define RIGHT  Y11
#define ACROSS Y10

// Sets of cells of the settled board: those that are unlike that neighbour, and those
// that are like the one below.
#define UNLIKE_LEFT   Y9
#define UNLIKE_RIGHT  Y8
#define UNLIKE_ACROSS Y7
#define LIKE_BELOW    Y6

#define TRIAL    DI
#define VECTORS  SI
#define NEXT     R8  // in the game's moves
#define PATH     R9  // its end
#define FREE     R10 // just after the next free move
#define GAINED   R11
#define BEHIND   R12
#define WAIT     R13
#define STANDING R14 // columns; 0 if the board is not settled

// On the stack.
#define FALL1    0   // the rows that fall by so many, in a step of COMPRESS
#define FALL2    32
#define FALL4    64
#define FALL8    96
#define PLAYABLE 128 // cells
#define SPARED   160
#define SCRATCH  192
#define LAST     224 // the end of the game's moves; 0 once the game has ended

// LOAD packs a tileSet into a vector. It uses Y0 to Y2.
#define LOAD2(at, base, x, y) VMOVDQU (at)(base), x; VINSERTI128 $1, (at+64)(base), y, y
#define LOAD(at, base, to) \
	LOAD2(at, base, X0, Y0);    \
	LOAD2(at+16, base, X1, Y1); \
	VPACKUSDW Y1, Y0, Y0;       \
	LOAD2(at+32, base, X1, Y1); \
	LOAD2(at+48, base, X2, Y2); \
	VPACKUSDW Y2, Y1, Y1;       \
	VPACKUSDW Y1, Y0, to

// UNPACK writes four columns of SCRATCH to the tiles of a move.
#define UNPACK(i, move) VPMOVZXWQ (SCRATCH+8*i)(SP), Y0; VMOVDQU Y0, (move_tiles+32*i)(move)

// COLUMNS sets a bit for each column that has a tile of a set. It uses Y0 and Y1.
#define COLUMNS(set, to) \
	VPXOR        X0, X0, X0;  \
	VPCMPEQW     set, Y0, Y0; \
	VEXTRACTI128 $1, Y0, X1;  \
	VPACKSSWB    X1, X0, X0;  \
	VPMOVMSKB    X0, to;      \
	XORL         $0xffff, to

// COUNT puts a set in SCRATCH, and its size in AX. It uses BX.
#define COUNT(set) \
	VMOVDQU set, SCRATCH(SP);                 \
	POPCNTQ SCRATCH(SP), AX;                  \
	POPCNTQ (SCRATCH+8)(SP), BX;  ADDQ BX, AX; \
	POPCNTQ (SCRATCH+16)(SP), BX; ADDQ BX, AX; \
	POPCNTQ (SCRATCH+24)(SP), BX; ADDQ BX, AX

// A tile falls by the number of gaps under it: a parallel-prefix bit compress, in four
// steps that each move tiles by a power of two. Y2 marks the rows just over a gap. PARITY
// makes Y1 the rows with an odd number of marks up to them, and keeps every other mark.
#define SPREAD(n) VPSLLW $n, Y1, Y0; VPXOR Y0, Y1, Y1
#define PARITY VPSLLW $1, Y2, Y1; VPXOR Y2, Y1, Y1; SPREAD(2); SPREAD(4); SPREAD(8); VPANDN Y2, Y1, Y2
#define DROP(n, falling, set) VPAND falling, set, Y0; VPXOR Y0, set, set; VPSRLW $n, Y0, Y0; VPOR Y0, set, set
#define DROP_PLANES(n, at) VMOVDQU Y1, at(SP); DROP(n, Y1, Y3); DROP(n, Y1, Y4); DROP(n, Y1, Y5)

// COMPRESS turns tiles into their cells, and EXPAND does the reverse. They use Y0.
#define COMPRESS(set) DROP(1, FALL1(SP), set); DROP(2, FALL2(SP), set); DROP(4, FALL4(SP), set); DROP(8, FALL8(SP), set)
#define RAISE(n, at, from, to) VPSLLW $n, from, Y0; VPXOR from, Y0, Y0; VPAND at(SP), Y0, Y0; VPXOR Y0, from, to
#define EXPAND(from, to) RAISE(8, FALL8, from, to); RAISE(4, FALL4, to, to); RAISE(2, FALL2, to, to); RAISE(1, FALL1, to, to); VPAND TILES, to, to

// UNLIKE finds the cells in which the planes Y3 to Y5 differ from what a step makes of them.
#define UNLIKE(step, to) \
	step(Y3, to); VPXOR Y3, to, to;                   \
	step(Y4, Y0); VPXOR Y4, Y0, Y0; VPOR Y0, to, to; \
	step(Y5, Y0); VPXOR Y5, Y0, Y0; VPOR Y0, to, to
#define FROM_LEFT(from, to)   VPSHUFB LEFT, from, to
#define FROM_RIGHT(from, to)  VPSHUFB RIGHT, from, to
#define FROM_ACROSS(from, to) VPERM2I128 $1, from, from, to; VPSHUFB ACROSS, to, to
#define FROM_BELOW(from, to)  VPSLLW $1, from, to

// GROW adds to the cells Y4 their neighbours of the same colour. It uses Y0 to Y2.
#define GROW \
	FROM_ACROSS(Y4, Y2); VPANDN Y2, UNLIKE_ACROSS, Y2;                  \
	FROM_LEFT(Y4, Y0);   VPANDN Y0, UNLIKE_LEFT, Y0;                    \
	FROM_RIGHT(Y4, Y1);  VPANDN Y1, UNLIKE_RIGHT, Y1; VPOR Y1, Y0, Y0; \
	FROM_BELOW(Y4, Y1);  VPOR   Y4, Y1, Y1; VPAND LIKE_BELOW, Y1, Y1;   \
	VPOR Y1, Y4, Y4; VPSRLW $1, Y1, Y1; VPOR Y1, Y0, Y0;                \
	VPOR Y0, Y4, Y4; VPOR Y2, Y4, Y4

// window has one lane set and fifteen clear on either side, to load a mask for any lane.
DATA window<>+30(SB)/2, $0xffff
GLOBL window<>(SB), RODATA|NOPTR, $64

// func followAVX2(t *trial, v *vectorBoard, minGroup int) bool
//
// The path gets its pointers without a write barrier, which is safe as game.all holds every move.
TEXT ·followAVX2(SB), NOSPLIT, $232-25
	MOVQ    t+0(FP), TRIAL
	MOVQ    v+8(FP), VECTORS
	MOVQ    trial_start(TRIAL), AX
	LOAD(0, AX, TILES)
	MOVQ    trial_theirStart(TRIAL), AX
	LOAD(0, AX, THEIRS)
	LOAD(trial_hastened, TRIAL, DUE)
	LOAD(trial_spared, TRIAL, Y0)
	VMOVDQU Y0, SPARED(SP)
	MOVQ    trial_game(TRIAL), AX
	MOVQ    game_moves(AX), BX
	MOVQ    (game_moves+8)(AX), CX
	LEAQ    (BX)(CX*8), CX
	MOVQ    CX, LAST(SP)
	MOVQ    trial_next(TRIAL), CX
	LEAQ    (BX)(CX*8), NEXT
	MOVQ    game_free(AX), BX
	MOVQ    (game_free+8)(AX), CX
	LEAQ    (BX)(CX*8), FREE
	MOVQ    trial_path(TRIAL), PATH
	MOVQ    trial_gained(TRIAL), GAINED
	MOVQ    trial_behind(TRIAL), BEHIND
	MOVQ    trial_wait(TRIAL), WAIT
	XORL    STANDING, STANDING

catchUp:
	VPTEST TILES, DUE
	JZ     caughtUp
	TESTQ  STANDING, STANDING
	JNZ    settled

	// The columns close.
	COLUMNS(TILES, STANDING)
	MOVQ        trial_game(TRIAL), AX
	ORQ         (game_board+board_fixed)(AX), STANDING
	MOVBLZX     STANDING, AX
	MOVL        STANDING, BX
	SHRL        $8, BX
	IMUL3Q      $half__size, AX, AX
	IMUL3Q      $half__size, BX, BX
	ADDQ        vectorBoard_halves(VECTORS), AX
	ADDQ        vectorBoard_halves(VECTORS), BX
	VMOVDQU     half_left(AX), X12
	VINSERTI128 $1, half_left(BX), LEFT, LEFT
	VMOVDQU     half_right(AX), X11
	VINSERTI128 $1, half_right(BX), RIGHT, RIGHT
	VMOVDQU     half_atLast(AX), X10
	VINSERTI128 $1, half_atFirst(BX), ACROSS, ACROSS
	VMOVDQU     half_first(BX), X0
	VINSERTI128 $1, half_last(AX), Y0, Y0
	VPOR        Y0, ACROSS, ACROSS

	// The tiles fall.
	VPAND    (vectorBoard_planes+0)(VECTORS), TILES, Y3
	VPAND    (vectorBoard_planes+32)(VECTORS), TILES, Y4
	VPAND    (vectorBoard_planes+64)(VECTORS), TILES, Y5
	VPCMPEQW Y6, Y6, Y6
	VPXOR    TILES, Y6, Y2
	VPSLLW   $1, Y2, Y2
	PARITY
	DROP_PLANES(1, FALL1)
	PARITY
	DROP_PLANES(2, FALL2)
	PARITY
	DROP_PLANES(4, FALL4)
	VPMULLW  Y6, Y2, Y1 // at most one mark is left, so its parity is its negative
	DROP_PLANES(8, FALL8)

	UNLIKE(FROM_LEFT, UNLIKE_LEFT)
	UNLIKE(FROM_RIGHT, UNLIKE_RIGHT)
	UNLIKE(FROM_ACROSS, UNLIKE_ACROSS)
	UNLIKE(FROM_BELOW, Y1)
	VPAND   UNLIKE_LEFT, UNLIKE_RIGHT, Y2
	VPAND   Y1, Y2, Y2
	VPAND   UNLIKE_ACROSS, Y2, Y2
	VPXOR   Y6, Y2, Y2
	VPXOR   Y6, Y1, LIKE_BELOW
	VPSRLW  $1, LIKE_BELOW, Y1
	VPOR    vectorBoard_lone(VECTORS), Y1, Y1
	VPOR    Y1, Y2, Y2
	VMOVDQU Y2, PLAYABLE(SP)

settled:
	VPAND TILES, DUE, Y5
	COMPRESS(Y5)
	VPAND PLAYABLE(SP), Y5, Y5

find: // Y5 has the cells to try. Y4 becomes the group of the first, and Y3 its tiles.
	VPXOR     X1, X1, X1
	VPCMPEQW  Y5, Y1, Y0
	VPMOVMSKB Y0, AX
	INCL      AX
	JZ        caughtUp
	TZCNTL    AX, AX
	LEAQ      window<>+30(SB), BX
	SUBQ      AX, BX
	VPSUBW    Y5, Y1, Y4
	VPAND     Y5, Y4, Y4
	VPAND     (BX), Y4, Y4

flood:
	GROW
	GROW
	GROW
	EXPAND(Y4, Y3)
	VPAND   THEIRS, Y3, Y0
	VPTEST  SPARED(SP), Y0
	JNZ     refuse
	VMOVDQU Y4, SCRATCH(SP)
	GROW
	VPXOR   SCRATCH(SP), Y4, Y0
	VPTEST  Y0, Y0
	JNZ     flood
	COUNT(Y3)
	CMPQ    AX, minGroup+16(FP)
	JGE     play

refuse:
	VPANDN Y5, Y4, Y5
	JMP    find

play:
	VPXOR Y3, TILES, TILES
	SUBQ  $8, FREE
	MOVQ  (FREE), DX
	MOVQ  DX, (PATH)
	ADDQ  $8, PATH
	MOVQ  AX, move_size(DX)
	SUBQ  AX, BEHIND
	MOVQ  trial_game(TRIAL), BX
	MOVQ  game_gains(BX), BX
	MOVQ  (BX)(AX*8), AX
	MOVQ  AX, move_gain(DX)
	ADDQ  AX, GAINED
	UNPACK(0, DX)
	UNPACK(1, DX)
	UNPACK(2, DX)
	UNPACK(3, DX)
	COLUMNS(Y3, AX)
	MOVQ  AX, move_columns(DX)
	ANDNQ STANDING, AX, STANDING // the reach, as board.flood works it out
	LEAQ  -1(AX), BX
	ANDQ  STANDING, BX
	ORQ   $1, BX
	BSRQ  BX, BX
	XORL  CX, CX
	BTSQ  BX, CX
	NEGQ  AX
	ANDQ  STANDING, AX
	BLSIQ AX, AX
	ADDQ  AX, AX
	SUBQ  CX, AX
	MOVQ  AX, move_reach(DX)
	XORL  STANDING, STANDING
	JMP   catchUp

caughtUp:
	CMPQ  LAST(SP), $0
	JEQ   done
	SUBQ  $1, WAIT
	JCS   release
	VPAND TILES, DUE, Y3
	VPXOR TILES, THEIRS, Y4
	VPOR  Y3, Y4, Y4
	COLUMNS(Y4, CX)          // dirty
	JZ    done
	COUNT(Y3)
	IMULQ trial_stuckCost(TRIAL), AX
	MOVQ  GAINED, BX
	SHLQ  $const_pointBits, BX
	SUBQ  BX, AX
	CMPQ  AX, trial_limit(TRIAL)
	JGT   giveUp

step:
	CMPQ   NEXT, LAST(SP)
	JEQ    ended
	MOVQ   (NEXT), DX
	ADDQ   $8, NEXT
	LOAD(move_tiles, DX, Y3)
	VPANDN THEIRS, Y3, THEIRS
	TESTQ  move_reach(DX), CX
	JNZ    fallBehind
	VPANDN TILES, Y3, TILES
	MOVQ   DX, (PATH)
	ADDQ   $8, PATH
	XORL   STANDING, STANDING
	JMP    step

fallBehind:
	VPOR Y3, DUE, DUE
	SUBQ move_gain(DX), GAINED
	ADDQ move_size(DX), BEHIND
	JMP  catchUp

ended:
	MOVQ  $0, LAST(SP)
	VPXOR X14, X14, X14

release:
	VPANDN TILES, THEIRS, DUE
	JMP    catchUp

done:
	MOVQ trial_game(TRIAL), AX
	SUBQ game_moves(AX), NEXT
	SHRQ $3, NEXT
	MOVQ NEXT, trial_next(TRIAL)
	SUBQ trial_path(TRIAL), PATH
	SHRQ $3, PATH
	MOVQ PATH, (trial_path+8)(TRIAL)
	SUBQ game_free(AX), FREE
	SHRQ $3, FREE
	MOVQ (game_free+8)(AX), BX
	SUBQ FREE, BX
	MOVQ BX, trial_made(TRIAL)
	MOVQ GAINED, trial_gained(TRIAL)
	MOVQ BEHIND, trial_behind(TRIAL)
	MOVB $1, ret+24(FP)
	VZEROUPPER
	RET

giveUp:
	MOVB $0, ret+24(FP)
	VZEROUPPER
	RET
