// Package pagesview draws the GM's pages of people, places and things, an encounter's room, the search and the vault.
package pagesview
