package web

import (
	"slices"
	"strings"

	"stagger/internal/rules"
)

// A tag that is common is looked for in only so many places.
const mostPlaces = 24

// patchEvent tells a page how to make a message out of the one before it, which static/js/patch.js does.
// Both are cut before each "<". The patch lists new text, and runs of the old pieces as [first, count].
func patchEvent(before, after string) string {
	old, fresh := cutAtTags(before), cutAtTags(after)
	places := make(map[string][]int, len(old)/2)
	for i, piece := range old {
		places[piece] = append(places[piece], i)
	}
	var steps []rules.Value
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			steps = append(steps, rules.Text(text.String()))
			text.Reset()
		}
	}
	for at, from := 0, 0; at < len(fresh); {
		first, count := longestRun(old, fresh[at:], nearest(places[fresh[at]], from))
		if count < 2 {
			text.WriteString(fresh[at])
			at++
			continue
		}
		flush()
		steps = append(steps, rules.Encode([2]int{first, count}))
		at, from = at+count, first+count
	}
	flush()
	return "event: patch\n" + Event(string(rules.Encode(steps)))
}

func cutAtTags(html string) []string {
	pieces := make([]string, 0, strings.Count(html, "<")+1)
	for html != "" {
		end := strings.IndexByte(html[1:], '<') + 1
		if end == 0 {
			end = len(html)
		}
		pieces, html = append(pieces, html[:end]), html[end:]
	}
	return pieces
}

// nearest keeps those of some rising places that lie around one.
func nearest(places []int, to int) []int {
	middle, _ := slices.BinarySearch(places, to)
	return places[max(0, middle-mostPlaces/2):min(len(places), middle+mostPlaces/2)]
}

// longestRun finds at which of some places the old pieces go on longest as the wanted ones do.
func longestRun(old, wanted []string, places []int) (first, count int) {
	for _, place := range places {
		n := 0
		for n < len(wanted) && place+n < len(old) && old[place+n] == wanted[n] {
			n++
		}
		if n > count {
			first, count = place, n
		}
	}
	return first, count
}
