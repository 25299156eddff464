package demo

import (
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/diary"
	"stagger/internal/app/journal"
	"stagger/internal/app/pages"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A story plays what has happened before the demo's fight. It stops at its first failure.
type story struct {
	tx  *app.Tx
	c   app.Campaign
	err error
}

func (s *story) then(step func() error) {
	if s.err == nil {
		s.err = step()
	}
}

// change runs one change to a fight, as a form would.
func (s *story) change(fightID int64, change func(f *app.StoredFight) error) {
	s.then(func() error {
		f, err := s.tx.OpenFight(fightID)
		if err != nil {
			return err
		}
		before := f.State
		if err := change(f); err != nil {
			return err
		}
		return s.tx.Settle(f, before, app.ByGM)
	})
}

func (s *story) play(fightID int64, commands ...rules.Command) {
	for _, command := range commands {
		s.change(fightID, func(f *app.StoredFight) error { return s.tx.Run(f, command, s.tx.App.Dice) })
	}
}

func (s *story) inCamp(command func(camp *rules.Fight) rules.Command) {
	s.change(s.c.CampID, func(camp *app.StoredFight) error { return s.tx.Run(camp, command(camp.State), s.tx.App.Dice) })
}

func texts(pairs ...string) rules.Values {
	values := rules.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		values[pair[0]] = rules.Text(pair[1])
	}
	return values
}

// tell gives the campaign its pages, its party, and a first session with a fight and its treasure.
func (s *story) tell(heroes []rules.Values, foe rules.Values) {
	s.c.Settings = s.c.Settings.With(storySettings)
	s.then(func() error { return s.tx.SaveCampaign(s.c) })
	for _, page := range storyPages {
		s.then(func() error { _, err := pages.Add(s.tx, s.c, page); return err })
	}
	for i, sheet := range heroes {
		s.addHero(sheet, i == 0)
	}
	s.play(s.c.CampID, referee.WaitCommand(referee.Duration{Hours: 9}))
	s.change(s.c.CampID, func(camp *app.StoredFight) error { return diary.Begin(s.tx, camp) })
	s.write(texts("title", "A job from the warden", "body", firstEntry, "shared", "yes"))
	s.fightOnTheRoad(foe)
	s.inCamp(func(camp *rules.Fight) rules.Command { return referee.RemindCommand(camp, rules.Day, dueReminder) })
	s.inCamp(func(camp *rules.Fight) rules.Command { return referee.RemindCommand(camp, 8*rules.Day, laterReminder) })
	s.play(s.c.CampID, referee.RestCommand(referee.Duration{Days: 2}))
	s.change(s.c.CampID, func(camp *app.StoredFight) error { return diary.End(s.tx, camp, true) })
	s.write(texts("title", "For next time", "body", privateEntry))
	s.change(s.c.CampID, func(camp *app.StoredFight) error { return diary.Begin(s.tx, camp) })
}

func (s *story) write(entry rules.Values) {
	s.then(func() error { _, err := journal.Add(s.tx, s.c, entry); return err })
}

// addHero starts a character with levels well on the way to the next. The first is so near that one more fight will do.
func (s *story) addHero(sheet rules.Values, isFirst bool) {
	s.play(s.c.CampID, referee.AddCommand(sheet, referee.Adding{}))
	s.change(s.c.CampID, func(camp *app.StoredFight) error {
		hero := camp.State.Named(sheet["name"].Text())
		next := camp.State.Rank(hero).Next
		points := next * 6 / 10
		if isFirst {
			points = next - 200
		}
		if next == 0 {
			return nil
		}
		return s.tx.Run(camp, referee.BonusCommand(rules.Bonus{Points: points, Reason: "earlier adventures"}, hero.Who().ID), nil)
	})
}

// fightOnTheRoad is short: the foes are hurt, and run.
func (s *story) fightOnTheRoad(foe rules.Values) {
	id := s.encounter("Ambush on the mill road")
	s.prepare(id, "The mill road", roadText, roadTreasure)
	var heroes []rules.ID
	s.change(id, func(f *app.StoredFight) error {
		err := party.BringIn(s.tx, f, nil)
		for _, m := range f.State.Members {
			heroes = append(heroes, m.Who().ID)
		}
		return err
	})
	if s.err != nil {
		return
	}
	cutthroat := heroes[len(heroes)-1] + 1
	foe = foe.With(rules.Values{"name": rules.Text("Grey Hand"), "notes": rules.Null})
	blow := rules.Values{"by": rules.Encode(heroes[0]), "target": rules.Encode(cutthroat), "damage": rules.Int(2)}
	s.play(id,
		referee.AddCommand(foe, referee.Adding{Count: 2}),
		rules.Command{Do: referee.DoBegin},
		rules.Command{Do: "hit", Args: blow, Anyway: true},
		rules.Command{Do: "end_round"},
		referee.StandingCommand(rules.Fled, cutthroat, cutthroat+1),
		rules.Command{Do: "end"},
		referee.BonusCommand(rules.Bonus{Points: 100, Reason: "saw the cart safely through"}, heroes...),
		referee.AwardCommand(),
	)
	s.change(s.c.CampID, func(camp *app.StoredFight) error { return purse.TakeHoard(s.tx, camp, id, true) })
}

func (s *story) encounter(title string) (id int64) {
	s.then(func() error {
		f, err := s.tx.CreateFight(s.c, title, false)
		if err == nil {
			id = f.ID
		}
		return err
	})
	return id
}

func (s *story) prepare(fightID int64, place, text, treasure string) {
	s.then(func() error { return pages.SetRoom(s.tx, s.c, fightID, texts("place", place, "body", text)) })
	s.change(fightID, func(f *app.StoredFight) error { return purse.SetHoard(s.tx, &f.Fight, rules.Text(treasure)) })
}
