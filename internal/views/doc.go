// Package views draws the GM's pages.
package views
