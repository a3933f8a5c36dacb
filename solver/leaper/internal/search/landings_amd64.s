#include "go_asm.h"
#include "textflag.h"

#define PAIR(k, field) (wordJumps_pairs + k*jumpPair__size + field)(R8)

// SHIFTS fills two vectors with how far pair k shifts a word and the next strip's.
#define SHIFTS(k, right, left) \
	VPBROADCASTQ PAIR(k, jumpPair_shift), right \
	VPSUBQ       right, Y0, left

// LAND_HALF adds to sum the landings in the half of a block at the given byte.
#define LAND_HALF(at, right, left, sum) \
	VMOVDQU at(R13)(AX*8), Y2     \
	VMOVDQU at(R14)(AX*8), Y3     \
	VPOR    at(R13)(DX*8), Y2, Y2 \
	VPOR    at(R14)(DX*8), Y3, Y3 \
	VPSRLVQ right, Y2, Y2         \
	VPSLLVQ left, Y3, Y3          \
	VPOR    Y2, Y3, Y2            \
	VPOR    Y2, sum, sum

// LAND adds the landings of pair k to Y0 and Y1.
#define LAND(k, right, left) \
	MOVQ PAIR(k, jumpPair_up), AX   \
	MOVQ PAIR(k, jumpPair_down), DX \
	LAND_HALF(0, right, left, Y0)   \
	LAND_HALF(32, right, left, Y1)

#define COUNT(at) \
	POPCNTQ at(SP), AX \
	ADDQ    AX, R12

// func addLandingsAVX2(out, from, board []uint64, blocks []int32, jumps *wordJumps) (left, added int)
//
// DI out, SI board, R8 jumps, R9 blocks, R10 blocks read, R11 left, R12 added,
// CX the stride, BX the block, R13 and R14 the block and the next strip's in from.
TEXT ·addLandingsAVX2(SB), NOSPLIT, $64-120
	MOVQ out_base+0(FP), DI
	MOVQ board_base+48(FP), SI
	MOVQ blocks_base+72(FP), R9
	MOVQ jumps+96(FP), R8
	MOVQ wordJumps_stride(R8), CX
	XORQ R10, R10
	XORQ R11, R11
	XORQ R12, R12

	MOVQ         $64, AX
	VMOVQ        AX, X0
	VPBROADCASTQ X0, Y0
	SHIFTS(0, Y8, Y9)
	SHIFTS(1, Y10, Y11)
	SHIFTS(2, Y12, Y13)
	SHIFTS(3, Y14, Y15)

next:
	CMPQ    R10, blocks_len+80(FP)
	JGE     done
	MOVLQSX (R9)(R10*4), BX
	INCQ    R10

	// Y4 and Y5 are the squares that the block has, Y6 and Y7 those that it lacks.
	VMOVDQU (DI)(BX*8), Y4
	VMOVDQU 32(DI)(BX*8), Y5
	VPANDN  (SI)(BX*8), Y4, Y6
	VPANDN  32(SI)(BX*8), Y5, Y7
	VPOR    Y6, Y7, Y0
	VPTEST  Y0, Y0
	JZ      next

	MOVQ  from_base+24(FP), R13
	LEAQ  (R13)(BX*8), R13
	LEAQ  (R13)(CX*8), R14
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	LAND(0, Y8, Y9)
	LAND(1, Y10, Y11)
	LAND(2, Y12, Y13)
	LAND(3, Y14, Y15)

	VPAND   Y6, Y0, Y0
	VPAND   Y7, Y1, Y1
	VMOVDQU Y0, 0(SP)
	VMOVDQU Y1, 32(SP)
	VPOR    Y0, Y4, Y4
	VPOR    Y1, Y5, Y5
	VMOVDQU Y4, (DI)(BX*8)
	VMOVDQU Y5, 32(DI)(BX*8)

	// The block is always written to the list, and counted only if it still lacks squares.
	VPXOR  Y0, Y6, Y6
	VPXOR  Y1, Y7, Y7
	VPOR   Y6, Y7, Y6
	MOVL   BX, (R9)(R11*4)
	XORL   AX, AX
	VPTEST Y6, Y6
	SETNE  AX
	ADDQ   AX, R11

	COUNT(0)
	COUNT(8)
	COUNT(16)
	COUNT(24)
	COUNT(32)
	COUNT(40)
	COUNT(48)
	COUNT(56)
	JMP next

done:
	VZEROUPPER
	MOVQ R11, left+104(FP)
	MOVQ R12, added+112(FP)
	RET
