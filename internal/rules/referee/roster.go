package referee

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
)

// The sides that a combatant joins unless told otherwise.
const (
	Party = "party"
	Foes  = "foes"
)

// Identity is the part of a combatant's form that is the same in every system.
var Identity = rules.Fields{
	{Name: "name", Label: "Name", Required: true},
	{Name: "side", Label: "Side", Max: maxSideName},
	{Name: "player", Label: "A player's character", Kind: rules.KindFlag},
	{Name: "hidden", Label: "Hidden from the players", Kind: rules.KindFlag},
	{Name: "alias", Label: "Players know it as", Placeholder: "its name", More: true},
	{
		Name: "show", Label: "Players see", Kind: rules.KindChoice,
		Default: rules.Text("word"), More: true, Options: []rules.Option{
			rules.Opt("word", "a word, such as “hurt”"),
			rules.Opt("name", "only the name"), rules.Opt("numbers", "the numbers"),
		},
	},
	{Name: "portrait", Label: "Portrait", Kind: rules.KindPicture, More: true},
	{Name: "notes", Label: "Notes, for the GM only", Kind: rules.KindLongText, More: true},
}

const (
	maxAtOnce = 100
	maxID     = 1_000_000
)

var (
	countField = rules.Field{
		Name: "count", Label: "How many", Kind: rules.KindNumber, Trait: rules.TraitCount,
		Min: 1, Max: maxAtOnce, Default: rules.Int(1),
	}
	atField = rules.Field{Name: "at", Label: "Hex", Kind: rules.KindHex, Unlisted: true}
	// Without it, "Orc" is taken for the next of the series when there is an "Orc 2".
	exactField   = rules.Field{Name: "exact", Label: "Keep the name as it is", Kind: rules.KindFlag, Unlisted: true}
	carriedField = rules.Field{
		Name: "carried", Label: "Wounds and effects", Kind: rules.KindLongText, Max: maxCarried, Unlisted: true,
	}
)

// identityArgs are the values of Identity. Each is empty if it was left out, and Null if it was cleared.
type identityArgs struct {
	Name     rules.Value `json:"name"`
	Side     rules.Value `json:"side"`
	Player   rules.Value `json:"player"`
	Hidden   rules.Value `json:"hidden"`
	Alias    rules.Value `json:"alias"`
	Show     rules.Value `json:"show"`
	Notes    rules.Value `json:"notes"`
	Portrait rules.Value `json:"portrait"`
}

type addArgs struct {
	copyArgs
	identityArgs
	At    *hex.Hex `json:"at"`
	Exact bool     `json:"exact"`
	XP    int      `json:"xp"`
	// Carried is a state from Pack, over which the sheet is laid.
	Carried string       `json:"carried"`
	Sheet   rules.Values `json:"-"`
	// Own has a row for each of the first newcomers, with what differs from the sheet.
	Own []rules.Values `json:"each"`
}

type editArgs struct {
	identityArgs
	StayFull bool         `json:"stay_full"`
	Sheet    rules.Values `json:"-"`
}

type copyArgs struct {
	newIDs
	Count int `json:"count"`
}

var stayFullField = rules.Field{
	Name: "stay_full", Label: "What is full stays full",
	Kind: rules.KindFlag, Trait: rules.TraitNewPlay, Unlisted: true,
}

func rosterSteps(system *rules.System) []rules.Action {
	sheet := slices.Concat(Identity, system.Sheet)
	eachField := rules.Field{
		Name: "each", Label: "Each in turn has", Kind: rules.KindRows, Max: maxAtOnce, Unlisted: true,
		Fields: rules.Fields{*system.Sheet.Find(system.MaxHP)}.Optional(),
	}
	addFields := slices.Concat(rules.Fields{countField, idField, idsField, atField, exactField, StartingXPField}, sheet)
	addFields = append(addFields, eachField, carriedField)
	addFields.Find("name").Trait = rules.TraitCountedName
	return []rules.Action{
		{
			Do: DoAdd, Label: "Add", Place: rules.PlaceOwn, Raw: true,
			Fields: addFields, Args: rules.Takes[addArgs](),
			Run: func(t *rules.Table, c rules.Call) { add(t, rules.ArgsOf[addArgs](c)) },
		},
		{
			Do: DoEdit, Label: "Edit", Place: rules.PlaceOwn, Raw: true, Target: rules.One,
			Fields: append(sheet.Optional(), stayFullField), Args: rules.Takes[editArgs](), Run: edit,
		},
		{
			Do: DoCopy, Label: "Copy", Place: rules.PlaceOwn, Target: rules.One,
			Fields: rules.Fields{countField, idField, idsField}, Args: rules.Takes[copyArgs](), Run: duplicate,
		},
	}
}

