package wiki

import (
	"regexp"
	"slices"
	"strings"
)

// Span is a stretch of a text, in bytes.
type Span struct{ Start, End int }

// A secret is marked as Obsidian marks a comment, or as a callout of the type "secret" or "gm".
// The marks count wherever they stand, even in code, so that no quirk of Markdown can uncover one.
const secretMark = "%%"

var secretCallout = regexp.MustCompile(`(?i)^[ \t>*+\-\d.)]*(\[!(?:secret|gm)\][+-]? ?)`)

// A role is what one byte of a text is to its secrets.
type role uint8

const (
	open role = iota
	secret
	mark
)

// roles is nil for a text that cannot have a secret.
func roles(text string) []role {
	if !strings.Contains(text, secretMark) && !strings.Contains(text, "[!") {
		return nil
	}
	all := make([]role, len(text))
	if strings.Contains(text, "[!") {
		markCallouts(text, all)
	}
	// A secret that is never closed runs to the end.
	inside := false
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], secretMark) {
			inside = !inside
			all[at], all[at+1] = mark, mark
			at++
		} else if inside {
			all[at] = max(all[at], secret)
		}
	}
	return all
}

// markCallouts takes a callout to run until a blank line, whether or not its later lines start with ">".
func markCallouts(text string, all []role) {
	inside, at := false, 0
	for line := range strings.Lines(text) {
		match := secretCallout.FindStringSubmatchIndex(line)
		inside = match != nil || (inside && strings.Trim(line, " \t\r\n") != "")
		if inside {
			fill(all[at:at+len(line)], secret)
		}
		if match != nil {
			fill(all[at+match[2]:at+match[3]], mark)
		}
		at += len(line)
	}
}

func fill(some []role, with role) {
	for i := range some {
		some[i] = with
	}
}

// Public is a text without its secrets. It leaves no gap that would show where one stood.
func Public(text string) string {
	all := roles(text)
	if !slices.ContainsFunc(all, func(r role) bool { return r != open }) {
		return text
	}
	var kept []byte
	for at := 0; at < len(text); at++ {
		if all[at] == open {
			kept = append(kept, text[at])
			continue
		}
		for at+1 < len(text) && all[at+1] != open {
			at++
		}
		before, after := byte('\n'), byte('\n')
		if len(kept) > 0 {
			before = kept[len(kept)-1]
		}
		if at+1 < len(text) {
			after = text[at+1]
		}
		if before == ' ' && strings.IndexByte(" \n.,;:!?)", after) >= 0 {
			kept = kept[:len(kept)-1]
		} else if before == '\n' && text[at] != '\n' && (after == '\n' || after == ' ') {
			at++
		}
	}
	return strings.TrimSpace(blankLines.ReplaceAllString(string(kept), "\n\n"))
}

var blankLines = regexp.MustCompile(`\n{3,}`)

// unmarked takes the marks out of a text, and says which of its bytes are secret. That is nil if none can be.
func unmarked(text string) (string, []role) {
	all := roles(text)
	if all == nil {
		return text, nil
	}
	var kept []byte
	var keptRoles []role
	for at, r := range all {
		if r != mark {
			kept, keptRoles = append(kept, text[at]), append(keptRoles, r)
		}
	}
	return string(kept), keptRoles
}
