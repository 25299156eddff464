package demo

import "stagger/internal/rules"

// The story names no creature and no weapon, so that it suits the demo of every system.

var storySettings = texts(
	"months", "Thaw 30\nSowing 31\nMidsummer 1\nReaping 31\nFrost 30", "first_day", "12 Sowing 311",
)

var storyPages = []rules.Values{
	texts("title", "Harrow Cross", "kind", "place", "tags", "town", "shared", "yes", "body",
		"A market town where three roads meet. [[Warden Ilse]] keeps its peace, and lately [[The Grey Hands|a gang]] "+
			"keeps its roads.\n\n- The Lamp and Ladder has beds for 2 sp a night.\n- [[The mill road]] leads north."),
	texts("title", "The mill road", "kind", "place", "shared", "yes", "body",
		"Four miles of ruts and hedges, north from [[Harrow Cross]]. %%The miller signals to the gang with his sails.%%"),
	texts("title", "The crossing", "kind", "place", "body",
		"Where [[The Grey Hands]] take their cut of all that passes. The players have not been here yet."),
	texts("title", "Warden Ilse", "kind", "person", "tags", "patron", "shared", "yes", "body",
		"Grey-haired, short of sleep, and good for her word. She pays 50 gp for every cart that reaches [[Harrow Cross]]."+
			"\n\n> [!secret]\n> Her brother rides with [[The Grey Hands]], and she wants him taken alive."),
	texts("title", "The Grey Hands", "kind", "faction", "tags", "foes", "shared", "yes", "body",
		"Each wears one grey glove. They rob carts on [[The mill road]], and never twice at the same bend."+
			"\n\n> [!secret]\n> Their takings are kept at [[The crossing]], behind the lock that [[The brass key]] opens."),
	texts("title", "The brass key", "kind", "thing", "shared", "yes", "body",
		"Dropped by one of [[The Grey Hands]] as he ran. Its bow is stamped with a heron."),
}

const (
	firstEntry   = "[[Warden Ilse]] hired the party to see a cart of flour down [[The mill road]] to [[Harrow Cross]]."
	privateEntry = "They have [[The brass key]], and know the heron's mark. Lead them to [[The crossing]]."

	roadText     = "A felled tree lies across the road. Two of [[The Grey Hands]] wait behind the hedge, and run once hurt."
	roadTreasure = "62 gp\n45 sp\nbrass key\npotion of healing (200 gp)"

	crossingText     = "They want a toll, and would rather talk than fight. Anyone who shows [[The brass key]] is attacked at once."
	crossingTreasure = "240 gp\n380 sp\n3 garnets, 50 gp each\nthe gang's ledger"

	dueReminder   = "Warden Ilse wants news of the gang"
	laterReminder = "The next flour cart leaves the mill"
)
