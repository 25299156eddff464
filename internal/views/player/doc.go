// Package player draws the phones' and the table display's pages, from playerview's types alone.
package player