// SheetOf returns a combatant as the "add" step would take it.
func SheetOf(m rules.Member) rules.Values {
	c := m.Who()
	sheet := m.Sheet().
		With(rules.Values{"name": rules.Text(c.Name), "side": rules.Text(c.Side), "player": rules.Bool(c.Player)})
	maps.Copy(sheet, powers.SheetOf(m))
	if c.HiddenByGM() {
		sheet["hidden"] = rules.Bool(true)
	}
	texts := map[string]string{"alias": c.Alias, "show": string(c.Show), "notes": c.Notes, "portrait": c.Portrait}
	for name, text := range texts {
		if text != "" {
			sheet[name] = rules.Text(text)
		}
	}
	return sheet
}

// FreshSheet returns a combatant's sheet without its wounds, and with its hit points as dice if they were rolled.
func FreshSheet(system *rules.System, m rules.Member) rules.Values {
	sheet := powers.Refreshed(SheetOf(m))
	for _, field := range system.Sheet {
		if field.Current {
			delete(sheet, field.Name)
		}
	}
	if roll := m.Who().HPDice; roll != "" {
		sheet[system.MaxHP] = rules.Text(roll)
	}
	return sheet
}

func duplicate(t *rules.Table, c rules.Call) {
	args := rules.Unpack[addArgs](FreshSheet(t.Fight.System, c.Target))
	args.copyArgs = rules.ArgsOf[copyArgs](c)
	add(t, args)
}

func add(t *rules.Table, args addArgs) {
	f, count := t.Fight, max(1, args.Count)
	sheet := f.System.Sheet.WithDefaults(f.System.Sheet.Pick(args.Sheet))
	if !args.Player.Given() {
		args.Player = "" // a blank leaves it to the side
	}
	if hp := sheet[f.System.HP]; hp.IsText() && !sheet[f.System.MaxHP].Given() {
		sheet = sheet.With(rules.Values{f.System.MaxHP: hp, f.System.HP: rules.Null})
	}
	for i, id := range args.list(t, count) {
		m := newcomer(t, args.Carried)
		who := m.Who()
		running := who.Kit().Traits
		who.Name = args.Name.Text()
		if !args.Exact || count > 1 {
			who.Name = freeName(f, who.Name, count > 1)
		} else if f.Named(who.Name) != nil {
			t.Reject(nameTaken(f, f.Named(who.Name)))
		}
		who.Side = joinSide(t, cmp.Or(args.Side.Text(), Foes))
		who.Player = rules.Fold(who.Side) == Party
		describe(who, args.identityArgs)
		enrol(t, m, id, args.Hidden.Bool())
		if hp := sheet[f.System.MaxHP]; hp.IsText() {
			who.HPDice = hp.Text()
		}
		own := sheet
		if i < len(args.Own) {
			own = sheet.With(args.Own[i])
		}
		t.Reject(m.SetSheet(rollAmounts(t, f.System.Sheet, own, m)))
		t.Reject(powers.SetKit(m, sheet))
		hp, _ := m.HitPoints()
		if who.Hidden {
			t.Log("", "%s joins %s with %d %s, hidden.", m, who.Side, hp, unitOf(t, m))
		} else {
			t.Log("", "%s joins %s with %d %s.", m, who.Side, hp, unitOf(t, m))
		}
		if args.XP != 0 {
			giveBonus(t, m, rules.Bonus{Points: args.XP, Reason: "earned before joining"})
		}
		if args.At != nil {
			place(t, m, *args.At)
		}
		f.Game.Changed(t, m, nil)
		powers.StartTraits(t, m, running)
	}
}

// newcomer is blank, or else has all that a carried state holds beyond who it is.
func newcomer(t *rules.Table, carried string) rules.Member {
	if carried == "" {
		return t.Fight.System.NewMember()
	}
	read, err := ReadCarried(t.Fight.System, carried)
	if err != nil {
		t.Reject(rules.Invalid(carriedField.Name, fmt.Sprintf("this state cannot be used: %.200v", err)))
	}
	m := t.Fight.Carried(read)
	was := *m.Who()
	*m.Who() = rules.Combatant{HPDice: was.HPDice, Effects: was.Effects, Fights: was.Fights, OwnKit: was.OwnKit}
	if t.Fight.Camp {
		m.Who().Rested = read.Who().Rested
	}
	return m
}

func nameTaken(f *rules.Fight, bearer rules.Member) rules.Problems {
	if Retired(f, bearer) {
		return rules.Invalid("name", "a retired character has that name")
	}
	return rules.Invalid("name", "another combatant has that name")
}

