package rules

// Tone is how grave something is. Views give each its own colour and icon.
type Tone string

// The tones, from mild to grave.
const (
	ToneGood    Tone = "good"
	ToneNote    Tone = "note"
	ToneStun    Tone = "stun"
	ToneBlood   Tone = "blood"
	ToneDown    Tone = "down"
	ToneWarning Tone = "warning"
	ToneDead    Tone = "dead"
)

// Status is a combatant's state in the terms that views draw.
type Status struct {
	Meters []Meter // the first is drawn as the row's bar
	Tags   []Tag
	// Counters are what is left of arrows, spells and the like. Fight.Status fills them in.
	Counters []Meter
	Guard    Guard    // has a column of its own in the GM's roster
	Glance   string   // what the GM most wants on the row, such as "stuns at 4"; never shown to players
	Facts    []string // numbers from the sheet, such as "AC 4"
	Health   string   // one word for the players, such as "hurt"
	Unable   bool     // cannot act now, if only for a passing stun
	Alarm    string   // a sentence that the GM must not overlook
	// Body is harm by location, for systems that keep it. The diagram knows skull, face, neck, chest,
	// abdomen, left_arm, right_arm, left_leg and right_leg.
	Body map[string]int
}

// Meter is a number that runs down, or up toward a limit.
type Meter struct {
	Label      string
	Value, Max int
}

// Tag is one condition.
type Tag struct {
	Label string // for the GM, and for players who may know the numbers: "bleeds 2"
	Seen  string // what anyone watching can tell, with no numbers: "bleeding". Empty if they cannot
	Plain string // for the character's own player: "Bleeding 2 a round."
	Tone  Tone
	Rule  string
}

// HealthWord is the usual word for so many hit points.
func HealthWord(now, most int) string {
	switch {
	case now >= most:
		return "unhurt"
	case 2*now > most:
		return "hurt"
	}
	return "badly hurt"
}
