//go:build !amd64

package model

func addProducts(sums *[4]float32, rows, x []float32) { addProductsPlainly(sums, rows, x) }
