// Package layout is the frame round the GM's pages, a campaign's tabs, and their addresses.
package layout
