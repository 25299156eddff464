// Package reportpage draws a fight's report.
package reportpage
