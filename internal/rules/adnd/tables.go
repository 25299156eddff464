package adnd

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// HitDice is a monster's hit dice, such as 4+1. Less than a whole die has Dice 0.
type HitDice struct {
	Dice, Plus int
	Fraction   string // "1/2"
}

var (
	hitDiceShape = regexp.MustCompile(`^(?:(\d{1,3})([+-]\d{1,3})?|(1/[2-8]))$`)
	plainHitDice = strings.NewReplacer(" ", "", "−", "-", "–", "-", "½", "1/2", "¼", "1/4", "0.5", "1/2")
)

// UnmarshalText reads "3", "4+1", "1-1" or "1/2".
func (h *HitDice) UnmarshalText(text []byte) error {
	parts := hitDiceShape.FindStringSubmatch(plainHitDice.Replace(string(text)))
	if parts == nil {
		return fmt.Errorf("“%s” is not hit dice such as 3, 4+1, 1-1 or 1/2", text)
	}
	count, _ := strconv.Atoi(parts[1])
	plus, _ := strconv.Atoi(parts[2])
	*h = HitDice{count, plus, parts[3]}
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (h HitDice) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

func (h HitDice) String() string {
	switch {
	case h.Fraction != "":
		return h.Fraction
	case h.Plus != 0:
		return fmt.Sprintf("%d%+d", h.Dice, h.Plus)
	}
	return strconv.Itoa(h.Dice)
}

// A ladder is one row of the tables: its first value up to level first, then one for every so many levels.
type ladder struct {
	first, every int
	values       []int
}

func (l *ladder) at(level int) int {
	rung := (max(level-l.first, 0) + l.every - 1) / l.every
	return l.values[min(rung, len(l.values)-1)]
}

var (
	fighterTHAC0 = ladder{0, 2, []int{21, 20, 18, 16, 14, 12, 10, 8, 6, 4}}
	clericTHAC0  = ladder{3, 3, []int{20, 18, 16, 14, 12, 10, 9}}
	mageTHAC0    = ladder{5, 5, []int{21, 19, 16, 13, 11}}
	thiefTHAC0   = ladder{4, 4, []int{21, 19, 16, 14, 12, 10}}
	monsterTHAC0 = ladder{3, 2, []int{16, 15, 13, 12, 10, 9, 8, 7}} // from 2 hit dice up
)

// classTables are the tables that one class reads.
type classTables struct {
	thac0              *ladder
	rulebook, smolensk []saveRow
}

var classes = map[string]*classTables{
	"fighter":     {&fighterTHAC0, fighterSaves, smolenskFighterSaves},
	"paladin":     {&fighterTHAC0, fighterSaves, smolenskClericSaves},
	"ranger":      {&fighterTHAC0, fighterSaves, smolenskFighterSaves},
	"cleric":      {&clericTHAC0, clericSaves, smolenskClericSaves},
	"druid":       {&clericTHAC0, clericSaves, smolenskClericSaves},
	"mage":        {&mageTHAC0, mageSaves, smolenskMageSaves},
	"illusionist": {&mageTHAC0, mageSaves, smolenskMageSaves},
	"thief":       {&thiefTHAC0, thiefSaves, smolenskThiefSaves},
	"assassin":    {&thiefTHAC0, thiefSaves, smolenskThiefSaves},
	"monk":        {&clericTHAC0, thiefSaves, smolenskMageSaves},
}

func (s *Stats) classed() bool { return s.Class != "" && s.Class != monster }

func (s *Stats) thac0() int {
	switch hd := s.HitDice; {
	case s.THAC0 != nil:
		return *s.THAC0
	case s.classed():
		return classes[s.Class].thac0.at(s.Level)
	case hd.Dice > 1:
		return monsterTHAC0.at(hd.Dice)
	case hd.Dice == 0 || hd.Plus < -1:
		return 21
	default:
		return 19 - min(hd.Plus, 1) // 1-1 is 20, and 1+ is 18
	}
}

// rank is the level, or the number of hit dice.
func (s *Stats) rank() int {
	if s.classed() {
		return s.Level
	}
	return s.HitDice.Dice
}
