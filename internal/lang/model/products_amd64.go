package model

import "golang.org/x/sys/cpu"

func addProducts(sums *[4]float32, rows, x []float32) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && len(x)%8 == 0 && len(x) > 0 {
		addProductsAVX(sums, &rows[:4*len(x)][0], &x[0], len(x))
	} else {
		addProductsPlainly(sums, rows, x)
	}
}

//go:noescape
func addProductsAVX(sums *[4]float32, rows, x *float32, n int)
