package treasure

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"stagger/internal/rules"
)

const (
	number = `(\d{1,3}(?:,\d{3})+|\d+)`

	// MaxLines is the most things in one list.
	MaxLines = 200
)

var (
	bullet      = regexp.MustCompile(`^[-*•] `)
	betweenSums = regexp.MustCompile(`(?i),? and |, | \+ `)
	sumAfter    = regexp.MustCompile(`^` + number + ` ?(\D+)$`)
	sumBefore   = regexp.MustCompile(`^(\p{Sc}) ?` + number + `$`)
	countBefore = regexp.MustCompile(`(?i)^` + number + `(?: ?[x×])? (.+)$`)
	countAfter  = regexp.MustCompile(`(?i)^(.+?),? (?:[x×] ?` + number + `|\(` + number + `\))$`)
	// In "10 ft pole" the number is part of the name.
	measure    = regexp.MustCompile(`(?i)^\d+ ?(?:ft|feet|foot|in|inch|yd|yards?|lbs?|oz|m|kg)\b|^\d+['"’-]`)
	notCounted = regexp.MustCompile(`(?i)^[-−]\d|^\d*d\d|^\d+(?:[.,/ ]|[-–] ?)\d|^\d+k\b`)
	// A worth comes last: "(50 gp)", ", 50 gp each", "worth 150 gp in all" or "@ 50 gp".
	endsInWorth = regexp.MustCompile(
		`(?i)^(.+?)(?:,? ?\((?:worth )?|,? worth |, | (@) ?| at )(\p{Sc} ?[\d,]+|[\d,]+ ?\D+?),?( each| apiece| ea\.?| in all| total)?\)?$`,
	)
	numberAndWord = regexp.MustCompile(`(?i)\d ?(\pL+)(?: (\pL+))?`)
)

// Read reads a list with one thing to a line, or with semicolons between. It refuses what could be read in two ways.
func (c Coinage) Read(text string) (things []rules.Thing, err error) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == ';' }) {
		line = bullet.ReplaceAllString(strings.Join(strings.Fields(line), " "), "")
		if line == "" {
			continue
		}
		read, err := c.readLine(strings.TrimSuffix(line, "."))
		if err != nil {
			return nil, fmt.Errorf("in “%.60s”, %w", line, err)
		}
		for _, t := range read {
			things = pileUp(things, t)
		}
		outOfBounds := func(t rules.Thing) bool { return t.Count < 1 || max(t.Count, t.Worth) > rules.MaxOfAThing }
		if slices.ContainsFunc(read, outOfBounds) || slices.ContainsFunc(things, outOfBounds) {
			return nil, fmt.Errorf("in “%.60s”, use numbers from 1 to 1,000,000,000", line)
		}
		if len(things) > MaxLines {
			return nil, fmt.Errorf("list at most %d things at a time", MaxLines)
		}
	}
	return things, nil
}

func pileUp(things []rules.Thing, t rules.Thing) []rules.Thing {
	i := slices.IndexFunc(things, t.Like)
	if i < 0 {
		return append(things, t)
	}
	things[i].Count += t.Count
	return things
}

func (c Coinage) readLine(line string) ([]rules.Thing, error) {
	var sums []rules.Thing
	parts := betweenSums.Split(line, -1)
	for _, part := range parts {
		if sum, ok := c.readSum(part); ok {
			sums = append(sums, sum)
		}
	}
	if len(sums) == len(parts) {
		return sums, nil
	}
	if notCounted.MatchString(line) && !countBefore.MatchString(line) || c.countsAgain(line) {
		return nil, errors.New("give one whole number, such as 1,200, and roll any dice first")
	}
	gear, err := c.readGear(line)
	return []rules.Thing{gear}, err
}

// countsAgain finds "1 200 gp", which is neither one of something nor clearly 1,200.
func (c Coinage) countsAgain(line string) bool {
	parts := countBefore.FindStringSubmatch(line)
	if parts == nil {
		return false
	}
	_, isSum := c.readSum(parts[2])
	return isSum
}

// readSum reads "120 gp", "1,200 gold pieces" or "$50".
func (c Coinage) readSum(text string) (rules.Thing, bool) {
	var digits, name string
	if parts := sumAfter.FindStringSubmatch(text); parts != nil {
		digits, name = parts[1], parts[2]
	} else if parts := sumBefore.FindStringSubmatch(text); parts != nil {
		name, digits = parts[1], parts[2]
	}
	k := c.named(name)
	if k == nil {
		return rules.Thing{}, false
	}
	return Coins(wholeNumber(digits), k.name), true
}

func (c Coinage) readGear(line string) (rules.Thing, error) {
	t, per := rules.Thing{Name: line, Count: 1}, ""
	if parts := endsInWorth.FindStringSubmatch(line); parts != nil {
		if sum, ok := c.readSum(parts[3]); ok {
			t.Name, t.Worth, t.Coin, per = parts[1], sum.Count, sum.Coin, strings.ToLower(parts[2]+parts[4])
		}
	}
	if parts := countBefore.FindStringSubmatch(t.Name); parts != nil && !measure.MatchString(t.Name) {
		t.Count, t.Name = wholeNumber(parts[1]), parts[2]
	} else if parts := countAfter.FindStringSubmatch(t.Name); parts != nil {
		t.Name, t.Count = parts[1], wholeNumber(parts[2]+parts[3])
	}
	inAll := strings.HasSuffix(per, " in all") || strings.HasSuffix(per, " total")
	switch {
	case c.mentionsCoins(t.Name):
		return t, errors.New("put coins on a line of their own, and a thing's worth last, as in “torc (200 gp)”")
	case utf8.RuneCountInString(t.Name) > rules.MaxName:
		return t, fmt.Errorf("use at most %d characters for a name", rules.MaxName)
	case t.Count > 1 && t.Worth > 0 && per == "":
		return t, errors.New("say whether that is the worth of “each” or “in all”")
	case inAll && t.Count > 0 && t.Worth%t.Count != 0:
		return t, errors.New("the worth does not divide evenly, so give that of each")
	case inAll && t.Count > 0:
		t.Worth /= t.Count
	}
	return t, nil
}

// afterASum are the words after which "20 gold" is money.
var afterASum = []string{"", "piece", "pieces", "coin", "coins", "and", "in", "plus", "with", "each"}

// mentionsCoins finds "chest of 200 gp" and a coin's bare name. It passes "crown with 3 gold leaves".
func (c Coinage) mentionsCoins(name string) bool {
	for _, found := range numberAndWord.FindAllStringSubmatch(name, -1) {
		isMetalOfAThing := metals[rules.Fold(found[1])] != "" && !slices.Contains(afterASum, rules.Fold(found[2]))
		if c.named(found[1]) != nil && !isMetalOfAThing {
			return true
		}
	}
	first, _, _ := strings.Cut(name, " ")
	first = strings.TrimSuffix(first, ",")
	return c.named(name) != nil || (c.named(first) != nil && metals[rules.Fold(first)] == "")
}
