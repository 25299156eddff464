package adnd_test

import "testing"

const overLedge = `{"do": "hit", "target": "Giant", "damage": 50, "no_wound": true, "ledge": true}`

func TestAFallsDamageGoesByItsDepth(t *testing.T) {
	for depth, dice := range map[int]string{
		4: "1d4", 6: "1d4", 7: "1d6", 12: "1d6", 13: "3d6", 20: "3d6",
		21: "6d6", 30: "6d6", 31: "10d6", 40: "10d6", 41: "15d6", 500: "15d6",
	} {
		fight(giant).
			Play(t, plus(overLedge,
				fill(`"depth": %d, "rolls": {"dexterity": 11, "fall_damage": 0}, "outcome": "refused"`, depth))).
			Says(" " + dice + " cannot show 0")
	}
	fight(giant).Play(t, plus(overLedge, `"depth": 3, "rolls": {"dexterity": 11}, "expect": {"Giant": {"hp": 150}}`))
}

func TestEachFootOfBarrierAboveTheFirstAndAPoleAddOneToDexterity(t *testing.T) {
	for edge, need := range map[string]int{
		`"barrier": 0`: 12, `"barrier": 1`: 12, `"barrier": 2`: 13,
		`"pole": true`: 13, `"barrier": 4, "pole": true`: 16,
	} {
		fight(plus(giant, `"dex": 12`)).Play(t,
			plus(overLedge, fill(`%s, "rolls": {"dexterity": %d}, "waiting": "fall_damage"`, edge, need+1)),
			plus(overLedge, fill(`%s, "rolls": {"dexterity": %d}, "expect": {"Giant": {"hp": 150}}`, edge, need)),
		)
	}
}

func TestALedgeMattersOnlyToTheStunned(t *testing.T) {
	fight(lion).
		Play(t, `{"do": "hit", "target": "Lion", "damage": 9, "ledge": true, "rolls": {"lost_attack": 1}, "expect": {"Lion": {"hp": 24}}}`)
}

func TestAFallIsAHitThatWoundsAndAsksItsOwnRolls(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "hit", "target": "Mara", "damage": 10, "ledge": true, "depth": 13, "rolls": {"dexterity": 11, "fall_damage": 14, "wisdom": 7},
		  "expect": {"Mara": {"hp": -4, "bleeding": 1, "conditions": ["unconscious"]}}}`)
}

func TestSomeoneWhoHasJustPassedOutStillRollsDexterity(t *testing.T) {
	fight(mara).
		Play(t, `{"do": "hit", "target": "Mara", "damage": 24, "ledge": true, "rolls": {"wisdom": 20}, "waiting": "dexterity"}`)
}

func TestHoldingOnOrFallingEndsThePush(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		G o v . .   G o v . .
		 . . . .     . . . .
		  . . .       . . .`, plus(hurl, `"rolls": {"dexterity": 10}`), plus(hurl, `"waiting": "dexterity"`))
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		G o v . .   G . o . .
		 . . . .     . . . .
		  . . .       . . .`, plus(hurl, `"rolls": {"dexterity": 11, "fall_damage": 6}, "expect": {"o": {"hp": 23}}`))
}

func TestTheSecondHexOfAPushCanBeADrop(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		G o . v .   G . o v .
		 . . . .     . . . .
		  . . .       . . .`, plus(hurl, `"rolls": {"dexterity": 3}`))
}

func TestSomeoneAtTheBottomDoesNotFallAgainIntoTheSameDepth(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		F o v v .   F . v o .
		 . . . .     . . . .
		  . . .       . . .`, plus(stun, `"rolls": {"dexterity": 20, "fall_damage": 1}`),
		plus(stun, `"expect": {"o": {"hp": 19}}`))
}
