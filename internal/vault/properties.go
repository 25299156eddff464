// Package vault reads and writes an Obsidian vault as a zip: Markdown notes with front matter, and their pictures.
package vault

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ownKeys are the keys of a page's front matter that Stagger reads and writes.
var ownKeys = []string{"title", "kind", "tags", "tag", "aliases", "alias", "shared", "sheet"}

// A frontMatter is the keys and values at the head of a note, in their order.
type frontMatter []property

type property struct{ key, value *yaml.Node }

func readFrontMatter(text string) (front frontMatter, err error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, fmt.Errorf("it is not YAML (%.100s)", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	if document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("it is not lines of “name: value”")
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		if refersBack(pair[1]) {
			return nil, errors.New("it uses YAML's references (*name), which are not read")
		}
		front = append(front, property{pair[0], pair[1]})
	}
	return front, nil
}

// refersBack finds the references by which a small text can stand for a huge value.
func refersBack(node *yaml.Node) bool {
	return node.Kind == yaml.AliasNode || slices.ContainsFunc(node.Content, refersBack)
}

// take removes every property with one of these keys, and returns their values.
func (f *frontMatter) take(keys ...string) (values []*yaml.Node) {
	*f = slices.DeleteFunc(*f, func(p property) bool {
		wanted := slices.Contains(keys, strings.ToLower(p.key.Value))
		if wanted {
			values = append(values, p.value)
		}
		return wanted
	})
	return values
}

// text is a property's one value, or "" if it has none or a list.
func (f frontMatter) text(key string) string {
	for _, p := range f {
		if strings.EqualFold(p.key.Value, key) && p.value.Tag != "!!null" {
			return strings.TrimSpace(p.value.Value)
		}
	}
	return ""
}

// takeText is text that also removes the property.
func (f *frontMatter) takeText(key string) string {
	text := f.text(key)
	f.take(key)
	return text
}

// takeList reads a list, or one line of items with any of the separators between them.
func (f *frontMatter) takeList(separators string, keys ...string) (items []string) {
	for _, value := range f.take(keys...) {
		for _, item := range value.Content {
			if item.Tag != "!!null" {
				items = append(items, item.Value)
			}
		}
		if value.Tag != "!!null" {
			items = append(items, strings.FieldsFunc(value.Value, func(r rune) bool { return strings.ContainsRune(separators, r) })...)
		}
	}
	return items
}

func (f frontMatter) String() string {
	if len(f) == 0 {
		return ""
	}
	mapping := yaml.Node{Kind: yaml.MappingNode}
	for _, p := range f {
		mapping.Content = append(mapping.Content, p.key, p.value)
	}
	return strings.TrimSpace(encode(&mapping))
}

// encode is for values that YAML can always hold.
func encode[T any](value T) string {
	var b strings.Builder
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	_ = encoder.Encode(value)
	_ = encoder.Close()
	return b.String()
}

// CheckProperties says why a text cannot be the rest of a page's front matter, if it cannot.
func CheckProperties(text string) error {
	front, err := readFrontMatter(text)
	for _, p := range front {
		if slices.Contains(ownKeys, strings.ToLower(p.key.Value)) {
			return fmt.Errorf("“%s” is one of the page's own, and cannot be a property", p.key.Value)
		}
	}
	for line := range strings.Lines(text) {
		if isFence(line) {
			return errors.New("leave out the lines of dashes")
		}
	}
	return err
}

func isFence(line string) bool { return strings.TrimRight(line, " \t\n") == "---" }
