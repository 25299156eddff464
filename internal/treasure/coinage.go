// Package treasure reads coins and gear as a GM types them, values them, and splits them.
package treasure

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// UsualRates are those of first-edition AD&D.
const UsualRates = "1 pp = 5 gp = 10 ep = 100 sp = 1000 cp"

// A coin comes in such a number that all of a Coinage's are worth the same.
type coin struct {
	name   string
	number int
}

// Coinage is a campaign's coins, and the one in which values are given.
type Coinage struct {
	coins []coin // the most precious first
	main  coin
}

var rateShape = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})?|\d{1,6}) ?([^\d\s,;()][^\d,;()]{0,19})$`)

// ReadCoinage reads rates such as "1 gp = 10 sp = 100 cp".
func ReadCoinage(rates, main string) (Coinage, rules.Problems) {
	var c Coinage
	for rate := range strings.SplitSeq(rates, "=") {
		parts := rateShape.FindStringSubmatch(strings.TrimSpace(rate))
		if parts == nil || wholeNumber(parts[1]) < 1 {
			return c, rules.Invalid("coins", fmt.Sprintf("“%.40s” is not a number of coins, such as 10 sp", rate))
		}
		if c.named(parts[2]) != nil {
			return c, rules.Invalid("coins", "two coins are called "+parts[2])
		}
		c.coins = append(c.coins, coin{parts[2], wholeNumber(parts[1])})
	}
	slices.SortStableFunc(c.coins, func(a, b coin) int { return a.number - b.number })
	switch {
	case c.named(main) != nil:
		c.main = *c.named(main)
	case len(c.coins) == 1:
		c.main = c.coins[0]
	default:
		return c, rules.Invalid("main_coin", "name one of the coins, such as "+c.coins[0].name)
	}
	return c, nil
}

var (
	metals      = map[string]string{"platinum": "pp", "gold": "gp", "electrum": "ep", "silver": "sp", "copper": "cp"}
	piecesOrDot = regexp.MustCompile(` (?:pieces?|coins?)$|\.`)
)

// named finds a coin by its name, or the usual five by their metals.
func (c Coinage) named(name string) *coin {
	short := piecesOrDot.ReplaceAllString(rules.Fold(name), "")
	for _, wanted := range []string{name, short, metals[short]} {
		if i := slices.IndexFunc(c.coins, func(k coin) bool { return rules.SameThing(k.name, wanted) }); i >= 0 {
			return &c.coins[i]
		}
	}
	return nil
}

// Main is the coin in which values are given.
func (c Coinage) Main() string { return c.main.name }

// Coins is so many of a coin.
func Coins(count int, name string) rules.Thing {
	return rules.Thing{Name: name, Count: count, Worth: 1, Coin: name}
}

// Value is what things are worth, in the main coin. A coin that the campaign no longer has counts for nothing.
func (c Coinage) Value(things ...rules.Thing) (value float64) {
	for _, t := range things {
		if k := c.named(t.Coin); k != nil {
			value += float64(t.Count) * float64(t.Worth) * float64(c.main.number) / float64(k.number)
		}
	}
	return value
}

// SayValue writes that to two places at most.
func (c Coinage) SayValue(things ...rules.Thing) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(c.Value(things...), 'f', 2, 64), ".")
	return rules.Money(rules.Thousands(whole)+strings.TrimRight("."+fraction, ".0"), c.main.name)
}

// Sorted puts the coins first, the most precious leading, and then the gear by name.
func (c Coinage) Sorted(things []rules.Thing) []rules.Thing {
	rank := func(t rules.Thing) int {
		i := slices.IndexFunc(c.coins, func(k coin) bool { return k.name == t.Name })
		if i < 0 || !t.IsCoin() {
			return len(c.coins)
		}
		return i
	}
	return slices.SortedStableFunc(slices.Values(things), func(a, b rules.Thing) int {
		if rank(a) != rank(b) {
			return rank(a) - rank(b)
		}
		return strings.Compare(rules.Fold(a.Name), rules.Fold(b.Name))
	})
}

// Share is what each of so many gets from the coins among some things. Gear and odd coins are left over.
func Share(things []rules.Thing, among int) (share []rules.Thing) {
	for _, t := range things {
		if t.IsCoin() && among > 0 && t.Count >= among {
			share = append(share, Coins(t.Count/among, t.Name))
		}
	}
	return share
}

func wholeNumber(digits string) int {
	n, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	if err != nil {
		return rules.MaxOfAThing + 1
	}
	return n
}
