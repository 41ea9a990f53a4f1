//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is siftPortable, eight lanes at a time.
//
//	Y0 the ys, Y1 those in the odd lanes, Y2 the angles being tested, Y3 and Y4 scratch, Y5 the angles of the ys
#define PASSED Y6
#define X_HIGH Y7
#define X_LOW  Y8
#define I_HIGH Y9
#define I_LOW  Y10
#define U_HIGH Y11
#define U_LOW  Y12
#define MASK   Y13
#define SHIFT  Y14

#define LOAD(from) \
	VMOVDQU from, Y0; \
	VPSRLQ  $32, Y0, Y1

// TIMES is stride.times: y × the high half of the stride, plus what y × the low half carries into it.
#define TIMES(high, low, to) \
	VPMULUDQ low, Y0, to;       \
	VPMULUDQ low, Y1, Y3;       \
	VPSRLQ   $32, to, to;       \
	VPBLENDD $0xaa, Y3, to, to; \
	VPMULLD  high, Y0, Y3;      \
	VPADDD   Y3, to, to

// FETCH loads the words at four indexes. That is quicker than VPGATHERDD, which many processors run from microcode.
#define FETCH(indexes, to) \
	VMOVQ   indexes, AX;             \
	VPEXTRQ $1, indexes, BX;         \
	MOVL    AX, R9;                  \
	SHRQ    $32, AX;                 \
	MOVL    BX, R10;                 \
	SHRQ    $32, BX;                 \
	VMOVD   (R8)(R9*4), to;          \
	VPINSRD $1, (R8)(AX*4), to, to;  \
	VPINSRD $2, (R8)(R10*4), to, to; \
	VPINSRD $3, (R8)(BX*4), to, to

// TEST is Filter.passes. It leaves each answer in the top bit of a lane.
#define TEST \
	VPSRAD       $31, Y2, Y3;    \
	VPXOR        Y3, Y2, Y2;     \
	VPSRLVD      SHIFT, Y2, Y3;  \
	VPAND        MASK, Y3, Y3;   \
	VEXTRACTI128 $1, Y3, X4;     \
	FETCH(X3, X3);               \
	FETCH(X4, X4);               \
	VINSERTI128  $1, X4, Y3, Y4; \
	VPSRLD       $26, Y2, Y3;    \
	VPSLLD       $6, Y2, Y2;     \
	VPSRLD       $27, Y2, Y2;    \
	VPSLLVD      Y3, Y4, Y3;     \
	VPSLLVD      Y2, Y4, Y2;     \
	VPAND        Y3, Y2, Y2;     \
	VPOR         Y2, PASSED, PASSED

// HALVES puts the high half of a stride in every lane, and the low half in the even ones, which are all that VPMULUDQ reads.
#define HALVES(stride, high, low) \
	VPBROADCASTQ stride, low; \
	VPSHUFD      $0x55, low, high

// func siftAVX2(words *uint32, mask, shift uint32, x, inverse, unit stride, ys, inverses *Residue, count int, kind Kind) uint64
TEXT ·siftAVX2(SB), NOSPLIT, $0-80
	MOVQ words+0(FP), R8
	VBROADCASTSS mask+8(FP), MASK
	VBROADCASTSS shift+12(FP), SHIFT
	HALVES(x+16(FP), X_HIGH, X_LOW)
	HALVES(inverse+24(FP), I_HIGH, I_LOW)
	HALVES(unit+32(FP), U_HIGH, U_LOW)
	MOVQ ys+40(FP), SI
	MOVQ inverses+48(FP), DI
	MOVQ count+56(FP), CX
	MOVBLZX kind+64(FP), R11
	XORL DX, DX

next:
	VPXOR PASSED, PASSED, PASSED
	LOAD(-32(SI)(CX*4))
	TESTB $const_Sums, R11
	JZ products
	TIMES(U_HIGH, U_LOW, Y5)
	VPADDD Y5, X_HIGH, Y2
	TEST
	VPSUBD Y5, X_HIGH, Y2
	TEST

products:
	TESTB $const_Products, R11
	JZ answer
	TIMES(X_HIGH, X_LOW, Y2)
	TEST
	TIMES(I_HIGH, I_LOW, Y2)
	TEST
	LOAD(-32(DI)(CX*4))
	TIMES(X_HIGH, X_LOW, Y2)
	TEST

answer:
	VMOVMSKPS PASSED, AX
	SHLQ      $8, DX
	ORQ       AX, DX
	SUBQ      $8, CX
	JNZ       next

	VZEROUPPER
	MOVQ DX, ret+72(FP)
	RET
