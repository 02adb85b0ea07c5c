#include "textflag.h"

// addProductsPlainly, eight columns at a time. The compiler does not use vector instructions.
// func addProductsAVX(sums *[4]float32, rows, x *float32, n int)
TEXT ·addProductsAVX(SB), NOSPLIT, $0-32
	MOVQ   sums+0(FP), DI
	MOVQ   rows+8(FP), R8
	MOVQ   x+16(FP), SI
	MOVQ   n+24(FP), CX
	LEAQ   (R8)(CX*4), R9
	LEAQ   (R9)(CX*4), R10
	LEAQ   (R10)(CX*4), R11
	XORQ   AX, AX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

columns:
	VMOVUPS     (SI)(AX*4), Y4
	VFMADD231PS (R8)(AX*4), Y4, Y0
	VFMADD231PS (R9)(AX*4), Y4, Y1
	VFMADD231PS (R10)(AX*4), Y4, Y2
	VFMADD231PS (R11)(AX*4), Y4, Y3
	ADDQ        $8, AX
	CMPQ        AX, CX
	JLT         columns

	// Fold each row's eight partial sums into one.
	VHADDPS      Y1, Y0, Y0
	VHADDPS      Y3, Y2, Y2
	VHADDPS      Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VADDPS       (DI), X0, X0
	VMOVUPS      X0, (DI)
	VZEROUPPER
	RET
