package app

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Titles finds the pages that some texts link to, for wiki.ForGM.
func (tx *Tx) Titles(campaignID int64, texts ...string) (wiki.Titles, error) {
	return tx.titles(campaignID, false, texts)
}

// SharedTitles is Titles with only the shared pages, for wiki.ForPlayers.
func (tx *Tx) SharedTitles(campaignID int64, texts ...string) (wiki.Titles, error) {
	return tx.titles(campaignID, true, texts)
}

func (tx *Tx) titles(campaignID int64, onlyShared bool, texts []string) (wiki.Titles, error) {
	found, err := tx.DB.Resolve(campaignID, wiki.Targets(texts...))
	titles := wiki.Titles{}
	for key, page := range found {
		if page.Shared || !onlyShared {
			titles[key] = page.Title
		}
	}
	return titles, err
}

// TextForGM readies one text for the GM.
func (tx *Tx) TextForGM(campaignID int64, text string) (wiki.Text, error) {
	titles, err := tx.Titles(campaignID, text)
	return wiki.ForGM(text, titles), err
}

// TextForPlayers readies one shared text for the players.
func (tx *Tx) TextForPlayers(campaignID int64, text string) (wiki.Text, error) {
	titles, err := tx.SharedTitles(campaignID, text)
	return wiki.ForPlayers(text, titles), err
}

// settleIndex keeps the search, and each page's list of fights, up with a stored change to an encounter's combatants.
func (tx *Tx) settleIndex(f *StoredFight, before *rules.Fight) error {
	same := func(a, b rules.Member) bool {
		was, is := a.Who(), b.Who()
		return was.Name == is.Name && was.Notes == is.Notes && (was.Standing == rules.Removed) == (is.Standing == rules.Removed)
	}
	if f.Camp || slices.EqualFunc(before.Members, f.State.Members, same) {
		return nil
	}
	return tx.DB.IndexEncounter(f.ID)
}
