package campaignpage

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/app"
	"stagger/internal/app/imports"
	"stagger/internal/importer"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/layout"
	"stagger/internal/views/parts"
)

// IntoBestiary is the destination that is not a fight's id.
const IntoBestiary = "bestiary"

// Batch is what an upload held. The preview's form carries it, so the files are sent only once.
type Batch struct {
	Drafts []rules.Draft `json:"drafts"`
	Files  []FileReport  `json:"files"` // those of which there is something to say

	Portraits []*picture.Picture `json:"portraits,omitempty"` // that the drafts name
}

// FileReport is what was skipped in one file, or why it could not be read.
type FileReport struct {
	Name     string   `json:"name"`
	Failure  string   `json:"failure,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Importing is the import page.
type Importing struct {
	Batch
	Campaign   app.Campaign
	Encounters []app.Encounter  // that are open
	Preview    *imports.Preview // nil before there is one

	Pasted, Into, Side string
	LeftOut            []int    // places in the preview
	Ticked             []string // the keys of offers
	Message            string
	Correction         *Correction // nil while no sheet is open
}

// Correction is the sheet that is open in the preview.
type Correction struct {
	Draft int
	Typed map[string]string // by field
}

// opens reports whether a row shows the correction. Of a group, the first row does.
func (p *Importing) opens(place int) bool {
	return p.Correction != nil && p.Correction.Draft == p.Preview.Rows[place].Draft && p.leads(place)
}

// leads reports whether a row stands alone, or is the first of its group.
func (p *Importing) leads(place int) bool {
	return place == 0 || p.Preview.Rows[place-1].Draft != p.Preview.Rows[place].Draft
}

// correctable lists either the fields that are shown at once, or the rare ones that the sheet lacks.
func (p *Importing) correctable(rare bool) rules.Fields {
	return slices.DeleteFunc(importer.Correctable(p.Campaign.Rules), func(f rules.Field) bool {
		return rare != (f.More && p.cell(f) == "")
	})
}

func (p *Importing) cell(field rules.Field) string {
	if typed, found := p.Correction.Typed[field.Name]; found {
		return typed
	}
	return importer.Cell(field, p.Drafts[p.Correction.Draft].Sheet[field.Name])
}

// cellHint says what a blank cell takes, where its label does not.
func cellHint(field rules.Field) string {
	switch {
	case field.Kind == rules.KindFlag:
		return "yes or no"
	case len(field.Options) > 1:
		return "such as " + field.Options[0].Value.Text()
	default:
		return field.Placeholder
	}
}

func (p *Importing) path(tail string) string {
	return layout.CampaignPath(p.Campaign.ID, "/import"+tail)
}

func (p *Importing) destinations() []rules.Option {
	options := []rules.Option{
		rules.Opt(fmt.Sprint(p.Campaign.CampID), "The party"), rules.Opt(IntoBestiary, "The bestiary"),
	}
	for _, e := range p.Encounters {
		options = append(options, rules.Opt(fmt.Sprint(e.ID), "Encounter: "+e.Title))
	}
	return options
}

// destination names where the preview would put its sheets.
func (p *Importing) destination() string {
	switch f := p.Preview.Fight; {
	case f == nil:
		return "the bestiary"
	case f.Camp:
		return "the party"
	default:
		return "“" + f.Title + "”"
	}
}

// sides lists an encounter's sides, the foes first. It is nil for any other destination.
func (p *Importing) sides() []rules.Option {
	if p.Preview == nil || p.Preview.Fight == nil || p.Preview.Fight.Camp {
		return nil
	}
	options := parts.SideField(p.Preview.Fight.State).Options
	i := slices.IndexFunc(options, func(o rules.Option) bool { return rules.Fold(o.Value.Text()) == referee.Foes })
	return slices.Concat(options[i:i+1], options[:i], options[i+1:])
}

// offered lists the places in the preview that can be ticked.
func (p *Importing) offered() []int {
	places := []int{}
	for i, row := range p.Preview.Rows {
		if row.Importable() {
			places = append(places, i)
		}
	}
	return places
}

var verdicts = [...]struct{ word, tone string }{
	imports.Adds: {
		"new", "good",
	},
	imports.Updates: {"updated", "stun"},
	imports.Repeats: {"unchanged", "note"},
	imports.Refused: {"refused", "warning"},
}

// tally is "2 new, 1 updated".
func (p *Importing) tally() string {
	var counts [len(verdicts)]int
	for _, row := range p.Preview.Rows {
		counts[row.Verdict]++
	}
	var parts []string
	for verdict, n := range counts {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, verdicts[verdict].word))
		}
	}
	return strings.Join(parts, ", ")
}
