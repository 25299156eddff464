// Package views is the folder of all that draws a page. A view draws what a rule system describes, and never asks
// which system it is. It is given no database rows, and builds no commands.
package views

//go:generate go tool templ generate
