package wiki

import (
	"regexp"
	"strings"
)

// A backslash inside a secret's mark, as in %\% or [\!secret], makes it ordinary text. Markdown reads it the same way.

var percentSigns = regexp.MustCompile(`%%+`)

// Escape rewrites a text so that it has no secrets, and reads just as it was typed.
func Escape(text string) string {
	text = percentSigns.ReplaceAllStringFunc(text, func(run string) string { return "%" + strings.Repeat(`\%`, len(run)-1) })
	if !strings.Contains(text, "[!") {
		return text
	}
	var b strings.Builder
	for line := range strings.Lines(text) {
		if secretCallout.MatchString(line) {
			line = strings.Replace(line, "[!", `[\!`, 1)
		}
		b.WriteString(line)
	}
	return b.String()
}

// isEscape reports whether a byte of a text is such a backslash.
func isEscape(text string, at int) bool {
	if text[at] != '\\' || at == 0 || at+1 == len(text) {
		return false
	}
	around := text[at-1 : at+2]
	return around == `%\%` || around == `[\!`
}

// unescape drops those backslashes. What it gives is only for showing, since its marks would count again.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var b strings.Builder
	for at := range len(text) {
		if !isEscape(text, at) {
			b.WriteByte(text[at])
		}
	}
	return b.String()
}
