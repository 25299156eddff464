// Package patch says how to make a text out of an earlier version, so that only what is new has to be sent or stored.
// Both are cut into pieces. A patch is a JSON list of new texts, and of runs of the old pieces as [first, count].
// In the browser, static/js/patch.js applies it. Stored states are patches too, so this form must stay readable.
package patch

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
)

// A Kind of text is known by the character that starts each of its pieces.
type Kind byte

// The kinds of text.
const (
	HTML Kind = '<'
	JSON Kind = ','
)

// A run is some of the old pieces in a row: the first one's number, and how many.
type run [2]int

// Make writes the patch that turns before into after.
func (k Kind) Make(before, after string) []byte {
	old, fresh := newIndex(k.cut(before)), k.cut(after)
	steps := []any{} // each is a string or a run
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			steps = append(steps, text.String())
			text.Reset()
		}
	}
	for at, from := 0, 0; at < len(fresh); {
		first, count := old.longestRun(fresh[at:], from)
		if count < 2 {
			text.WriteString(fresh[at])
			at++
			continue
		}
		flush()
		steps = append(steps, run{first, count})
		at, from = at+count, first+count
	}
	flush()

	var patch bytes.Buffer
	encoder := json.NewEncoder(&patch)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(steps) // strings and numbers cannot fail
	return bytes.TrimSpace(patch.Bytes())
}

// Apply makes the new text out of the old one and a patch.
func (k Kind) Apply(before string, patch []byte) (string, error) {
	var steps []json.RawMessage
	if err := json.Unmarshal(patch, &steps); err != nil {
		return "", err
	}
	old := k.cut(before)
	var after []string
	for _, step := range steps {
		var text string
		var copied run
		switch {
		case step[0] == '"' && json.Unmarshal(step, &text) == nil:
			after = append(after, text)
		case json.Unmarshal(step, &copied) == nil && min(copied[0], copied[1]) >= 0 && copied[1] <= len(old)-copied[0]:
			after = append(after, old[copied[0]:][:copied[1]]...)
		default:
			return "", fmt.Errorf("%s is neither a text nor a run of %d pieces", step, len(old))
		}
	}
	return strings.Join(after, ""), nil
}

func (k Kind) cut(text string) []string {
	pieces := make([]string, 0, strings.Count(text, string(rune(k)))+1)
	for text != "" {
		end := strings.IndexByte(text[1:], byte(k)) + 1
		if end == 0 {
			end = len(text)
		}
		pieces, text = append(pieces, text[:end]), text[end:]
	}
	return pieces
}

// An index finds where a piece stands in the old text.
type index struct {
	pieces []string
	places []place // sorted, so the places of equal pieces lie together and in order
}

// A place is a piece's hash in its upper half, and its number in the lower.
type place uint64

var seed = maphash.MakeSeed()

func placeOf(piece string, number int) place {
	return place(maphash.String(seed, piece)<<32 | uint64(number))
}

func (p place) number() int { return int(uint32(p)) }

func newIndex(pieces []string) index {
	x := index{pieces: pieces}
	x.places = make([]place, len(x.pieces))
	for number, piece := range x.pieces {
		x.places[number] = placeOf(piece, number)
	}
	slices.Sort(x.places)
	return x
}

// A piece that is common is looked for in only so many places on each side.
const reach = 12

// longestRun finds where, near a given piece, the old pieces go on longest as the wanted ones do.
func (x index) longestRun(wanted []string, near int) (first, count int) {
	middle, _ := slices.BinarySearch(x.places, placeOf(wanted[0], near))
	for _, p := range x.places[max(0, middle-reach):min(len(x.places), middle+reach)] {
		old, same := x.pieces[p.number():], 0
		for same < min(len(old), len(wanted)) && old[same] == wanted[same] {
			same++
		}
		if same > count {
			first, count = p.number(), same
		}
	}
	return first, count
}
