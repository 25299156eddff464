// Package ui holds the parts that the GM's and the players' pages share. It knows plain values only.
package ui
