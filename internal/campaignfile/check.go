package campaignfile

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Server is what a file must fit.
type Server struct {
	Systems          referee.Systems
	Settings         rules.Fields
	Bestiary, Powers Catalog
}

// Contents is what a file holds.
type Contents struct {
	Name     string
	System   *rules.System
	Now      rules.Moment
	Party    []string
	Fights   []Fight // without the camp
	Actions  int     // with those that were undone or corrected
	Maps     int     // fights that have one
	Entries  int     // writing and loot, with what has been deleted
	Sheets   int     // the bestiary's own
	Powers   int     // the library's own
	Pages    int     // with those in the bin
	Pictures int
}

// Fight is one fight in a file, as it stands.
type Fight struct {
	Title                                     string
	Round                                     int
	Ended, Archived, Binned, OnTable, Waiting bool
}

// File is a campaign file that has passed every check.
type File struct {
	Contents
	data Source
}

// Records gives each record in turn.
func (f *File) Records(ctx context.Context, visit func(db.Record) error) error {
	return read(ctx, f.data, func(_ int, record db.Record) error { return visit(record) })
}

// Check goes through a whole file. What is wrong with it is a *Fault.
func Check(ctx context.Context, data Source, server Server) (*File, error) {
	if err := survey(ctx, data, server); err != nil {
		return nil, err
	}
	c := &checker{
		Server: server, held: map[rules.ID]db.HoldRecord{},
		away: set[rules.ID]{}, endings: set[int64]{}, marks: set[int64]{}, hoards: set[int64]{}, savedMaps: set[string]{},
		bestiary: catalogCheck{Catalog: server.Bestiary, keys: set[string]{}},
		powers:   catalogCheck{Catalog: server.Powers, keys: set[string]{}},
		pages:    pageCheck{titles: set[string]{}, rooms: set[int64]{}, characters: set[rules.ID]{}},
		pictures: pictureCheck{names: set[string]{}},
	}
	err := read(ctx, data, c.check)
	if err == nil {
		err = c.finish()
	}
	if err != nil {
		return nil, err
	}
	c.contents.Sheets, c.contents.Powers = c.bestiary.count, c.powers.count
	c.contents.Pictures = len(c.pictures.names)
	return &File{c.contents, data}, nil
}

type checker struct {
	Server
	contents Contents
	onTable  int64
	fights   []*history
	current  *history // whose maps and actions are being read
	camp     *history
	held     map[rules.ID]db.HoldRecord // the holds that the fights call for, until each is met

	away                   set[rules.ID] // the characters in open fights
	endings, marks, hoards set[int64]    // by fight

	bestiary, powers catalogCheck
	pages            pageCheck
	savedMaps        set[string]
	pictures         pictureCheck
}

func (c *checker) check(line int, r db.Record) error {
	if r.Map == nil && r.Action == nil {
		if err := c.closeFight(); err != nil {
			return err
		}
	}
	system := c.contents.System
	var place string
	var check func() error
	switch {
	case (r.Campaign == nil) == (c.contents.System == nil):
		return faultAt(line, "", errors.New("the campaign's own record must come first, and once"))
	case r.Campaign != nil:
		place, check = "the campaign", func() error { return c.campaign(r.Campaign) }
	case r.Fight != nil:
		place, check = quoted(r.Fight.Title), func() error { return c.openFight(line, r.Fight) }
	case r.Hold != nil:
		place, check = "a character's hold", func() error { return c.hold(r.Hold) }
	case r.Ending != nil:
		place, check = "the end of "+quoted(r.Ending.Title), func() error { return c.ending(r.Ending) }
	case r.Entry != nil:
		place, check = "a journal entry", func() error { return c.entry(r.Entry) }
	case r.Creature != nil:
		place, check = "the bestiary", func() error { return c.bestiary.add(system, r.Creature) }
	case r.Change != nil:
		place, check = "a change to the bestiary", func() error { return c.bestiary.change(system, r.Change) }
	case r.Power != nil:
		place, check = "the powers", func() error { return c.powers.add(system, r.Power) }
	case r.PowerChange != nil:
		place, check = "a change to the powers", func() error { return c.powers.change(system, r.PowerChange) }
	case r.Page != nil:
		place, check = "the page "+quoted(r.Page.Title), func() error { return c.page(r.Page) }
	case r.Room != nil:
		place, check = "an encounter's room", func() error { return c.room(r.Room) }
	case r.Hoard != nil:
		place, check = "an encounter's treasure", func() error { return c.hoard(r.Hoard) }
	case r.Show != nil:
		place, check = "what is being shown", func() error { return c.show(r.Show) }
	case r.PlayerNotes != nil:
		place, check = "a player's notes", func() error { return c.playerNotes(r.PlayerNotes) }
	case r.SavedMap != nil:
		place, check = "a saved map", func() error { return c.savedMap(r.SavedMap) }
	case r.Picture != nil:
		place, check = "a picture", func() error { return c.pictures.add(r.Picture) }
	case r.Tile != nil:
		place, check = "a picture's tile", func() error { return c.pictures.tile(r.Tile) }
	case c.current == nil:
		return faultAt(line, "", errors.New("a map or an action must follow its fight"))
	case r.Map != nil:
		place, check = "a map of "+quoted(c.current.Title), func() error { return c.current.addMap(r.Map) }
	default:
		place = fmt.Sprintf("action %d of %s", r.Action.Number, quoted(c.current.Title))
		check = func() error { return c.current.addAction(c.contents.System, r.Action) }
	}
	if err := safely(check); err != nil {
		return faultAt(line, place, err)
	}
	return nil
}

