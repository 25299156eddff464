package playerview

import (
	"fmt"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Markdown writes the report with lists and no tables, since chat programs draw none.
func (r Report) Markdown() string {
	var b strings.Builder
	length := rules.Count(r.Rounds, "round")
	if !r.Ended {
		length += " so far"
	}
	fmt.Fprintf(&b, "# %s\n\n%s.\n", literal(r.Title), length)
	for _, side := range r.Sides {
		list(&b, side.Name, side.Cards, Card.summary)
	}
	list(&b, "Harm taken", r.Harm, func(h Harm) string {
		return fmt.Sprintf("**%s**: %d damage, %s, %s", literal(h.Name), h.Taken, rules.Count(h.Stuns, "stun"), rules.Count(h.Wounds, "wound"))
	})
	list(&b, "Experience", r.Experience, func(e Experience) string {
		text := fmt.Sprintf("**%s**: %d", literal(e.Name), rules.Number(e.Points))
		for _, bonus := range e.Bonuses {
			text += fmt.Sprintf(", with %s (%s)", rules.Signed(bonus.Points), literal(bonus.Reason))
		}
		return text
	})
	list(&b, "Loot", r.Loot, literal)
	return b.String()
}

func list[T any](b *strings.Builder, heading string, items []T, line func(T) string) {
	if len(items) > 0 {
		fmt.Fprintf(b, "\n## %s\n\n", literal(heading))
	}
	for _, item := range items {
		fmt.Fprintf(b, "- %s\n", line(item))
	}
}

func (c Card) summary() string {
	var parts []string
	if len(c.Meters) > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d %s", rules.Number(c.Meters[0].Value), c.Meters[0].Max, c.Meters[0].Label))
	} else if c.Health != "" {
		parts = append(parts, c.Health)
	}
	for _, tag := range c.Tags {
		if len(parts) == 0 || tag.Label != parts[0] {
			parts = append(parts, literal(tag.Label))
		}
	}
	return strings.TrimSuffix("**"+literal(c.Name)+"**: "+strings.Join(parts, ", "), ": ")
}

// literal keeps someone's text from being read as Markdown, HTML or a secret.
func literal(text string) string {
	var b strings.Builder
	leading := true // only digits so far, so a mark here could start a list
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>#|~&", r) || (leading && strings.ContainsRune("+-.)=", r)) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		leading = leading && r >= '0' && r <= '9'
	}
	return wiki.Escape(b.String())
}
