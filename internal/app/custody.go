package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A character's wounds have one owner at a time: the camp, or one open fight. Nothing here knows which
// change was made. It compares a fight's present state with what is stored, so every change obeys one rule.

// tied lists a fight's members who are of the party.
func (f *Fight) tied() []rules.Member {
	return slices.DeleteFunc(slices.Clone(f.State.Members), func(m rules.Member) bool { return !m.Who().InParty() })
}

// held lists those whom a fight keeps from the party as it stands now.
func (f *Fight) held() []rules.Member {
	if f.State.Ended || f.Binned {
		return nil
	}
	return f.tied()
}

func (w *work) settleParty(f *Fight, before *rules.Fight, by author) error {
	holds, err := w.Holds(f.CampaignID)
	if err != nil {
		return err
	}
	if f.Camp {
		return w.settleCamp(f, before, holds, by)
	}
	var had, has []rules.Tie
	for _, hold := range holds {
		if hold.FightID == f.ID {
			had = append(had, hold.Tie)
		}
	}
	for _, m := range f.held() {
		has = append(has, m.Who().Tie)
	}
	slices.SortFunc(has, func(a, b rules.Tie) int { return int(a.Character - b.Character) })
	if slices.Equal(had, has) && !before.Ended && !f.State.Ended {
		return nil
	}

	p, err := w.party(f.Campaign)
	if err != nil {
		return err
	}
	campHead := p.Camp.HeadID
	if err := w.settleEnding(f, p); err != nil {
		return err
	}
	if err := p.release(f, f.held()); err != nil {
		return err
	}
	if err := w.SetHolds(f.Encounter, has); err != nil {
		return err
	}
	f.Archived = f.Archived && has == nil
	if p.Camp.HeadID != campHead {
		return w.store(p.Camp, byGM)
	}
	return w.store(p.Camp, aside) // its screen shows who is away
}

// partyObstacle says why the party would refuse a fight's coming to another state, or returns "". It asks
// settleParty itself, in a transaction that is rolled back. Any other failure is for the real change to report.
func (a *App) partyObstacle(ctx context.Context, present *Fight, state *rules.Fight) string {
	f := *present
	if f.State = state; !f.Camp && len(present.tied())+len(f.tied()) == 0 {
		return ""
	}
	err := a.write(ctx, func(w *work) error { return cmp.Or(w.settleParty(&f, present.State, aside), errOnlyATrial) })
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.Code == Conflict {
		return refusal.Message
	}
	return ""
}

var errOnlyATrial = errors.New("only a trial")

// release refuses unless the party can give these members to a fight.
func (p Party) release(f *Fight, members []rules.Member) error {
	for _, m := range members {
		if why := p.obstacle(f, m.Who().Tie, m.Who().Name); why != "" {
			return fail(Conflict, "That cannot be done, since %s.", why)
		}
	}
	return nil
}

// obstacle says why a fight cannot have a character in the state that the tie names, or returns "".
func (p Party) obstacle(f *Fight, tie rules.Tie, name string) string {
	m := p.Camp.State.Member(tie.Character)
	switch hold, away := p.Away(tie.Character); {
	case away && hold.FightID != f.ID:
		return fmt.Sprintf("%s is now in “%s”", name, hold.Title)
	case away && hold.Tie == tie:
		return ""
	case m == nil:
		return name + " has left the party"
	case p.Camp.State.Fingerprint(m) != tie.Was:
		return name + " has changed, between fights or in another one, and that would be overwritten"
	}
	return ""
}

// untieOutdated readies an open fight to leave the bin. Those of its characters who have moved on leave it,
// or if it has begun stay as combatants who no longer stand for the party's.
func (w *work) untieOutdated(f *Fight) error {
	p, err := w.party(f.Campaign)
	if err != nil || f.State.Ended {
		return err
	}
	var outdated []rules.ID
	for _, m := range f.tied() {
		if p.obstacle(f, m.Who().Tie, m.Who().Name) != "" {
			outdated = append(outdated, m.Who().ID)
		}
	}
	if outdated == nil {
		return nil
	}
	if err := w.run(f, "untie", rules.Values{"target": rules.Encode(outdated)}); err != nil || f.State.Round > 0 {
		return err
	}
	return w.run(f, "standing", rules.Values{"target": rules.Encode(outdated), "as": rules.Text(string(rules.Removed))})
}

// settleCamp refuses any change to a character who is away.
func (w *work) settleCamp(camp *Fight, before *rules.Fight, holds []db.Hold, by author) error {
	for _, hold := range holds {
		was, now := before.Member(hold.Character), camp.State.Member(hold.Character)
		if was != nil && (now == nil || camp.State.Fingerprint(now) != before.Fingerprint(was)) {
			return fail(Conflict, "%s is in “%s”, and can be changed only there until that fight ends.", was.Who().Name, hold.Title)
		}
	}
	// Going on between fights takes a fight that is over off the phones.
	if by != byGM || camp.Campaign.OnTable == 0 || (camp.Head.Command.Do == "options" && camp.Pending == nil) {
		return nil
	}
	shown, err := w.Fight(camp.Campaign.OnTable)
	if err != nil || !shown.Ended {
		return err
	}
	camp.Campaign.OnTable = 0
	if err := w.saveCampaign(camp.Campaign); err != nil {
		return err
	}
	shown.Revision++
	return w.SaveFight(shown)
}

// fixedInCamp refuses to undo, or to rewrite what came before, a fight's outcome. That belongs to the fight.
func fixedInCamp(action Action) error {
	if action.Command.Do != referee.Return {
		return nil
	}
	return fail(Conflict, "That would reach back past the end of “%s”. To change what a fight did to the party, reopen or correct the fight itself.",
		action.Command.Args["fight"].Text())
}
