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

func (l ladder) at(level int) int {
	rung := (max(level-l.first, 0) + l.every - 1) / l.every
	return l.values[min(rung, len(l.values)-1)]
}

type classTable struct{ thac0, save ladder }

var (
	fighterTable = classTable{
		ladder{0, 2, []int{21, 20, 18, 16, 14, 12, 10, 8, 6, 4}}, ladder{
			0, 2, []int{16, 14, 13, 11, 10, 8, 7, 5, 4, 3},
		},
	}
	clericTable  = classTable{ladder{3, 3, []int{20, 18, 16, 14, 12, 10, 9}}, ladder{3, 3, []int{10, 9, 7, 6, 5, 4, 2}}}
	mageTable    = classTable{ladder{5, 5, []int{21, 19, 16, 13, 11}}, ladder{5, 5, []int{14, 13, 11, 10, 8}}}
	thiefTable   = classTable{ladder{4, 4, []int{21, 19, 16, 14, 12, 10}}, ladder{4, 4, []int{13, 12, 11, 10, 9, 8}}}
	monsterTHAC0 = ladder{3, 2, []int{16, 15, 13, 12, 10, 9, 8, 7}} // from 2 hit dice up

	classTables = map[string]classTable{
		"fighter": fighterTable, "paladin": fighterTable, "ranger": fighterTable,
		"cleric": clericTable, "druid": clericTable,
		"mage": mageTable, "illusionist": mageTable,
		"thief": thiefTable, "assassin": thiefTable,
		"monk": {clericTable.thac0, thiefTable.save},
	}
)

func (s *Stats) classed() bool { return s.Class != "" && s.Class != monster }

func (s *Stats) thac0() int {
	switch hd := s.HitDice; {
	case s.THAC0 != nil:
		return *s.THAC0
	case s.classed():
		return classTables[s.Class].thac0.at(s.Level)
	case hd.Dice > 1:
		return monsterTHAC0.at(hd.Dice)
	case hd.Dice == 0 || hd.Plus < -1:
		return 21
	default:
		return 19 - min(hd.Plus, 1) // 1-1 is 20, and 1+ is 18
	}
}

// save is the save against paralyzation.
func (s *Stats) save() int {
	switch {
	case s.Save != nil:
		return *s.Save
	case s.classed():
		return classTables[s.Class].save.at(s.Level)
	}
	quarters := s.HitDice.Plus / 4 // rounds up already when the plus is negative
	if s.HitDice.Plus%4 > 0 {
		quarters++
	}
	return fighterTable.save.at(s.HitDice.Dice + quarters)
}

// rank is the level, or the number of hit dice.
func (s *Stats) rank() int {
	if s.classed() {
		return s.Level
	}
	return s.HitDice.Dice
}
