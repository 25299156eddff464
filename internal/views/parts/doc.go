// Package parts holds the pieces of a game that several of the GM's pages draw:
// conditions, hints, log lines, questions and ledgers.
package parts
