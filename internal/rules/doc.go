// Package rules is the vocabulary that every rule system shares: fights, combatants, actions,
// questions, decisions, log lines, status and forms. It imports no HTTP, SQL, clock or random source.
//
// A rule is a plain procedure. It changes the fight it is given, and asks its Table for rolls and
// decisions as it goes. When an answer is missing the Table stops the procedure, the caller drops
// its copy of the fight, and the action later runs again from the start.
package rules
