package search

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/catalog"
	"stagger/internal/app/library"
	"stagger/internal/app/party"
	"stagger/internal/wiki"
)

// A sheet is a character, a creature or a power, with its words cut out.
type sheet struct {
	Hit
	text                  string
	titleWords, textWords []string
	targets               []string // the keys that its notes link to
}

func newSheet(hit Hit, text string) sheet {
	targets := wiki.Targets(text)
	return sheet{hit, text, wiki.Words(hit.Title), wiki.Words(append(targets, wiki.Plain(text))...), targets}
}

// A catalogState is one campaign's bestiary or library between two changes.
type catalogState struct {
	kind       Kind
	campaignID int64
	version    catalog.Version
}

const catalogsKept = 4

// Finder is the GM's search.
type Finder struct {
	app      *app.App
	catalogs *lru.Cache[catalogState, []sheet]
}

// NewFinder returns a Finder that has read nothing yet.
func NewFinder(a *app.App) *Finder {
	catalogs, _ := lru.New[catalogState, []sheet](catalogsKept) // fails only for a size below 1
	return &Finder{a, catalogs}
}

// sheets lists a campaign's characters, creatures and powers, as three lists.
func (f *Finder) sheets(tx *app.Tx, c app.Campaign) ([][]sheet, error) {
	characters, err := characterSheets(tx, c)
	if err != nil {
		return nil, err
	}
	creatures, err := f.catalogSheets(tx, c, bestiary.Kind, Hit{Kind: Creature, What: "bestiary"})
	if err != nil {
		return nil, err
	}
	powers, err := f.catalogSheets(tx, c, library.Kind, Hit{Kind: Power, What: "power"})
	return [][]sheet{characters, creatures, powers}, err
}

func characterSheets(tx *app.Tx, c app.Campaign) (sheets []sheet, err error) {
	_, everyone, err := tx.Party(c)
	if err != nil {
		return nil, err
	}
	for _, m := range everyone.Camp.Members {
		character, err := party.Locate(tx, c, everyone, m)
		if err != nil {
			return nil, err
		}
		who := character.Who()
		hit := Hit{Kind: Character, ID: int64(character.ID), Title: who.Name, What: "character"}
		sheets = append(sheets, newSheet(hit, who.Alias+"\n"+who.Notes))
	}
	return sheets, nil
}

// catalogSheets gives each sheet the kind and the label of the hit.
func (f *Finder) catalogSheets(tx *app.Tx, c app.Campaign, kind *catalog.Kind, hit Hit) ([]sheet, error) {
	version, err := kind.Version(tx, c.ID)
	if err != nil {
		return nil, err
	}
	state := catalogState{hit.Kind, c.ID, version}
	if sheets, cached := f.catalogs.Get(state); cached {
		return sheets, nil
	}
	list, err := kind.Open(tx, c.ID)
	if err != nil {
		return nil, err
	}
	sheets := make([]sheet, len(list.Entries))
	for i, e := range list.Entries {
		hit.Title = e.Name
		sheets[i] = newSheet(hit, list.Summary(e)+"\n"+e.Sheet["notes"].Text())
	}
	f.catalogs.Add(state, sheets)
	return sheets, nil
}

func (f *Finder) matchSheets(tx *app.Tx, c app.Campaign, request Request) (matches []match, err error) {
	lists, err := f.sheets(tx, c)
	query, key := wiki.ReadQuery(request.Typed), wiki.Key(request.Typed)
	for _, list := range lists {
		for i := range list {
			s := &list[i]
			switch {
			case request.In != "" && request.In != s.Kind, !query.Matches(s.titleWords, s.textWords):
			case wiki.Key(s.Title) == key:
				matches = append(matches, match{rank: sameTitle, sheet: s})
			case query.Matches(s.titleWords, nil):
				matches = append(matches, match{rank: inTitle, sheet: s})
			case query.MatchesWhole(s.titleWords, s.textWords):
				matches = append(matches, match{rank: asWholeWords, sheet: s})
			default:
				matches = append(matches, match{rank: inText, sheet: s})
			}
		}
	}
	return matches, err
}

func (f *Finder) sheetsLinking(tx *app.Tx, c app.Campaign, keys []string) (matches []match, err error) {
	lists, err := f.sheets(tx, c)
	for _, list := range lists {
		for i := range list {
			if slices.ContainsFunc(list[i].targets, func(target string) bool { return slices.Contains(keys, target) }) {
				matches = append(matches, match{sheet: &list[i]})
			}
		}
	}
	return matches, err
}