func quoted(title string) string { return fmt.Sprintf("“%.80s”", title) }

// safely makes an error of a panic, since the rules trust the states that they are given.
func safely(check func() error) (err error) {
	defer func() {
		if caught := recover(); caught != nil {
			err = fmt.Errorf("the rules cannot work with it (%v)", caught)
		}
	}()
	return check()
}

// A set holds what there may be only one of.
type set[T comparable] map[T]bool

// add reports whether the key is new.
func (s set[T]) add(key T) bool {
	seen := s[key]
	s[key] = true
	return !seen
}

func (c *checker) campaign(r *db.CampaignRecord) error {
	system := c.Systems.Find(r.System)
	if system == nil {
		return fmt.Errorf(
			"it uses the rule system %s, and this server has only %s", quoted(r.System), rules.And(c.Systems.IDs()),
		)
	}
	c.contents.Name, c.contents.System, c.onTable = r.Name, system, r.OnTable
	if _, problems := c.Settings.Read(r.Settings); problems != nil {
		return fmt.Errorf("its settings: %w", problems)
	}
	if _, problems := system.Options.Read(r.Options); problems != nil {
		return fmt.Errorf("its options: %w", problems)
	}
	return rules.NewFight(system).SetOptions(r.Options)
}

// fight finds an encounter by its number, or returns nil.
func (c *checker) fight(number int64) *history {
	if number < 1 || number > int64(len(c.fights)) || c.fights[number-1].Camp {
		return nil
	}
	return c.fights[number-1]
}

func (c *checker) hold(r *db.HoldRecord) error {
	if wanted, found := c.held[r.Character]; !found || wanted != *r {
		return fmt.Errorf("fight %d does not have character %d of the party", r.Fight, r.Character)
	}
	delete(c.held, r.Character)
	return nil
}

func (c *checker) ending(r *db.EndingRecord) error {
	switch f := c.fight(r.Fight); {
	case r.Fight != 0 && (f == nil || !f.ended || !c.endings.add(r.Fight)):
		return fmt.Errorf("fight %d is not in the file, is not over, or has ended twice", r.Fight)
	case r.CampAction != 0 && (c.camp == nil || r.CampAction < 2 || r.CampAction > c.camp.actions):
		return fmt.Errorf("it links to action %d between fights, which cannot be its own", r.CampAction)
	case r.Seconds < 0 || len(r.Returns) > rules.MaxCombatants || len(r.Earnings) > rules.MaxCombatants:
		return errors.New("its length or its count of characters is out of bounds")
	}
	for _, back := range r.Returns {
		if err := referee.VetCarried(c.contents.System, back.Before); err != nil {
			return fmt.Errorf("character %d: %w", back.Character, err)
		}
	}
	return nil
}

func (c *checker) entry(r *db.EntryRecord) error {
	switch {
	case r.At < 0 || r.Revision < 0 || r.Session < 0:
		return errors.New("its time or its revision is below zero")
	case (r.Fight != 0 || r.Kind == db.KindFight) && c.fight(r.Fight) == nil:
		return fmt.Errorf("it links to fight %d, which is not in the file", r.Fight)
	case r.Kind == db.KindEntry || r.Kind == db.KindLoot:
		c.contents.Entries++
	case r.Kind != db.KindFight:
		return fmt.Errorf("%s is no kind of entry", quoted(string(r.Kind)))
	case !c.marks.add(r.Fight):
		return fmt.Errorf("fight %d is in the journal twice", r.Fight)
	}
	return nil // only its line bounds its length, since the first release imported entries of any size
}

func (c *checker) finish() error {
	if err := c.closeFight(); err != nil {
		return err
	}
	if c.camp == nil {
		return refuse("This file lacks the party's own record, the fight that is marked as the camp.")
	}
	if f := c.fight(c.onTable); c.onTable != 0 && (f == nil || f.Binned) {
		return refuse("This file has fight %d on the table, which it does not hold or which is in the bin.", c.onTable)
	}
	if len(c.held) > 0 {
		hold := c.held[slices.Min(slices.Collect(maps.Keys(c.held)))]
		f := c.fight(hold.Fight)
		return faultAt(
			f.line, quoted(f.Title), fmt.Errorf("it has character %d of the party, and no hold says so", hold.Character),
		)
	}
	return c.pictures.finish()
}
