package vault

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"io"
	"net/url"
	"path"
	"regexp"
	"strings"

	"stagger/internal/picture"
	"stagger/internal/wiki"
)

// Picture is a file that is not a note.
type Picture struct {
	Path    string
	StandIn string // the name that the texts give it

	file    file
	checked bool
	fault   string
}

// newPicture keeps the name of one that Stagger exported, since the campaign may still have it.
func newPicture(f file) *Picture {
	name := strings.TrimSuffix(path.Base(f.path), path.Ext(f.path))
	if !picture.IsName(name) {
		name = fmt.Sprintf("%.16x", sha256.Sum256([]byte(f.path)))
	}
	return &Picture{Path: f.path, StandIn: name, file: f}
}

// Open unpacks the picture.
func (p *Picture) Open() (io.ReadCloser, error) { return p.file.Open() }

// Size is the picture's length in bytes.
func (p *Picture) Size() int64 { return int64(p.file.UncompressedSize64) }

// usable looks at the start of the file, the first time that a note asks for it.
func (p *Picture) usable() bool {
	if !p.checked {
		p.checked, p.fault = true, p.findFault()
	}
	return p.fault == ""
}

func (p *Picture) findFault() string {
	if p.Size() > picture.MaxBytes {
		return fmt.Sprintf("It is larger than %d MB, which is the limit for a picture.", picture.MaxBytes>>20)
	}
	opened, err := p.Open()
	if err != nil {
		return "It cannot be unpacked."
	}
	defer func() { _ = opened.Close() }()
	if _, _, err := image.DecodeConfig(opened); err != nil {
		return "It is not a JPEG, PNG or WebP picture."
	}
	return ""
}

func (r *reader) settle(p *Picture) {
	switch {
	case !p.checked:
		r.leaveOut(p.Path, "It is not a note, and no note shows it.")
	case p.fault != "":
		r.leaveOut(p.Path, "%s", p.fault)
	default:
		r.Pictures = append(r.Pictures, p)
	}
}

// A target is a page's title, or else another file.
type target struct {
	title   string
	picture *Picture
	depth   int
}

// targets has each file under its path, and under each ending of its path, as Obsidian lets a link name it.
type targets map[string]target

// Only a path's last folders are indexed, which bounds the cost of a very deep one.
const deepest = 12

func (t targets) add(filePath string, to target) {
	steps := strings.Split(filePath, "/")
	to.depth = len(steps)
	for i := max(0, len(steps)-deepest); i < len(steps); i++ {
		key := wiki.Key(strings.Join(steps[i:], "/"))
		if other, taken := t[key]; !taken || to.depth < other.depth {
			t[key] = to
		}
	}
}

// find looks beside the note first, and then in the whole vault.
func (t targets) find(from, name string) (target, bool) {
	name = noteEnding.ReplaceAllString(name, "")
	if beside, found := t[wiki.Key(path.Join(path.Dir(from), name))]; found {
		return beside, true
	}
	anywhere, found := t[wiki.Key(strings.TrimPrefix(name, "/"))]
	return anywhere, found
}

// A stretch is a part of a text that is code, or one that is not.
type stretch struct {
	text string
	code bool
}

var code = regexp.MustCompile("(?s)```.*?```|`[^`\n]+`")

func stretches(text string) (all []stretch) {
	done := 0
	for _, match := range code.FindAllStringIndex(text, -1) {
		all = append(all, stretch{text[done:match[0]], false}, stretch{text[match[0]:match[1]], true})
		done = match[1]
	}
	return append(all, stretch{text[done:], false})
}

// rewrite points a note's links at titles, and its pictures at their stand-ins. It leaves code alone.
func (r *reader) rewrite(from, text string) string {
	var b strings.Builder
	for _, part := range stretches(text) {
		if !part.code {
			part.text = wiki.ReplaceLinks(part.text, func(link wiki.Link) (string, bool) { return r.wikiLink(from, link) })
		}
		if !part.code && strings.Contains(part.text, "](") {
			part.text = markdownLink.ReplaceAllStringFunc(part.text, func(link string) string { return r.markdownLink(from, link) })
		}
		b.WriteString(part.text)
	}
	return b.String()
}

var (
	pictureSize   = regexp.MustCompile(`(^|\|)\d+(x\d+)?$`)
	pictureEnding = regexp.MustCompile(`(?i)\.(jpe?g|png|webp|gif|svg|bmp|avif)$`)
)

// showPicture has no file's name for a caption, since that might tell the players something.
func (r *reader) showPicture(from, name, caption string) (string, bool) {
	to, found := r.targets.find(from, name)
	if !found && pictureEnding.MatchString(name) {
		r.remark(from, "The picture “%.100s” is not in the zip.", name)
	}
	if to.picture == nil || !to.picture.usable() {
		return "", false
	}
	return wiki.Picture(pictureSize.ReplaceAllString(caption, ""), to.picture.StandIn), true
}

func (r *reader) wikiLink(from string, link wiki.Link) (string, bool) {
	to, _ := r.targets.find(from, link.Target)
	switch {
	case link.Target == "" || wiki.Key(to.title) == wiki.Key(link.Target):
		return "", false
	case to.title == "":
		return r.showPicture(from, link.Target, link.Label)
	}
	link.Target = nameOf(link.Target)
	link.Label = link.Words()
	link.Target = to.title
	if (wiki.Link{Target: link.Target, Heading: link.Heading}).Words() == link.Label {
		link.Label = ""
	}
	return link.String(), true
}

var markdownLink = regexp.MustCompile(`(!?)\[([^\[\]\n]*)\]\((?:<([^<>\n]+)>|((?:[^()\s]|\([^()\s]*\))+))(?: "[^"\n]*")?\)`)

func (r *reader) markdownLink(from, link string) string {
	parts := markdownLink.FindStringSubmatch(link)
	words, address := parts[2], cmp.Or(parts[3], parts[4])
	if strings.Contains(address, ":") {
		return link
	}
	name, heading, _ := strings.Cut(address, "#")
	name, heading = unescape(name), unescape(heading)
	if to, _ := r.targets.find(from, name); to.title != "" && name != "" {
		return wiki.Link{Target: to.title, Heading: heading, Label: words}.String()
	}
	shown, _ := r.showPicture(from, name, words)
	return cmp.Or(shown, link)
}

// unescape leaves alone an address whose "%" stands for itself.
func unescape(address string) string {
	unescaped, err := url.PathUnescape(address)
	if err != nil {
		return address
	}
	return unescaped
}
