package vault

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// maxFrontMatter leaves room for a sheet beside the properties.
const maxFrontMatter = 100 << 10 // bytes

// splitNote parts a note's front matter from its text. Front matter that cannot be read stays in the text.
func splitNote(text string) (front frontMatter, body string, err error) {
	text = strings.TrimSpace(text)
	first, rest, _ := strings.Cut(text, "\n")
	if !isFence(first) {
		return nil, text, nil
	}
	end := 0
	for line := range strings.Lines(rest) {
		if isFence(line) {
			if end > maxFrontMatter {
				return nil, text, errTooMuchFront
			}
			front, err = readFrontMatter(rest[:end])
			if err == nil && !fits(front) {
				err = errTooMuchFront
			}
			if err != nil {
				return nil, text, err
			}
			return front, strings.TrimSpace(rest[end+len(line):]), nil
		}
		end += len(line)
	}
	return nil, text, nil
}

var errTooMuchFront = fmt.Errorf("it is longer than %d characters", wiki.MaxProperties)

func fits(front frontMatter) bool {
	others := slices.Clone(front)
	others.take(ownKeys...)
	return utf8.RuneCountInString(others.String()) <= wiki.MaxProperties
}

func isYes(text string) bool { return slices.Contains([]string{"true", "yes"}, strings.ToLower(text)) }

func (r *reader) entryOf(notePath string, front frontMatter, body string) *Entry {
	e := &Entry{Kind: strings.ToLower(front.takeText("kind")), Shared: isYes(front.takeText("shared")), Body: body}
	day, time := front.takeText("day"), front.takeText("time")
	title := front.takeText("title")
	if day == "" {
		title = cmp.Or(title, nameOf(notePath))
	} else if number, err := strconv.Atoi(day); err == nil && number >= 1 && number <= 1_000_000 {
		e.At, e.Dated = rules.ReadMoment(number, cmp.Or(time, "0"))
	}
	if !e.Dated {
		r.remark(notePath, "It has no day and time such as 12 and 14:30, so it is put at the present time.")
	}
	e.Title = fmt.Sprintf("%.*s", wiki.MaxTitle, strings.Join(strings.Fields(title), " "))
	if len(front) > 0 {
		r.remark(notePath, "An entry has no properties, so these were left out: %.200s", front)
	}
	return e
}

// kindWords are what GMs call each kind, in a folder's name, a type or a tag.
var kindWords = map[wiki.Kind]string{
	wiki.Person:  "person persons people npc npcs character characters pc pcs villain villains",
	wiki.Place:   "place places location locations region regions settlement settlements town towns city cities dungeon dungeons",
	wiki.Faction: "faction factions organization organizations organisation organisations group groups guild guilds",
	wiki.Thing:   "thing things item items artifact artifacts artefact artefacts object objects",
	wiki.Note:    "note notes",
}

// kindNamed passes over the numbers and symbols with which folders are kept in order.
func kindNamed(name string) wiki.Kind {
	word := strings.TrimFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' })
	for kind, words := range kindWords {
		if slices.Contains(strings.Fields(words), word) {
			return kind
		}
	}
	return ""
}

// An inline tag needs a letter, which tells it from a number such as #3.
var inlineTag = regexp.MustCompile(`(?:^|\s)#([\pN_/-]*\pL[\pL\pM\pN_/-]*)`)

func (r *reader) pageOf(notePath string, front frontMatter, body string) *Page {
	p := &Page{Body: body, Shared: isYes(front.takeText("shared"))}
	p.Title = r.freeTitle(notePath, cmp.Or(front.takeText("title"), nameOf(notePath)))
	kind, tags := front.takeText("kind"), front.takeList(", ", "tags", "tag")
	p.Kind = wiki.Kind(kind)
	// A note that Stagger wrote says all that it is. Of any other, the folder and the text tell more.
	if !p.Kind.Valid() {
		folders := strings.Split(path.Dir(notePath), "/")
		slices.Reverse(folders)
		for _, name := range slices.Concat([]string{kind, front.text("type")}, folders, tags, []string{"note"}) {
			p.Kind = kindNamed(name)
			if p.Kind != "" {
				break
			}
		}
		for _, name := range []string{kind, folders[0]} {
			if kindNamed(name) == "" && name != "." && name != r.root {
				tags = append(tags, name)
			}
		}
		tags = append(tags, inlineTags(body)...)
	}
	for i, tag := range tags {
		tags[i] = strings.NewReplacer("#", "", ",", " ").Replace(tag)
	}
	p.Tags = r.fitNames(notePath, "tags", tags)
	p.Aliases = r.fitNames(notePath, "other names", front.takeList(",", "aliases", "alias"))
	for _, sheet := range front.take("sheet") {
		var err error
		p.Sheet, err = r.sheetOf(sheet)
		if err != nil {
			r.remark(notePath, "Its sheet does not fit this campaign's rules, and was left out (%.200s).", err)
		}
	}
	p.Properties = front.String()
	return p
}

func inlineTags(body string) (tags []string) {
	for _, stretch := range stretches(body) {
		if !stretch.code && strings.Contains(stretch.text, "#") {
			for _, match := range inlineTag.FindAllStringSubmatch(stretch.text, -1) {
				tags = append(tags, match[1])
			}
		}
	}
	return tags
}

// freeTitle tells two notes of one name apart by the later one's folder, or else by a number.
func (r *reader) freeTitle(notePath, name string) string {
	wanted := cmp.Or(wiki.AsTitle(name), "Untitled")
	title := wanted
	if folder := wiki.AsTitle(path.Base(path.Dir(notePath))); r.titles[wiki.Key(title)] && folder != "" && folder != "." {
		title = wiki.WithSuffix(wanted, folder)
	}
	for r.titles[wiki.Key(title)] {
		r.namesakes[wiki.Key(wanted)]++
		title = wiki.WithSuffix(wanted, strconv.Itoa(1+r.namesakes[wiki.Key(wanted)]))
	}
	r.titles[wiki.Key(title)] = true
	if title != name {
		r.remark(notePath, "Its title is “%s”, and the links to it follow.", title)
	}
	return title
}

func (r *reader) fitNames(notePath, what string, names []string) []string {
	for i, name := range names {
		names[i] = wiki.AsTitle(name)
	}
	names = wiki.Distinct(names)
	if len(names) > wiki.MaxNames {
		r.remark(notePath, "Only its first %d %s were kept.", wiki.MaxNames, what)
	}
	return names[:min(len(names), wiki.MaxNames)]
}

func (r *reader) sheetOf(node *yaml.Node) (rules.Values, error) {
	var fields map[string]any // only the rule system knows their shape
	if err := node.Decode(&fields); err != nil {
		return nil, fmt.Errorf("“%.60s” is not a list of fields", node.Value)
	}
	data, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	return r.readSheet(rules.Value(data).Record())
}
