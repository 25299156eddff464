package playerview

import (
	"fmt"
	"strings"

	"stagger/internal/rules"
)

// Recap is a session as the players may read it.
type Recap struct {
	From, To string // its first day and its last
	Fights   []Report
	Loot     []string
	News     []News
}

// News is what a session brought one character.
type News struct {
	Name         string
	Joined, Died bool
	Level        int // 0 unless one was gained
	Points       int
}

// AddFight tells of a fight as the phones showed it at its end.
func (r *Recap) AddFight(title string, f *rules.Fight) {
	r.Fights = append(r.Fights, BuildReport(title, f, nil, nil))
}

// A recap must fit a journal entry, so its lists stop after this many characters.
const maxRecap = 15_000

// Markdown is the recap's draft.
func (r Recap) Markdown() string {
	var b strings.Builder
	if r.From == r.To {
		fmt.Fprintf(&b, "%s.\n", literal(r.From))
	} else {
		fmt.Fprintf(&b, "From %s to %s.\n", literal(r.From), literal(r.To))
	}
	list(&b, "Fights", r.Fights, Report.inALine)
	list(&b, "Loot", r.Loot, literal)
	var news []string
	for _, n := range r.News {
		if told := n.told(); told != "" {
			news = append(news, "**"+literal(n.Name)+"** "+told+".")
		}
	}
	list(&b, "The party", news, strings.TrimSpace)
	if b.Len() > maxRecap {
		return b.String()[:strings.LastIndex(b.String()[:maxRecap], "\n")] + "\n- …\n"
	}
	return b.String()
}

// inALine names the foes by kind, as in "**Ford**: 3 rounds against Goblin ×2 and Orc."
func (r Report) inALine() string {
	var kinds []string
	count := map[string]int{}
	for _, side := range r.Sides {
		if side.Ours {
			continue
		}
		for _, card := range side.Cards {
			kind, _ := rules.SplitNumber(card.Name)
			if count[kind] == 0 {
				kinds = append(kinds, kind)
			}
			count[kind]++
		}
	}
	for i, kind := range kinds {
		kinds[i] = literal(rules.Thing{Name: kind, Count: count[kind]}.Label())
	}
	line := "**" + literal(r.Title) + "**: " + rules.Count(r.Rounds, "round")
	if kinds != nil {
		line += " against " + rules.And(kinds)
	}
	return line + "."
}

func (n News) told() string {
	var parts []string
	if n.Joined {
		parts = append(parts, "joined the party")
	}
	if n.Points > 0 {
		parts = append(parts, "earned "+rules.Number(n.Points).Grouped()+" experience")
	}
	if n.Level > 0 {
		parts = append(parts, fmt.Sprint("reached level ", n.Level))
	}
	if n.Died {
		parts = append(parts, "died")
	}
	if parts == nil {
		return ""
	}
	return rules.And(parts)
}
