package bestiary

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// GuessSide is the side for a newcomer whom the GM gave none. A group, a name from the bestiary, and anyone with dice
// for hit points is a monster, and joins the foes. Anyone else joins the party.
func GuessSide(ctx context.Context, a *app.App, c app.Campaign, sheet rules.Values) (string, error) {
	b, err := Kind.Read(ctx, a, c.ID)
	if err != nil {
		return "", err
	}
	name, _ := rules.SplitNumber(sheet["name"].Text())
	_, known := b.Named(name)
	hitPoints, _ := c.Rules.Sheet.Find(c.Rules.MaxHP).Read(sheet[c.Rules.MaxHP])
	if known || hitPoints.IsText() || sheet["count"].Int() > 1 {
		return referee.Foes, nil
	}
	return referee.Party, nil
}

// AreCharacters reports whether at least half of the sheets are of someone in the camp, or look like characters.
func AreCharacters(camp *rules.Fight, drafts []rules.Draft) bool {
	others := slices.DeleteFunc(slices.Clone(drafts), func(d rules.Draft) bool {
		return camp.Named(d.Name()) != nil || camp.System.Imports.IsPlayers(d)
	})
	return 2*len(others) <= len(drafts)
}
