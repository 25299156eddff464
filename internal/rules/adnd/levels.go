package adnd

import "stagger/internal/rules"

const maxLevel = 100

// An advancement is the experience that a class must pass for levels 2, 3 and on, by Smolensk's tables.
type advancement struct {
	hitDie     string
	thresholds []int
	thenEach   int // 0 where the levels end
}

var advancements = map[string]advancement{
	"fighter": {"1d10", []int{2000, 4000, 8000, 18_000, 35_000, 70_000, 125_000, 250_000, 500_000}, 250_000},
	"paladin": {"1d10", []int{2750, 5500, 12_000, 24_000, 45_000, 95_000, 175_000, 350_000}, 350_000},
	"ranger":  {"1d8", []int{2250, 4500, 10_000, 20_000, 40_000, 90_000, 150_000, 225_000, 325_000}, 325_000},
	"cleric":  {"1d8", []int{1500, 3000, 6000, 13_000, 27_500, 55_000, 110_000, 225_000}, 225_000},
	"druid": {"1d8", []int{
		2400, 4750, 9000, 15_000, 24_000, 42_000, 72_000, 110_000, 150_000, 240_000, 360_000, 750_000,
		1_500_000, 2_250_000, 3_000_000, 3_500_000,
	}, 0},
	"mage":        {"1d4", []int{2500, 5000, 10_000, 22_500, 40_000, 60_000, 90_000, 135_000, 250_000, 375_000}, 375_000},
	"illusionist": {"1d4", []int{2250, 4500, 9000, 18_000, 35_000, 60_000, 96_000, 145_000, 220_000}, 220_000},
	"thief":       {"1d6", []int{1250, 2500, 5000, 10_000, 20_000, 42_500, 70_000, 110_000, 160_000, 220_000}, 220_000},
	"assassin": {"1d6", []int{
		1750, 3500, 7500, 15_000, 30_000, 60_000, 115_000, 230_000, 425_000, 650_000, 850_000,
		1_050_000, 1_275_000, 1_750_000,
	}, 0},
	"monk": {"1d4", []int{
		2250, 4750, 10_000, 22_500, 47_500, 98_000, 200_000, 350_000, 500_000, 700_000, 950_000, 1_250_000,
	}, 500_000},
}

// after is the experience to pass for the level after this one, or 0.
func (a advancement) after(level int) int {
	beyond := level - len(a.thresholds)
	switch {
	case level < 1 || level >= maxLevel || (beyond > 0 && a.thenEach == 0):
		return 0
	case beyond > 0:
		return a.thresholds[len(a.thresholds)-1] + beyond*a.thenEach
	}
	return a.thresholds[level-1]
}

// Rank implements rules.Leveller. One who dies as the levelled do has levels even without a class.
func (g *Game) Rank(m rules.Member) rules.Rank {
	c := fighter(m)
	if !c.classed() && !c.diesLevelled() {
		return rules.Rank{}
	}
	table := advancements[c.Class]
	rank := rules.Rank{
		Class: c.Class, Level: c.Level, Next: table.after(c.Level), HitDie: table.hitDie,
		Figures: []rules.Meter{{Label: "THAC0", Value: c.thac0()}}, Typed: []string{"next_xp"},
	}
	if c.NextXP != 0 {
		rank.Next = c.NextXP
	}
	for _, category := range categories {
		rank.Figures = append(rank.Figures, rules.Meter{Label: "Save: " + category.name, Value: g.save(c, category.name)})
	}
	if c.THAC0 != nil || !c.classed() {
		rank.Typed = append(rank.Typed, "thac0")
	}
	if c.Save != nil {
		rank.Typed = append(rank.Typed, "save")
	}
	if len(c.Saves) > 0 {
		rank.Typed = append(rank.Typed, "saves")
	}
	return rank
}

// Raise implements rules.Leveller. A threshold that the GM typed was for the level that has now been gained.
func (g *Game) Raise(m rules.Member, hitPoints int) {
	c := fighter(m)
	hitPoints = min(hitPoints, maxHP-c.MaxHP)
	c.Level, c.NextXP = min(c.Level+1, maxLevel), 0
	c.MaxHP += hitPoints
	c.HP += hitPoints
}
