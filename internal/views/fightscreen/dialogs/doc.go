// Package dialogs draws the fight screen's dialogs.
package dialogs