// unitOf is the system's word for hit points.
func unitOf(t *rules.Table, m rules.Member) string {
	return t.Fight.Game.Status(t.Fight, m).Meters[0].Label
}

// enrol gives a newcomer its id and its place in the fight.
func enrol(t *rules.Table, m rules.Member, id rules.ID, hidden bool) {
	f, who := t.Fight, m.Who()
	if len(f.Members) >= rules.MaxCombatants {
		t.Refuse("A fight holds at most %d combatants.", rules.MaxCombatants)
	}
	if other := f.Member(id); other != nil {
		t.Refuse("%s cannot be added, since %s has the id %d.", m, other, id)
	}
	who.ID, f.LastID = id, max(f.LastID, id)
	f.Members = append(f.Members, m)
	who.Hidden = hidden
	if !hidden {
		f.Reveal(who)
	}
}

// describe sets those of the plain identity fields that are in args.
func describe(who *rules.Combatant, args identityArgs) {
	if args.Player != "" {
		who.Player = args.Player.Bool()
	}
	if args.Alias != "" {
		who.Alias = args.Alias.Text()
	}
	if args.Show != "" {
		who.Show = rules.Show(args.Show.Text())
	}
	if args.Show.Text() == "word" {
		who.Show = rules.ShowWord
	}
	if args.Portrait != "" {
		who.Portrait = args.Portrait.Text()
	}
	if args.Notes != "" {
		who.Notes = args.Notes.Text()
	}
}

func edit(t *rules.Table, c rules.Call) {
	f, m, args := t.Fight, c.Target, rules.ArgsOf[editArgs](c)
	who, before := m.Who(), m.Clone()
	if name := args.Name; name != "" {
		if other := f.Named(name.Text()); !name.Given() {
			t.Reject(rules.Invalid("name", "this is needed"))
		} else if other != nil && other != m {
			t.Reject(nameTaken(f, other))
		}
		who.Name = name.Text()
	}
	describe(who, args.identityArgs)
	present := m.Sheet()
	if args.StayFull {
		present = withoutFullPools(f.System, m)
	}
	sheet, problems := f.System.Sheet.Read(present.With(powers.SheetOf(m)).With(f.System.Sheet.Pick(args.Sheet)))
	t.Reject(problems)
	t.Reject(m.SetSheet(rollAmounts(t, f.System.Sheet, f.System.Sheet.WithDefaults(sheet), m)))
	t.Reject(powers.SetKit(m, sheet))
	t.Log("", "%s is edited%s.", before, differences(f.System, SheetOf(before), SheetOf(m)))
	f.Game.Changed(t, m, before)
	powers.StartTraits(t, m, before.Who().Kit().Traits)

	if args.Hidden != "" {
		setHidden(t, m, args.Hidden.Bool())
	}
	if args.Side.Given() {
		changeSide(t, m, args.Side.Text())
	}
}

// withoutFullPools is a member's sheet less each number that stands at its maximum, such as the hit points of the
// unhurt. A sheet that leaves one out has it full, whatever the maximum becomes.
func withoutFullPools(system *rules.System, m rules.Member) rules.Values {
	sheet := m.Sheet()
	for _, field := range system.Sheet {
		if !field.Current || (field.Kind != rules.KindAmount && field.Kind != rules.KindNumber) {
			continue
		}
		without := sheet.With(rules.Values{field.Name: rules.Null})
		refilled := m.Clone()
		problems := refilled.SetSheet(system.Sheet.WithDefaults(without))
		if problems == nil && maps.Equal(refilled.Sheet(), m.Sheet()) {
			sheet = without
		}
	}
	return sheet
}

func differences(system *rules.System, before, after rules.Values) string {
	var changes []string
	fields := slices.Concat(Identity, system.Sheet)
	for _, name := range slices.Sorted(maps.Keys(before.With(after))) {
		field, old, now := fields.Find(name), before[name], after[name]
		switch {
		case old == now || field == nil:
		case field.Kind == rules.KindLongText || field.Kind == rules.KindPicture:
			changes = append(changes, field.Label)
		case old.IsList() || now.IsList() || old.IsRecord() || now.IsRecord():
			changes = append(changes, field.Label)
		default:
			changes = append(changes,
				fmt.Sprintf("%s %s → %s", field.Label, cmp.Or(field.Say(old), "none"), cmp.Or(field.Say(now), "none")))
		}
	}
	if changes == nil {
		return ""
	}
	return ": " + strings.Join(changes, "; ")
}
