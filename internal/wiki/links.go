// Package wiki reads the marks that Stagger adds to Markdown: [[links]], pictures and %%secrets%%.
// It also cuts a text into the words that a search finds. It has no state.
package wiki

import (
	"regexp"
	"strings"

	"stagger/internal/rules"
)

// Link is one [[Target#Heading|Label]], as it was written.
type Link struct {
	Target  string // empty for a link to a heading of the same page
	Heading string
	Label   string
	Embed   bool // it starts with "!"
	inTable bool // its bar has a backslash before it
}

var linkPattern = regexp.MustCompile(`\[\[([^\[\]|\n]+)(?:\|([^\n]*?))?\]\]`)

// A placed link knows where it stands in its text.
type placed struct {
	Span
	Link
}

func findLinks(text string) (links []placed) {
	for _, match := range linkPattern.FindAllStringSubmatchIndex(text, -1) {
		link := placed{Span: Span{match[0], match[1]}}
		address := text[match[2]:match[3]]
		if match[4] >= 0 {
			link.Label = strings.TrimSpace(text[match[4]:match[5]])
			address, link.inTable = strings.CutSuffix(address, `\`)
		}
		target, heading, _ := strings.Cut(address, "#")
		link.Target, link.Heading = strings.TrimSpace(target), strings.TrimSpace(heading)
		link.Embed = strings.HasSuffix(text[:link.Start], "!") && startsWord(text, link.Start-1)
		if link.Embed {
			link.Start--
		}
		if link.Words() != "" {
			links = append(links, link)
		}
	}
	return links
}

// startsWord tells the "!" of an embed from the one that ends "Run![[Away]]".
func startsWord(text string, at int) bool {
	return at == 0 || strings.ContainsRune(" \t\n>|(]%", rune(text[at-1]))
}

// Words are what a reader sees of a link.
func (l Link) Words() string {
	switch {
	case l.Label != "":
		return l.Label
	case l.Heading == "" || strings.HasPrefix(l.Heading, "^"):
		return l.Target
	case l.Target == "":
		return l.Heading
	}
	return l.Target + " › " + l.Heading
}

func (l Link) String() string {
	text := l.Target
	if l.Heading != "" {
		text += "#" + l.Heading
	}
	if l.Label != "" && l.Label != text {
		if l.inTable {
			text += `\`
		}
		text += "|" + l.Label
	}
	if l.Embed {
		return "![[" + text + "]]"
	}
	return "[[" + text + "]]"
}

// Key is what a title is looked up by.
func Key(title string) string { return rules.Fold(title) }

// Targets lists the keys of the titles that some texts link to. One may come more than once.
func Targets(texts ...string) (keys []string) {
	for _, text := range texts {
		for _, link := range findLinks(text) {
			if link.Target != "" {
				keys = append(keys, Key(link.Target))
			}
		}
	}
	return keys
}

// ReplaceLinks offers each link to replace. One for which it reports false stays exactly as it was written.
func ReplaceLinks(text string, replace func(Link) (string, bool)) string {
	var b strings.Builder
	done := 0
	for _, link := range findLinks(text) {
		replacement, replaced := replace(link.Link)
		if replaced {
			b.WriteString(text[done:link.Start])
			b.WriteString(replacement)
			done = link.End
		}
	}
	b.WriteString(text[done:])
	return b.String()
}

// Retarget points the links to one title at another. With keepWords they go on reading as they did.
func Retarget(text, from, to string, keepWords bool) string {
	key := Key(from)
	return ReplaceLinks(text, func(link Link) (string, bool) {
		if Key(link.Target) != key {
			return "", false
		}
		if keepWords {
			link.Label = link.Words()
		}
		link.Target = to
		return link.String(), true
	})
}

// PictureScheme starts the address of a stored picture, as in ![The gate](picture:NAME).
const PictureScheme = "picture:"

var picturePattern = regexp.MustCompile(PictureScheme + `([0-9a-f]{32})\b`)

// Pictures lists the names of the stored pictures in a text. One may come more than once.
func Pictures(text string) (names []string) {
	for _, match := range picturePattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// PictureName reads the address of a stored picture.
func PictureName(address string) (name string, ok bool) {
	match := picturePattern.FindStringSubmatch(address)
	if match == nil || match[0] != address {
		return "", false
	}
	return match[1], true
}

// ReplacePictures gives each stored picture another address.
func ReplacePictures(text string, address func(name string) string) string {
	return picturePattern.ReplaceAllStringFunc(text, func(match string) string {
		return address(strings.TrimPrefix(match, PictureScheme))
	})
}

var captionMarks = strings.NewReplacer("[", "(", "]", ")", `\`, "", "\n", " ")

// Picture writes the Markdown that shows a stored picture.
func Picture(caption, name string) string {
	return "![" + captionMarks.Replace(caption) + "](" + PictureScheme + name + ")"
}
