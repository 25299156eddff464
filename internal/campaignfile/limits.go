package campaignfile

import (
	"context"
	"encoding/json"
	"fmt"

	"stagger/internal/wiki"
)

// The limits on a file.
const (
	MaxSize     = 1 << 30 // bytes, as it is sent
	maxUnpacked = 2 << 30
	maxRatio    = 500 // of unpacked to packed; a long history comes to about 80
	maxLine     = 32 << 20
	maxLines    = 3_000_000
	maxRecords  = 1_000_000
	maxFights   = 10_000
	maxEntries  = 50_000 // in the journal

	// These three are for one line, and bound the memory that decoding it takes.
	maxDepth      = 32
	maxContainers = 200_000
	maxValues     = 2_000_000
)

// survey refuses a file that passes a limit or is not whole. It only counts, so it takes a small part of
// the time that checking the records does.
func survey(ctx context.Context, data Source, server Server) error {
	if data.Size() > MaxSize {
		return refuse("This file is larger than %d MB, which is the limit.", MaxSize>>20)
	}
	var records, fights, entries, pages, sheets, powers int
	last, ended := 1, false
	err := eachLine(ctx, data, func(number int, text []byte) error {
		if err := checkShape(text); err != nil {
			return faultAt(number, "", err)
		}
		last = number
		// What is wrong with a line that does not decode is for the check to say.
		switch kindOf(text) {
		case "end":
			ended = ended || json.Valid(text)
			return nil
		case "fight":
			fights++
		case "entry":
			entries++
		case "page":
			pages++
		case "creature":
			if l, err := decode(text); err == nil && len(l.Creature.Sheet) > 0 {
				sheets++
			}
		case "power":
			if l, err := decode(text); err == nil && len(l.Power.Sheet) > 0 {
				powers++
			}
		}
		records++
		switch {
		case records > maxRecords:
			return tooMany(maxRecords, "records")
		case fights > maxFights:
			return tooMany(maxFights, "fights")
		case entries > maxEntries:
			return tooMany(maxEntries, "entries in its journal")
		case pages > wiki.MaxPages:
			return tooMany(wiki.MaxPages, "pages")
		case sheets > server.Bestiary.Most:
			return tooMany(server.Bestiary.Most, "sheets in its bestiary")
		case powers > server.Powers.Most:
			return tooMany(server.Powers.Most, "powers in its library")
		}
		return nil
	})
	if err == nil && !ended {
		return cutShort(last)
	}
	return err
}

func tooMany(limit int, what string) error {
	return refuse("This file holds more than %d %s, which is the limit.", limit, what)
}

// Sums of whole numbers this long cannot overflow.
const maxDigits = 15

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// checkShape holds a line to the limits before anything is built from it.
func checkShape(text []byte) error {
	var depth, containers, values, digits int
	for i := 0; i < len(text); i++ {
		digits++
		if !isDigit(text[i]) {
			digits = 0
		}
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '.':
			for i+1 < len(text) && isDigit(text[i+1]) {
				i++
			}
		case '{', '[':
			depth++
			containers++
		case '}', ']':
			depth--
		case ',':
			values++
		}
		switch {
		case depth > maxDepth:
			return fmt.Errorf("it is nested more than %d deep, which is the limit", maxDepth)
		case containers > maxContainers || values > maxValues:
			return fmt.Errorf(
				"it holds more than %d lists and objects or %d values, which is the limit", maxContainers, maxValues,
			)
		case digits > maxDigits:
			return fmt.Errorf("it has a number of more than %d digits, which is the limit", maxDigits)
		}
	}
	return nil
}
