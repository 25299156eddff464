package wiki

import (
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Text is someone's writing, made ready for one reader. It holds nothing that this reader may not know.
type Text struct {
	Source  string   // Markdown, in which each link stands as [[its words]]
	Anchors []Anchor // in order
	Secrets []Span   // in order; only the GM's text has any
}

// Anchor is a link in a Text.
type Anchor struct {
	Span
	Words   string
	Title   string // of the page that it leads to; without one it is plain words
	Missing bool   // there is no such page yet
}

// Titles are those of the pages that a reader may open, by the keys of the names that lead to them.
type Titles map[string]string

// ForGM readies a text with its secrets. With nil titles, every link is taken to have its page.
func ForGM(text string, titles Titles) Text {
	source, all := unmarked(withCallouts(text))
	return anchored(source, all, func(link Link) Anchor {
		title, found := titles[Key(link.Target)]
		if !found {
			title = link.Target
		}
		return Anchor{Title: title, Missing: !found && titles != nil}
	})
}

// ForPlayers readies a text without its secrets. A link to anything that is not among the titles keeps only its words.
func ForPlayers(text string, shared Titles) Text {
	return ForAuthor(Public(text), shared)
}

// ForAuthor readies a player's own text, which has no secrets from her.
func ForAuthor(text string, shared Titles) Text {
	return anchored(withCallouts(text), nil, func(link Link) Anchor { return Anchor{Title: shared[Key(link.Target)]} })
}

var calloutHead = regexp.MustCompile(`(?m)^([ \t>]*> ?)\[!(\w+)\][+-]?`)

// withCallouts writes the type of each of Obsidian's callouts as a word in bold. Those of secrets are left.
func withCallouts(text string) string {
	if !strings.Contains(text, "[!") {
		return text
	}
	return calloutHead.ReplaceAllStringFunc(text, func(head string) string {
		if secretCallout.MatchString(head) {
			return head
		}
		parts := calloutHead.FindStringSubmatch(head)
		return parts[1] + "**" + rules.Capital(parts[2]) + "**"
	})
}

// anchored leaves only each link's words in the source. The roles are those of its bytes, or nil.
func anchored(source string, all []role, lead func(Link) Anchor) Text {
	var t Text
	var b strings.Builder
	write := func(text string, isSecret bool) {
		last := len(t.Secrets) - 1
		if isSecret && last >= 0 && t.Secrets[last].End == b.Len() {
			t.Secrets[last].End += len(text)
		} else if isSecret {
			t.Secrets = append(t.Secrets, Span{b.Len(), b.Len() + len(text)})
		}
		b.WriteString(text)
	}
	done := 0
	copyUpTo := func(end int) {
		if all == nil {
			write(unescape(source[done:end]), false)
			return
		}
		for at := done; at < end; at++ {
			if !isEscape(source, at) {
				write(source[at:at+1], all[at] == secret)
			}
		}
	}
	for _, link := range findLinks(source) {
		copyUpTo(link.Start)
		anchor := lead(link.Link)
		anchor.Words, anchor.Start = unescape(link.Words()), b.Len()
		// A bar would end a table's cell.
		write("[["+strings.ReplaceAll(anchor.Words, "|", "¦")+"]]", all != nil && all[link.Start] == secret)
		anchor.End = b.Len()
		t.Anchors = append(t.Anchors, anchor)
		done = link.End
	}
	copyUpTo(len(source))
	t.Source = b.String()
	return t
}

// AnchorAt finds the link that starts at a byte of the source.
func (t Text) AnchorAt(at int) (Anchor, bool) {
	i, found := slices.BinarySearchFunc(t.Anchors, at, func(a Anchor, at int) int { return a.Start - at })
	if !found {
		return Anchor{}, false
	}
	return t.Anchors[i], true
}

// SecretAt reports whether a byte of the source is secret, and where the next change from that is.
func (t Text) SecretAt(at int) (isSecret bool, until int) {
	i, _ := slices.BinarySearchFunc(t.Secrets, at, func(s Span, at int) int { return s.End - 1 - at })
	switch {
	case i == len(t.Secrets):
		return false, len(t.Source)
	case t.Secrets[i].Start <= at:
		return true, t.Secrets[i].End
	}
	return false, t.Secrets[i].Start
}

// Unlinked is a text with each link as its words alone.
func Unlinked(text string) string {
	return ReplaceLinks(text, func(link Link) (string, bool) { return link.Words(), true })
}

// PublicLines is what the players read of a text that is plain lines: those that are not blank, with no links.
func PublicLines(text string) (lines []string) {
	for line := range strings.Lines(unescape(Unlinked(Public(text)))) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

var (
	addresses  = regexp.MustCompile(`\]\([^()\s]*\)`)
	calloutTag = regexp.MustCompile(`\[![\w-]+\][+-]?`)
	formatting = strings.NewReplacer("![", " ", "[", "", "]", "", "*", "", "`", "", "~~", "", "#", "", ">", "", "|", " ", "---", "")
)

// Plain is a text as a snippet shows it: its words, on one line, without their formatting.
func Plain(text string) string {
	text, _ = unmarked(text)
	text = addresses.ReplaceAllString(Unlinked(text), "")
	text = calloutTag.ReplaceAllString(text, "")
	return strings.Join(strings.Fields(formatting.Replace(unescape(text))), " ")
}
