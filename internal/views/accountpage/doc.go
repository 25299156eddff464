// Package accountpage draws the setup, login and Server pages.
package accountpage
