package vault

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Writer streams a vault. Every page is first given to Name, so that a link can lead to one that comes later.
type Writer struct {
	archive *zip.Writer
	now     time.Time
	picture func(name string) ([]byte, error)

	files    map[string]string // each page's file name, by the key of its title
	others   map[string]string // the same, by the keys of its other names
	taken    map[string]bool   // the keys of the file names
	pictures map[string]string // the addresses of those that have been written, by name
	entries  int
}

// NewWriter returns a Writer, which must be closed. Picture gives nil for one that the campaign lacks.
func NewWriter(to io.Writer, now time.Time, picture func(name string) ([]byte, error)) *Writer {
	return &Writer{
		archive: zip.NewWriter(to), now: now, picture: picture,
		files: map[string]string{}, others: map[string]string{}, taken: map[string]bool{}, pictures: map[string]string{},
	}
}

// Close ends the zip.
func (w *Writer) Close() error { return w.archive.Close() }

var (
	notInFileName = regexp.MustCompile(`[/\\:*?"<>|#^\[\]]`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

const maxFileName = 200 // bytes

// fileName is as near to a title as every system and Obsidian allow.
func fileName(title string) string {
	name := notInFileName.ReplaceAllString(title, "-")
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), maxFileName)], ""), ". ")
	if windowsDevice.MatchString(name) {
		name = "_" + name
	}
	return noteEnding.ReplaceAllString(name, "-$1")
}

// Name picks a page's file name.
func (w *Writer) Name(p Page) {
	wanted := cmp.Or(fileName(p.Title), "Untitled")
	name := wanted
	for number := 2; w.taken[wiki.Key(name)]; number++ {
		name = fmt.Sprintf("%s (%d)", wanted, number)
	}
	w.taken[wiki.Key(name)], w.files[wiki.Key(p.Title)] = true, name
	for _, other := range slices.Concat(p.Aliases, p.FormerTitles) {
		w.others[wiki.Key(other)] = cmp.Or(w.others[wiki.Key(other)], name)
	}
}

// Page writes a page, in the folder of its kind.
func (w *Writer) Page(p Page) error {
	head := struct {
		Title   string    `yaml:"title,omitempty"`
		Kind    wiki.Kind `yaml:"kind"`
		Tags    []string  `yaml:"tags,omitempty"`
		Aliases []string  `yaml:"aliases,omitempty"`
		Shared  bool      `yaml:"shared"`
	}{Kind: p.Kind, Tags: p.Tags, Aliases: p.Aliases, Shared: p.Shared}
	name := w.files[wiki.Key(p.Title)]
	if name != p.Title {
		head.Title = p.Title
	}
	front := encode(head)
	if len(p.Sheet) > 0 {
		front += "sheet: " + string(rules.Encode(p.Sheet)) + "\n" // JSON is YAML too
	}
	if properties, _ := readFrontMatter(p.Properties); properties != nil && CheckProperties(p.Properties) == nil {
		front += properties.String() + "\n"
	} else if p.Properties != "" {
		front += encode(map[string]string{"properties": p.Properties})
	}
	return w.note(p.Kind.Plural()+"/"+name, front, p.Body)
}

// Entry writes the journal's next entry. Its file is numbered, which keeps the story's order.
func (w *Writer) Entry(e Entry) error {
	w.entries++
	front := encode(struct {
		Title  string `yaml:"title,omitempty"`
		Kind   string `yaml:"kind"`
		Day    int    `yaml:"day"`
		Time   string `yaml:"time"`
		Shared bool   `yaml:"shared"`
	}{e.Title, e.Kind, e.At.Day(), e.At.Time(), e.Shared})
	name := fmt.Sprintf("Journal/%05d %s", w.entries, cmp.Or(fileName(wiki.AsTitle(e.Title)), fmt.Sprint("Day ", e.At.Day())))
	return w.note(name, front, e.Body)
}

func (w *Writer) note(name, front, body string) error {
	for _, picture := range wiki.Pictures(body) {
		if err := w.addPicture(picture); err != nil {
			return err
		}
	}
	body = wiki.ReplacePictures(wiki.ReplaceLinks(body, w.link), func(name string) string { return w.pictures[name] })
	return w.file(name+".md", zip.Deflate, []byte("---\n"+front+"---\n"+body+"\n"))
}

// link names the page's file, since Obsidian follows nothing else.
func (w *Writer) link(link wiki.Link) (string, bool) {
	key := wiki.Key(link.Target)
	name := cmp.Or(w.files[key], w.others[key])
	if name == "" || strings.EqualFold(name, link.Target) {
		return "", false
	}
	link.Label = link.Words()
	link.Target = name
	return link.String(), true
}

func (w *Writer) addPicture(name string) error {
	if w.pictures[name] != "" {
		return nil
	}
	data, err := w.picture(name)
	if err != nil || data == nil {
		w.pictures[name] = wiki.PictureScheme + name
		return err
	}
	file := "Pictures/" + name + ".jpg"
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		file = "Pictures/" + name + ".png"
	}
	w.pictures[name] = "../" + file
	return w.file(file, zip.Store, data)
}

func (w *Writer) file(name string, method uint16, data []byte) error {
	to, err := w.archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: w.now})
	if err != nil {
		return err
	}
	_, err = to.Write(data)
	return err
}
