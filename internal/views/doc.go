// Package views draws the GM's pages. It draws what a rule system describes, and never asks which system it is.
package views

//go:generate go tool templ generate
