package diary

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/journal"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/wiki"
)

// StartSession begins an evening of play.
func StartSession(ctx context.Context, a *app.App, form party.Form) error {
	return party.ChangeCamp(ctx, a, form, Begin)
}

// Begin is StartSession within a change to the camp.
func Begin(tx *app.Tx, camp *app.StoredFight) error {
	earlier, err := tx.DB.FightsSince(camp.CampaignID, int64(camp.State.Clock))
	if err != nil {
		return err
	}
	return tx.Run(camp, referee.SessionCommand(true, len(earlier)), nil)
}

// EndSession ends it, and drafts its recap as a private entry of the journal.
func EndSession(ctx context.Context, a *app.App, form party.Form) error {
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error { return End(tx, camp, false) })
}

// End is EndSession within a change to the camp, which must have had no other step yet.
func End(tx *app.Tx, camp *app.StoredFight, shared bool) error {
	session, during := camp.State.Home.Session, camp.HeadID
	if err := tx.Run(camp, referee.SessionCommand(false, 0), nil); err != nil {
		return err
	}
	starts, err := tx.DB.Steps(during, referee.DoSession)
	if err != nil {
		return err
	}
	if len(starts) == 0 {
		return app.Fail(app.Conflict, "The start of this session cannot be found.")
	}
	recap, err := draft(tx, camp.Campaign, session, starts[0].ActionID)
	if err != nil {
		return err
	}
	entry := db.Entry{
		CampaignID: camp.CampaignID, Kind: db.KindEntry, At: int64(camp.State.Clock), Shared: shared,
		Title: fmt.Sprint("Session ", session.Number), Body: recap.Markdown(), Session: int64(session.Number),
	}
	return storeRecap(tx, entry)
}

// storeRecap gives a session one recap, even if its end was undone. One that the GM has edited or shared is left as it is.
func storeRecap(tx *app.Tx, recap db.Entry) error {
	earlier, err := tx.DB.LatestRecap(recap.CampaignID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	if earlier.Session == recap.Session {
		if earlier.Revision > 0 || earlier.Shared {
			return nil
		}
		if err := tx.DB.DeleteEntry(earlier.ID); err != nil {
			return err
		}
	}
	_, err = tx.DB.AddEntry(db.PrepareEntry(recap))
	return err
}

// A drafter gathers what the players may know of a session.
type drafter struct {
	playerview.Recap
	tx     *app.Tx
	roster party.Roster
	earned map[rules.ID]int // by character, in the fights that are told of
}

func draft(tx *app.Tx, c app.Campaign, session rules.Session, startID int64) (playerview.Recap, error) {
	roster, err := party.OpenRoster(tx, c)
	if err != nil {
		return playerview.Recap{}, err
	}
	d := drafter{tx: tx, roster: roster, earned: map[rules.ID]int{}}
	d.From, d.To = c.Calendar().Day(session.Began.Day()), c.Calendar().Day(rules.Moment(roster.Party.Camp.Clock).Day())
	if err := d.addFights(session); err != nil {
		return d.Recap, err
	}
	if err := d.addFinds(startID); err != nil {
		return d.Recap, err
	}
	before, err := tx.DB.State(c.Rules, db.Action{ID: startID})
	if err != nil {
		return d.Recap, err
	}
	for _, character := range roster.Characters {
		d.addNews(character, before)
	}
	return d.Recap, nil
}

// addFights tells only of those that are shared in the journal, as one that was on the table is.
func (d *drafter) addFights(session rules.Session) error {
	c := d.roster.Camp.Campaign
	marks, err := d.tx.DB.FightsSince(c.ID, int64(session.Began))
	if err != nil {
		return err
	}
	for _, mark := range marks[min(session.Earlier, len(marks)):] {
		if !mark.Shared {
			continue
		}
		f, err := d.tx.OpenFightOf(c, mark.FightID)
		if err != nil {
			return err
		}
		loot, err := journal.Loot(d.tx, f.ID)
		if err != nil {
			return err
		}
		d.AddFight(f.Title, f.State)
		for _, e := range loot {
			if e.Shared {
				d.Loot = append(d.Loot, wiki.PublicLines(e.Body)...)
			}
		}
		d.addEarnings(f.ID)
	}
	return nil
}

func (d *drafter) addEarnings(fightID int64) {
	for _, ledger := range d.roster.Ledger {
		for _, earning := range ledger.Earnings {
			if ledger.FightID == fightID && ledger.Awarded {
				d.earned[earning.Character] += earning.Total()
			}
		}
	}
}

// addFinds tells only of what went into the purse. What one character pocketed is that one's secret.
func (d *drafter) addFinds(startID int64) error {
	history, err := purse.History(d.tx, d.roster.Camp)
	for _, past := range slices.Backward(history) {
		if past.ActionID > startID && past.Found && !past.TakenBack && past.Moves[0].Holder == rules.Purse {
			d.Loot = append(d.Loot, rules.SayThings(past.Moves))
		}
	}
	return err
}

func (d *drafter) addNews(character party.Character, before *rules.Fight) {
	camp := d.roster.Party.Camp
	atHome, was := camp.Member(character.ID), before.Member(character.ID)
	if !atHome.Who().Player || atHome.Who().Hidden {
		return
	}
	news := playerview.News{Name: camp.PublicName(atHome.Who()), Joined: was == nil, Points: d.earned[character.ID]}
	if was != nil {
		news.Points += character.Given - was.Who().XP
		news.Died = atHome.Fate() == rules.Dead && was.Fate() != rules.Dead
		if level := character.Rank().Level; level > before.Rank(was).Level && character.Who().Open() {
			news.Level = level
		}
	}
	d.News = append(d.News, news)
}
