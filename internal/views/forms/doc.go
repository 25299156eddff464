// Package forms draws rules.Fields as inputs, with what was typed and what is
// wrong with it, and the forms that hold them.
package forms
